import { once } from 'node:events';
import { type IncomingMessage, request } from 'node:http';
import { afterAll, expect, test } from 'vitest';
import { type Routes, readBody, sendJson, serveOnLoopback } from '../../sandbox/demo/http.js';

const routes: Routes = new Map([
  ['POST /', async (call) => sendJson(call.response, await readBody(call.request, 1024))],
]);
const { server, address } = await serveOnLoopback(0, routes);
afterAll(() => server.close().closeAllConnections());

test.each([
  ['its own page', { origin: address }, '', 200],
  ['another origin', { origin: 'http://example.com' }, '', 403],
  ['another host name', { host: 'example.com' }, '', 403],
  ['too large a body', {}, 'x'.repeat(1025), 400],
  ['a body of no stated length', { 'transfer-encoding': 'chunked' }, 'x', 400],
])('the demo answers a request with %s', async (_case, headers, body, status) => {
  const sent = request(address, { method: 'POST', headers }).end(body);
  const [response] = (await once(sent, 'response')) as [IncomingMessage];
  expect(response.resume().statusCode).toBe(status);
});

test('a port that is taken gives way to a free one', async () => {
  const second = await serveOnLoopback(Number(new URL(address).port), routes);
  second.server.close();
  expect(second.address).not.toBe(address);
});
