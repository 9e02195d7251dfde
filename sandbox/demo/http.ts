import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { UserError } from '../../src/support/user-error.js';

export interface Call {
  readonly request: IncomingMessage;
  readonly response: ServerResponse;
  readonly query: URLSearchParams;
}

/** By `METHOD /path`. A `UserError` is answered as `{ error }`, for the page to show. */
export type Routes = ReadonlyMap<string, (call: Call) => unknown>;

const HOST = '127.0.0.1';

/** Takes a free port if the one asked for cannot be had. */
export async function serveOnLoopback(
  port: number,
  routes: Routes,
): Promise<{ server: Server; address: string }> {
  const server = createServer((request, response) => void dispatch(routes, request, response));
  await once(server.listen(port, HOST), 'listening').catch(() => once(server.listen(0, HOST), 'listening'));
  return { server, address: `http://${HOST}:${(server.address() as AddressInfo).port}` };
}

export function sendJson(response: ServerResponse, body: object, status = 200): void {
  response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body));
}

export async function readBody(request: IncomingMessage, limit: number): Promise<Buffer> {
  // Node holds a body to its declared length, so one with none is the only other way past the limit.
  if (!(Number(request.headers['content-length']) <= limit))
    throw new UserError(`That is too large: the limit is ${limit / 1024} KB.`);
  return Buffer.concat((await request.toArray()) as Buffer[]);
}

async function dispatch(routes: Routes, request: IncomingMessage, response: ServerResponse): Promise<void> {
  response.setHeader(
    'content-security-policy',
    "default-src 'self'; img-src 'self' data:; frame-ancestors 'none'",
  );
  response.setHeader('x-content-type-options', 'nosniff');
  if (!isFromOwnPage(request))
    return sendJson(response, { error: 'The demo answers only its own page.' }, 403);
  try {
    const { pathname, searchParams } = new URL(request.url ?? '/', `http://${HOST}`);
    const handle = routes.get(`${request.method} ${pathname}`);
    if (handle) await handle({ request, response, query: searchParams });
    else sendJson(response, { error: 'There is nothing here.' }, 404);
  } catch (error) {
    if (!(error instanceof UserError)) console.error(error);
    if (response.headersSent) response.destroy();
    else if (error instanceof UserError) sendJson(response, { error: error.message }, 400);
    else sendJson(response, { error: 'The demo failed. Its terminal says why.' }, 500);
  }
}

/** Any site open in the browser can reach loopback: by a request of its own, or by pointing its name here. */
function isFromOwnPage({ headers: { host, origin }, socket }: IncomingMessage): boolean {
  const ownHosts = [HOST, 'localhost'].map((name) => new URL(`http://${name}:${socket.localPort}`).host);
  return ownHosts.includes(host ?? '') && (origin === undefined || origin === `http://${host}`);
}
