// Puts the page together. Nothing that was found is shown unless it is about the draft as it now stands.

import {$} from './dom.js';
import {followEditors, showEditors} from './editors.js';
import {followExports, showExports} from './exports.js';
import {followGrid, grid, showGrid} from './grid.js';
import {change, current, line, listen} from './line.js';
import {showPanels} from './panels.js';
import {followPath, showPath} from './path.js';

function verdict(main, draft) {
  if (line.lost) return ['error', 'The server does not answer. What you type is kept until it is back.'];
  if (current() && !draft.link.trim()) return ['', 'Paste a link to begin.'];
  const made = (main.tried ?? []).filter(one => one.cells.length).length;
  const tries = made ? ` (With ${made} ${made > 1 ? 'tries' : 'try'}.)` : '';
  if (main.verdict) return [main.verdict, main.verdict_line + tries + (main.error ? `\n${main.error}` : '')];
  return main.error ? ['error', main.error.split('\n')[0]] : ['', 'Working…'];
}

function show() {
  if (!line.view) return;
  const {draft, can, relay} = line.view, found = current() ? line.view.found : {}, main = found.main ?? {};
  if (current() && !draft.link.trim()) grid.drawn = {};
  [$('verdict').className, $('verdict').textContent] = verdict(main, draft);
  showGrid(main, showPath(found.path));
  showEditors(main, grid.drawn);
  showPanels(found, draft.tries);
  showExports(found, relay);
  $('heading').textContent = grid.drawn.heading || 'gridproof';
  document.title = [main.verdict, $('heading').textContent].filter(Boolean).join(': ');
  $('undo').disabled = !can.undo;
  $('redo').disabled = !can.redo;
}

function openTab(name) {
  for (const one of document.querySelector(`[data-tab="${name}"]`).parentNode.querySelectorAll('[data-tab]'))
    $(one.dataset.tab).hidden = (one.ariaPressed = String(one.dataset.tab === name)) === 'false';
}

for (const one of document.querySelectorAll('[data-tab]')) one.onclick = () => { openTab(one.dataset.tab); show(); };
$('undo').onclick = () => change({step: -1});
$('redo').onclick = () => change({step: 1});
$('fresh').onclick = () => { change({link: '', rules: null, script: '', tries: []}); $('link').focus(); };
addEventListener('keydown', event => {
  const step = {z: event.shiftKey ? 1 : -1, y: 1}[event.key.toLowerCase()];
  if (step && (event.ctrlKey || event.metaKey) && !event.target.matches('textarea')) {
    event.preventDefault();
    change({step});
  }
});
followGrid(show);
followEditors(show, openTab);
followExports();
followPath(show);

let opened = false;
listen(() => {
  if (!opened && line.view?.draft.script.trim()) openTab('script-tab');
  opened ||= Boolean(line.view);
  show();
});
