import { WebSocket } from 'ws';
import { PAGE_PATH } from '../ports.js';
import { FINAL_CLOSES } from '../protocol.js';
import type { Connection } from './connection.js';
import type { LiveHost } from './hosts.js';
import { LIMITS } from './limits.js';
import type { Incoming } from './messages.js';

/** Marks a socket that another process has passed on. It is not passed on again. */
export const RELAYED = 'x-rookery-relayed';

/**
 * Joins a page to the process that serves its game, which then checks the link for itself and measures the whole way's
 * lag. Processes that share a public address reach each other past the proxy.
 */
export function relay(
  page: Connection,
  hello: Incoming,
  owner: LiveHost,
  ownUrl: string,
): (message: Incoming) => void {
  const base = owner.publicUrl === ownUrl ? owner.directUrl : owner.publicUrl;
  const socket = new WebSocket(`${base}${PAGE_PATH}socket`, {
    origin: new URL(owner.publicUrl).origin,
    headers: { [RELAYED]: '1' },
    handshakeTimeout: LIMITS.helloWithin,
    perMessageDeflate: false,
  });
  const waiting = [hello];
  const forward = (message: Incoming): void => {
    if (socket.readyState === WebSocket.CONNECTING) waiting.push(message);
    else socket.send(JSON.stringify(message.type === 'request' ? message.body : message));
  };
  socket.on('open', () => waiting.forEach(forward));
  socket.on('message', (data: Buffer) => page.sendText(data));
  socket.on('error', () => page.close('busy'));
  socket.on('close', (code) => {
    if (Object.values<number>(FINAL_CLOSES).includes(code)) page.closeWith(code);
    else page.close('busy');
  });
  page.onClose(() => socket.close());
  return forward;
}
