import { once } from 'node:events';
import http, { type IncomingMessage } from 'node:http';
import https from 'node:https';
import { WebSocket } from 'ws';
import { codeOf, messageOf } from '../support/user-error.js';
import type { PageMessage } from '../web/protocol.js';

/** What came of one request. `text` is only the start of a body. */
export type Probed =
  | { readonly kind: 'response'; readonly status: number; readonly location?: string; readonly text: string }
  | { readonly kind: 'closed'; readonly code: number }
  | { readonly kind: 'error'; readonly code: string; readonly message: string }
  | { readonly kind: 'silence' };

/** Not by `fetch`, which refuses ports such as 6000. */
export function probePage(url: string, timeout: number): Promise<Probed> {
  const request = (url.startsWith('https:') ? https : http).get(url, { agent: false });
  const probed = async (): Promise<Probed> => {
    const [response] = (await once(request, 'response')) as [IncomingMessage];
    for await (const chunk of response) return responseOf(response, String(chunk));
    return responseOf(response, '');
  };
  request.on('error', () => {});
  return within(timeout, probed()).finally(() => request.destroy());
}

/** Opens a socket as the page does, shows the token, and waits to be turned away. */
export function probeSocket(url: string, origin: string, token: string, timeout: number): Promise<Probed> {
  const socket = new WebSocket(url, { origin });
  const hello: PageMessage = { type: 'hello', token, isVisible: false };
  const probed = new Promise<Probed>((resolve, reject) => {
    socket.on('open', () => socket.send(JSON.stringify(hello)));
    socket.on('unexpected-response', (_, response) => resolve(responseOf(response, '')));
    socket.on('error', reject).on('close', (code) => resolve({ kind: 'closed', code }));
  });
  return within(timeout, probed).finally(() => socket.terminate());
}

function responseOf(
  { statusCode: status = 0, headers: { location } }: IncomingMessage,
  text: string,
): Probed {
  return { kind: 'response', status, text, ...(location && { location }) };
}

function within(timeout: number, probed: Promise<Probed>): Promise<Probed> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, timeout, { kind: 'silence' });
    void probed
      .then(resolve, (error: unknown) =>
        resolve({ kind: 'error', code: String(codeOf(error)), message: messageOf(error) }),
      )
      .finally(() => clearTimeout(timer));
  });
}
