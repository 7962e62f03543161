// The line to the server. A change waits in the browser's storage until the server has it.

const token = new URLSearchParams(location.search).get('token');
const address = (path, more) => `${path}?${new URLSearchParams({token, ...more})}`;
const pause = ms => new Promise(resume => setTimeout(resume, ms));
const waiting = JSON.parse(sessionStorage.getItem('waiting') ?? '[]');
let sending = null, edition = 0, show = () => {};

export const line = {view: null, lost: false, refusal: ''};
export const typed = () => Object.assign({}, ...waiting);
export const current = () => Boolean(line.view) && !line.lost && !waiting.length && line.view.edition >= edition;

export const post = (path, body) =>
  fetch(address(path), {method: 'POST', headers: {'Content-Type': 'application/json'}, body: JSON.stringify(body)});

export function change(what) {
  if (what.typing && waiting.length > 1 && waiting.at(-1).typing === what.typing) waiting.pop();
  waiting.push(what);
  line.refusal = '';
  sending ??= send();
  show();
  store();
}

function store() {
  try {
    sessionStorage.setItem('waiting', JSON.stringify(waiting));
  } catch {
    sessionStorage.removeItem('waiting');  // It is too large to keep.
  }
}

async function send() {
  while (waiting.length) {
    try {
      const reply = await post('/change', waiting[0]);
      if (reply.ok) ({edition} = await reply.json());
      else line.refusal = await reply.text();
      waiting.shift();
      store();
      show();
    } catch {
      await pause(500);
    }
  }
  sending = null;
}

// Resolves with what the job found, or with nothing if a change has cancelled it.
export async function ask(name, request = {}) {
  await sending;
  const id = Math.random();
  const {revision} = await (await post(`/ask/${name}`, {...request, id})).json();
  for (; !line.lost; await pause(30)) {
    const found = line.view.found[name], ours = found?.request?.id === id;
    if (ours ? found.done : line.view.revision >= revision) return ours ? found : null;
  }
}

export async function listen(onNews) {
  show = onNews;
  if (waiting.length) sending ??= send();
  for (;;) {
    try {
      line.view = await (await fetch(address('/view', {after: line.lost ? 0 : line.view?.revision ?? 0}))).json();
      line.lost = false;
    } catch {
      line.lost = true;
    }
    show();
    if (line.lost) await pause(500);
  }
}
