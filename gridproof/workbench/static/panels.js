// The lists beside the grid: the chosen cell, the tries, the findings and the reading.

import {$, button, cellName, element, fill, sameCell} from './dom.js';
import {digitTry, grid, point, tryDigit} from './grid.js';
import {ask, change} from './line.js';

export function item(cells, ...content) {
  const made = element('li', {}, ...content);
  if (cells.length) {
    made.tabIndex = 0;
    for (const start of ['mouseenter', 'focusin']) made.addEventListener(start, () => point(cells));
    for (const end of ['mouseleave', 'focusout']) made.addEventListener(end, () => point([]));
  }
  return made;
}

const list = (title, items) => items.length ? [element('h2', {}, title), element('ul', {}, items)] : [];

function finding({title, items, note}) {
  const lines = items.map(({text, cells, offer}) => item(cells, text, offer && button('Try', () => change({try: offer}))));
  return [element('h2', {}, title), element('ul', {}, lines), note && element('p', {className: 'note'}, note)];
}

const noted = ({text, status, meaning, cells}) =>
  item(cells, element('span', {className: `status ${status}`}, status), text, element('small', {}, meaning));

function numberField(label, value, enter) {
  const onchange = ({target}) => { enter(target.value.trim()); grid.show(); };
  return element('input', {value, onchange, ariaLabel: label, inputMode: 'numeric'});
}

function values(found, tryWith) {
  const all = found.values ?? [], open = all.filter(([, verdict]) => !['unique', 'multiple', 'none'].includes(verdict));
  const good = all.filter(([, verdict]) => verdict === 'unique' || verdict === 'multiple');
  const chips = good.map(([n, verdict]) => button(`${n}${verdict === 'unique' ? ' ✓' : ''}`,
    () => change({try: tryWith(String(n))}), {className: `value ${verdict}`}));
  const runs = all.map(([n], at) => all[at - 1]?.[0] !== n - 1 ? `${n} to ` : all[at + 1]?.[0] !== n + 1 ? `${n}, ` : '');
  const range = `Of ${runs.join('')}`;
  const rest = open.length ? ` Not settled: ${open.map(([n]) => n).join(', ')}.` : '';
  const ticks = good.some(([, verdict]) => verdict === 'unique') ? '; ✓ just one.' : ', and none just one.';
  const words = !found.done ? 'Looking…' : !all.length ? found.error
    : `${found.provisional ? 'Provisional. ' : ''}${range}${good.length ? `these leave a solution${ticks}` : 'none leaves a solution.'}${rest}`;
  return element('div', {}, chips, element('small', {}, words));
}

function piece({key, label, cells, number}, tries, valued) {
  const own = tries.find(one => one.piece === key && one.kind !== 'copy'), off = {kind: 'off', piece: key};
  const tryWith = number => ({kind: 'number', piece: key, number});
  const on = element('input', {type: 'checkbox', checked: own?.kind !== 'off'});
  on.onchange = () => change({[on.checked ? 'untry' : 'try']: off});
  const made = item(cells, element('label', {}, on, ` ${label}`), number !== null && [
    numberField(`The number of ${label}`, own?.kind === 'number' ? own.number : number,
      typed => change({[typed ? 'try' : 'untry']: tryWith(typed)})),
    button('Which values?', () => ask('values', {piece: key})),
    valued?.request.piece === key && values(valued, tryWith),
  ]);
  made.removeAttribute('tabindex');
  return made;
}

function cell(tries, valued) {
  const here = (grid.drawn.pieces ?? []).filter(({cells}) => grid.cell && cells.some(one => sameCell(one, grid.cell)));
  fill($('cell'), [grid.cell, here, tries, valued], () => {
    if (!grid.cell || !grid.drawn.board) return [];
    const own = tries.find(one => one.kind === 'digit' && sameCell(one.cell, digitTry('').cell));
    const digit = item([], 'Try a number here', numberField('A number to try here', own?.number ?? '', tryDigit));
    return list(cellName(grid.cell), [...here.map(one => piece(one, tries, valued)), digit]);
  });
}

export function showPanels(found, tries) {
  const {notes = [], assumed = [], facts = [], findings = [], additions, done} = found.main ?? {};
  const tried = grid.drawn.tried ?? [], unread = notes.filter(note => note.status === 'unread');
  cell(tries, found.values);
  fill($('tried'), tried, () => list(['Tried, and not in the link ', button('Clear', () => change({tries: []}))],
    tried.map(one => item(one.cells, one.text, button('Take back', () => change({untry: one.change}))))));
  fill($('findings'), [unread, facts, findings, additions, done], () => {
    point([]);
    return [
      list('Not understood:', unread.map(noted)),
      list('In the solution:', facts.map(fact => item(fact.cells, fact.text))),
      ...[...findings, additions].filter(Boolean).map(finding),
      found.main?.verdict && !done && element('p', {className: 'note'}, 'Still looking…'),
    ];
  });
  fill($('reading'), [notes, assumed], () => [
    list('Rules:', notes.filter(note => note.kind !== 'marks').map(noted)),
    list('Marks:', notes.filter(note => note.kind === 'marks').map(noted)),
    list('Assumed:', assumed.map(text => item([], text))),
  ]);
}
