// The solving path, one step at a time.

import {$, element, fill} from './dom.js';
import {ask} from './line.js';

let at = 0, last = -1, show;

function go(to) {
  at = Math.max(0, Math.min(to, last));
  show();
}

// Gives the step for the grid to show, while the tab is open.
export function showPath(found) {
  const steps = found?.steps ?? [];
  last = steps.length - 1;
  $('step-back').disabled = $('step-on').disabled = !steps.length;
  $('step').textContent = steps[at] ? `${at + 1}. ${steps[at].text}` : '';
  fill($('steps'), [steps.length, at, found?.done, found?.request], () => found && [
    element('p', {className: 'note'}, found.summary ?? found.error ?? 'Looking…'),
    element('ul', {}, steps.map(({text, level}, n) => element('li', {
      tabIndex: 0, ariaCurrent: n === at ? 'step' : null, onclick: () => go(n),
      onkeydown: ({key}) => key === 'Enter' && go(n),
    }, element('span', {className: 'status'}, `level ${level}`), `${n + 1}. ${text}`))),
  ]);
  return steps[at] && !$('path').hidden ? {...steps[at], picture: found[`picture${at}`], caption: `After step ${at + 1}`} : undefined;
}

export function followPath(onChange) {
  show = onChange;
  $('explain').onclick = () => { at = 0; ask('path'); };
  $('step-back').onclick = () => go(at - 1);
  $('step-on').onclick = () => go(at + 1);
}
