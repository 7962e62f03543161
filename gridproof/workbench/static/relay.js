// Hands the drawing on from the window that opened this one. The app's own page may not speak to the server.

import {$} from './dom.js';
import {post} from './line.js';

let sent, busy = false;

addEventListener('message', async ({source, data}) => {
  if (source !== opener || typeof data !== 'string' || data === sent || busy) return;
  busy = true;
  const reply = await post('/drawing', {link: data}).catch(() => null);
  busy = false;
  if (reply) sent = data;
  $('state').textContent = reply?.ok ? 'Each change goes to the workbench while this window is open.'
    : 'The workbench does not answer.';
});
