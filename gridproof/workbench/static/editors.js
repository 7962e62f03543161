// The link, the rules text and the script, with what is unread or wrong marked in them.

import {$, element, fill} from './dom.js';
import {ask, change, current, line, typed} from './line.js';

function marked(text, spans) {
  const letters = [...text], kinds = letters.map(() => ''), runs = [];
  for (const [start, end, kind] of spans) kinds.fill(kind, start, end);
  letters.forEach((letter, n) => kinds[n] === runs.at(-1)?.[0] ? runs.at(-1)[1] += letter : runs.push([kinds[n], letter]));
  return [...runs.map(([kind, words]) => kind ? element('mark', {className: kind}, words) : words), '\n'];
}

function set(field, text) {
  if (field.value !== text) field.value = text;
}

export function showEditors(main, drawn) {
  const draft = {...line.view.draft, ...typed()}, faults = main.script_faults ?? [];
  const rules = draft.rules ?? drawn.link_rules ?? '';
  if (current() || Object.keys(typed()).length) {
    const {activeElement} = document, texts = {link: draft.link.trim().replace(/\s+/g, ' '), rules, script: draft.script};
    for (const name in texts) if (current() || activeElement !== $(name)) set($(name), texts[name]);
  }
  const lead = rules.indexOf(main.rules_read ?? ''), spans = lead < 0 ? [] : main.rules_spans ?? [];
  fill($('rules').previousSibling, [rules, spans], () => marked(rules, spans.map(([a, b, kind]) => [a + lead, b + lead, kind])));
  fill($('script').previousSibling, [$('script').value, faults], () => $('script').value.split('\n').map((text, n) =>
    element('div', {className: faults.some(([at]) => at === n + 1) ? 'line fault' : 'line'}, text)));
  $('own-rules').hidden = draft.rules === null || !drawn.link_rules || draft.rules.trim() === drawn.link_rules.trim();
  $('scripted').hidden = !($('no-script').hidden = Boolean(draft.script.trim()));
  $('ask').hidden = !line.view.model;
  $('confirm').hidden = !draft.author;
  const model = line.view.found.model;
  $('ask').disabled = Boolean(model && !model.done);
  const wrong = faults.map(([at, why]) => `Line ${at}: ${why}`).join(' ');
  $('message').textContent = line.refusal || line.view.unsaved || (!model?.done && model?.waiting) || wrong || said;
}

let said = '';

export function followEditors(show, openTab) {
  const tell = words => { said = words; show(); };
  const script = async name => {
    const found = await ask(name);
    if (found?.error) tell(found.error);
    else if (found) {
      openTab('script-tab');
      $('script').focus();
    }
  };
  for (const name of ['link', 'rules', 'script'])
    $(name).oninput = () => { said = ''; change({[name]: $(name).value, typing: name}); };
  $('link').onfocus = () => $('link').select();
  $('link').onpaste = event => {  // A field of one line would join the lines of a pasted grid.
    event.preventDefault();
    change({link: event.clipboardData.getData('text')});
  };
  $('script').onkeydown = event => {
    if (event.key !== 'Enter') return;
    const before = $('script').value.slice(0, $('script').selectionStart).split('\n').at(-1);
    event.preventDefault();
    document.execCommand('insertText', false, `\n${before.match(/^ */)[0]}${/:\s*$/.test(before) ? '    ' : ''}`);
  };
  $('link-rules').onclick = () => change({rules: null});
  $('confirm').onclick = () => change({author: ''});
  $('start-script').onclick = () => script('script');
  $('ask').onclick = () => script('model');
  $('brief').onclick = async () => {
    const found = await ask('brief');
    if (found?.text) await navigator.clipboard.writeText(found.text);
    tell(found?.text ? 'Copied. Paste it into an assistant, and its reply into the script.' : found?.error ?? '');
  };
}
