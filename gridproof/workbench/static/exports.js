// Links and files to take away, and the bookmarklet that brings a drawing in.

import {$, button, element, fill} from './dom.js';
import {ask} from './line.js';

// This runs in the drawing app's page, as the text of the bookmarklet.
function follow(address) {
  const relay = window.open(address, 'gridproof', 'width=340,height=130'), home = new URL(address).origin;
  const penpa = typeof pu === 'object' && pu?.maketext;
  const drawing = () => !penpa ? location.href : JSON.stringify([
    pu.pu_q, pu.pu_q_col, pu.centerlist, pu.space, pu.mode.grid,
    ['saveinforules', 'saveinfotitle', 'saveinfoauthor'].map(id => document.getElementById(id)?.value),
  ], (key, value) => key.startsWith('command_') ? undefined : value);
  let last, link;
  clearInterval(window.gridproofTimer);
  window.gridproofTimer = setInterval(() => {
    if (!relay || relay.closed) return clearInterval(window.gridproofTimer);
    if (last !== drawing()) [last, link] = [drawing(), penpa ? pu.maketext() : location.href];
    relay.postMessage(link, home);
  }, 200);
}

const remarks = found => [!found.done && 'Working…', found.error, ...found.notes ?? []]
  .filter(Boolean).map(text => element('p', {className: 'note'}, text));

function link([app, href]) {
  const copy = async ({target}) => { await navigator.clipboard.writeText(href); target.textContent = 'Copied'; };
  return element('li', {}, element('a', {href, target: '_blank', rel: 'noreferrer'}, app), button('Copy', copy));
}

export function showExports(found, relayKey) {
  const {links, publish} = found;
  fill($('links'), [links], () => links && [element('ul', {}, Object.entries(links.links ?? {}).map(link)), remarks(links)]);
  fill($('published'), [publish?.done, publish?.request], () => publish && remarks(publish));
  const relay = JSON.stringify(`${location.origin}/relay?token=${relayKey}`);
  $('bookmarklet').href = `javascript:${encodeURIComponent(`(${follow})(${relay})`)}`;
}

export function followExports() {
  $('bookmarklet').onclick = event => event.preventDefault();
  $('keep').onchange = () => $('links').replaceChildren();
  for (const one of document.querySelectorAll('[data-links]'))
    one.onclick = () => ask('links', {with: one.dataset.links, tries: $('keep').checked});
  $('publish').onclick = async () => {
    const found = await ask('publish', {tries: $('keep').checked, code: $('code').value.trim()});
    if (found?.zip) element('a', {href: `data:application/zip;base64,${found.zip}`, download: 'puzzle.zip'}).click();
  };
}
