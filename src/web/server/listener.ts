import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server, STATUS_CODES } from 'node:http';
import { getRequestListener } from '@hono/node-server';
import { type WebSocket, WebSocketServer } from 'ws';
import { SECOND } from '../../support/time.js';
import { messageOf, UserError } from '../../support/user-error.js';
import type { Reader } from '../../text/reader.js';
import type { Site } from '../ports.js';
import { LIMITS } from './limits.js';
import { pagePaths, siteApp } from './site.js';

const REQUEST_WITHIN = 10 * SECOND;

/** Serves the page, and hands on the sockets that it opens. */
export async function listen(
  reader: Reader,
  { publicUrl, host, port }: Site,
  onSocket: (socket: WebSocket, request: IncomingMessage) => void,
): Promise<Server> {
  const serve = getRequestListener(siteApp(reader, publicUrl).fetch, { overrideGlobalObjects: false });
  const server = createServer(
    { headersTimeout: REQUEST_WITHIN, requestTimeout: REQUEST_WITHIN, connectionsCheckingInterval: SECOND },
    (request, response) => void serve(request, response),
  );
  server.maxConnections = LIMITS.connections;

  const sockets = new WebSocketServer({
    noServer: true,
    clientTracking: false,
    maxPayload: LIMITS.frameBytes,
  });
  const paths = pagePaths(publicUrl).map((path) => `${path}socket`);
  const { origin } = new URL(publicUrl);
  server.on('upgrade', (request, stream, head) => {
    const refusal = !paths.includes(request.url ?? '')
      ? 404
      : request.headers.origin !== origin
        ? 403
        : undefined;
    if (!refusal) return sockets.handleUpgrade(request, stream, head, onSocket);
    stream.on('error', () => {});
    stream.end(
      `HTTP/1.1 ${refusal} ${STATUS_CODES[refusal]}\r\nConnection: close\r\nContent-Length: 0\r\n\r\n`,
      () => stream.destroy(),
    );
  });

  await once(server.listen(port, host), 'listening').catch((error: unknown) => {
    throw new UserError(`Cannot serve the live board: ${messageOf(error)}. Check WEB_HOST and WEB_PORT.`);
  });
  return server;
}
