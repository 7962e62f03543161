// The picture, what is lit on it, and the chosen cell.

import {$, element, fill, sameCell} from './dom.js';
import {change, line} from './line.js';

const KEYS = {
  unread: 'not read', clash: 'clash', mend: 'mends it', spare: 'spare', differs: 'differences', tries: 'tried',
  used: 'clues used', settled: 'what changes',
};
const ARROWS = {ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1]};

export const grid = {cell: null, view: 'pencilled', solution: 0, drawn: {}};

const squares = (cells, inset = 0) =>
  cells.map(([r, c]) => `M${c + inset} ${r + inset}h${1 - 2 * inset}v${1 - 2 * inset}h${2 * inset - 1}z`).join('');

export const point = cells => $('pointed').setAttribute('d', squares(cells));

export function digitTry(number) {
  const [top, left] = grid.drawn.board.origin;
  return {kind: 'digit', cell: [grid.cell[0] + top, grid.cell[1] + left], number};
}

export function tryDigit(number) {
  const {rows, cols, digits} = grid.drawn.board, [r, c] = grid.cell;
  if (number && digits.length && r >= 0 && c >= 0 && r < rows && c < cols && !digits.includes(Number(number)))
    line.refusal = `${number} is not a digit of this puzzle.`;
  else change({[number ? 'try' : 'untry']: digitTry(number)});
}

function chosen(main) {
  const solutions = main.solutions ?? [], [count, exact] = main.count ?? [];
  const provisional = main.provisional ? 'Provisional. ' : '';
  if (grid.view === 'solution' && solutions.length) {
    const at = (grid.solution % solutions.length + solutions.length) % solutions.length;
    const of = count ? ` of ${exact ? '' : 'at least '}${count}` : '';
    return {...solutions[at], caption: `${provisional}Solution ${at + 1}${of}`};
  }
  if (grid.view === 'pencilled' && main.pencilled)
    return {picture: main.pencilled, caption: provisional + (main.pencilled_whole ? '' : 'Proved so far')};
  if (grid.view === 'pencilled' && (main.provisional ?? main.verdict) === 'unique')
    return {picture: solutions[0].picture, caption: provisional};
  return {picture: grid.drawn.picture, caption: ''};
}

// A step of the solving path takes the place of the chosen view.
export function showGrid(main, step) {
  if (main.picture || main.done) grid.drawn = main;
  const {picture, cells, caption} = step ?? chosen(main), {clash = [], mend = [], spare = []} = !step && main.lit || {};
  $('drawing').style.visibility = picture ? 'visible' : 'hidden';
  if (!picture) return;
  const [source, [x, y, width, height]] = picture;
  $('grid').setAttribute('viewBox', `${x} ${y} ${width} ${height}`);
  $('grid').classList.toggle('stale', !main.picture);
  for (const [name, value] of Object.entries({x: 100 * x, y: 100 * y, width: 100 * width, height: 100 * height, href: source}))
    if ($('picture').getAttribute(name) !== String(value)) $('picture').setAttribute(name, value);
  const unread = (main.notes ?? []).filter(note => note.status === 'unread' && note.kind === 'marks');
  const lit = {
    unread: unread.flatMap(note => note.cells),
    clash: clash.filter(cell => !mend.some(other => sameCell(cell, other))),
    mend,
    spare,
    differs: !step && cells || [],
    settled: step?.cells ?? [],
    used: step?.used ?? [],
    tries: (main.tried ?? []).flatMap(one => one.cells),
  };
  for (const name in lit) $(name).setAttribute('d', squares(lit[name], name === 'tries' ? .05 : 0));
  $('cursor').setAttribute('d', squares(grid.cell ? [grid.cell] : [], .03));
  const names = Object.keys(lit).filter(name => lit[name].length);
  fill($('legend'), names, () => names.map(name => [element('span', {className: `key ${name}`}, '■'), KEYS[name]]));
  $('caption').textContent = caption;
  $('stepper').hidden = Boolean(step) || grid.view !== 'solution' || !(main.solutions?.length > 1);
  for (const one of document.querySelectorAll('[data-view]')) one.ariaPressed = !step && one.dataset.view === grid.view;
}

function choose(r, c) {
  const {rows, cols} = grid.drawn.board, outer = grid.drawn.pieces.flatMap(piece => piece.cells);
  if ((r >= -1 && c >= -1 && r <= rows && c <= cols) || outer.some(cell => sameCell(cell, [r, c]))) grid.cell = [r, c];
}

function erase() {
  const {tried, pieces} = grid.drawn, here = ({cells}) => cells.length === 1 && sameCell(cells[0], grid.cell);
  const own = tried.findLast(here), piece = pieces.find(here);
  if (own || piece) change(own ? {untry: own.change} : {try: {kind: 'off', piece: piece.key}});
}

export function followGrid(show) {
  grid.show = show;
  $('grid').onclick = event => {
    const at = new DOMPoint(event.clientX, event.clientY).matrixTransform($('grid').getScreenCTM().inverse());
    choose(Math.floor(at.y), Math.floor(at.x));
    show();
  };
  $('grid').onkeydown = event => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const step = ARROWS[event.key];
    if (step) grid.cell ? choose(grid.cell[0] + step[0], grid.cell[1] + step[1]) : choose(0, 0);
    else if (event.key === 'Escape') grid.cell = null;
    else if (grid.cell && /^\d$/.test(event.key)) tryDigit(event.key);
    else if (grid.cell && ['Backspace', 'Delete'].includes(event.key)) erase();
    else return;
    event.preventDefault();
    show();
  };
  for (const one of document.querySelectorAll('[data-view]'))
    one.onclick = () => { grid.view = one.dataset.view; show(); };
  $('previous').onclick = () => { grid.solution--; show(); };
  $('next').onclick = () => { grid.solution++; show(); };
}
