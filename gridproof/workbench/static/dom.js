// Elements are built from text nodes, never from markup, so text from a link stays text.

export const $ = id => document.getElementById(id);

export function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children.flat().filter(Boolean));
  return made;
}

export const button = (text, onclick, more) => element('button', {onclick, ...more}, text);

// Builds the children again only if what they show has changed, and keeps the keyboard's place among them.
export function fill(parent, shown, build) {
  const key = JSON.stringify(shown);
  if (parent.shows === key) return;
  parent.shows = key;
  const stops = () => [...parent.querySelectorAll('button, input, [tabindex]')];
  const place = stops().indexOf(document.activeElement);
  parent.replaceChildren(...[build()].flat(2).filter(Boolean));
  if (place >= 0) (stops()[place] ?? Object.assign(parent, {tabIndex: -1})).focus({preventScroll: true});
}

export const cellName = ([r, c]) => `r${r + 1}c${c + 1}`;
export const sameCell = (a, b) => a[0] === b[0] && a[1] === b[1];
