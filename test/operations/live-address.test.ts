import dns from 'node:dns';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer, type IncomingHttpHeaders, type RequestListener, request } from 'node:http';
import { type AddressInfo, connect, type Socket } from 'node:net';
import { expect, onTestFinished, test, vi } from 'vitest';
import { freePort } from '../../sandbox/free-port.js';
import { parseConfig } from '../../src/app/config.js';
import { checkLiveAddress, plainHttpWarning } from '../../src/operations/live-address.js';
import { pageFault } from '../../src/operations/live-faults.js';
import { rookery } from '../helpers/cli.js';
import { emptyClub, openClub } from '../helpers/club.js';
import { fakeEngine } from '../helpers/fake-engine.js';
import { liveClub } from '../helpers/live.js';
import { scratchSqliteUrl } from '../helpers/scratch.js';

const check = (settings: Record<string, string>, timeout?: number) =>
  checkLiveAddress(parseConfig({ DATABASE_URL: scratchSqliteUrl(), ...settings }), timeout);

async function serve(listener: RequestListener) {
  const server = createServer(listener).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  const port = String((server.address() as AddressInfo).port);
  return { server, port, url: `http://127.0.0.1:${port}` };
}

/** It passes upgrades only if it is given `upgrade`, whose headers take the place of the request's. */
async function proxyTo(port: string, upgrade?: IncomingHttpHeaders) {
  const { server, url } = await serve(({ url: path }, response) => {
    request({ host: '127.0.0.1', port, path, agent: false }, (answer) =>
      answer.pipe(response.writeHead(answer.statusCode!)),
    )
      .on('error', () => response.writeHead(502).end())
      .end();
  });
  if (upgrade)
    server.on('upgrade', ({ url: path, headers }, socket: Socket) => {
      const lines = Object.entries({ ...headers, ...upgrade }).map((pair) => `${pair.join(': ')}\r\n`);
      const onward = connect(Number(port), '127.0.0.1').on('error', () => socket.destroy());
      onward.write(`GET ${path} HTTP/1.1\r\n${lines.join('')}\r\n`);
      socket
        .on('error', () => onward.destroy())
        .pipe(onward)
        .pipe(socket);
    });
  return url;
}

async function behindProxy(upgrade?: IncomingHttpHeaders, path = '') {
  const WEB_PORT = await freePort();
  return { WEB_PORT, PUBLIC_URL: (await proxyTo(WEB_PORT, upgrade)) + path };
}

test('doctor says that the live board is off, or checks its address and exits', async () => {
  const club = await emptyClub();
  const doctor = (settings = {}) =>
    rookery(['doctor'], { env: { ...club.settings, ENGINE_PATH: fakeEngine('e2e4').path, ...settings } });
  expect(await doctor()).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/\nok +live board: It is off.*\n\w+ +Lichess: .*\n\w+ +Chess\.com: .*\n$/),
  });
  expect(await doctor(await behindProxy({}))).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(
      /\nok +live board: The page and its WebSocket.*\n\w+ +Lichess: .*\n\w+ +Chess\.com: .*\n$/,
    ),
  });
  // The clash is found before the address is tried.
  expect(await doctor({ PUBLIC_URL: 'http://chess.invalid:8080', HEALTH_PORT: '8080' })).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/\nFAIL +live board: .*HEALTH_PORT.*\nwarn +live board: .*plain http/),
  });
});

test.each([
  ['http://chess.invalid', true],
  ['http://127.0.0.1.chess.invalid', true],
  ['https://chess.invalid', false],
  ['http://localhost:8380', false],
  ['http://127.0.0.1:8380', false],
  ['http://[::1]:8380', false],
])('whether %s is warned of: %s', (PUBLIC_URL, isWarnedOf) => {
  expect(plainHttpWarning(parseConfig({ PUBLIC_URL })) !== undefined).toBe(isWarnedOf);
});

test('before the first start it listens by itself, and leaves no database and a free port', async () => {
  const settings = { ...(await behindProxy({}, '/chess')), DATABASE_URL: scratchSqliteUrl() };
  expect(await check(settings)).toMatch(/where the bot will listen/);
  expect(existsSync(settings.DATABASE_URL.slice('file:'.length))).toBe(false);
  await openClub(settings);
  expect(await check(settings)).toMatch(/reach the running bot/);
});

test('a running bot is told from another Rookery, and from itself with older settings', async () => {
  const { settings } = await liveClub();
  const PUBLIC_URL = settings.PUBLIC_URL!;
  const { port } = new URL(PUBLIC_URL);
  expect(await check(settings)).toMatch(/reach the running bot/);
  await expect(check({ PUBLIC_URL })).rejects.toThrow(/in use by a Rookery with another database/);
  await expect(check({ PUBLIC_URL, WEB_PORT: await freePort() })).rejects.toThrow(/leads to another Rookery/);
  await expect(check({ ...settings, PUBLIC_URL: await proxyTo(port, {}), WEB_PORT: port })).rejects.toThrow(
    /another PUBLIC_URL\. Restart it/,
  );
});

test('an address that leads to another process of the same bot is sound', async () => {
  const { settings } = await liveClub();
  expect(await check({ ...settings, WEB_PORT: await freePort() })).toMatch(/^The page and its WebSocket/);
});

test('a proxy that drops upgrades, changes the origin or has the wrong port is named', async () => {
  await expect(check(await behindProxy())).rejects.toThrow(/WebSocket is answered with 404.*pass upgrades/);
  await expect(check(await behindProxy({ origin: 'http://localhost' }))).rejects.toThrow(/Origin header/);
  await expect(check({ ...(await behindProxy({})), WEB_PORT: await freePort() })).rejects.toThrow(
    /502, so it cannot reach Rookery/,
  );
});

test.each<[RegExp, RequestListener]>([
  [/Another site answers .* with 200/, (_, response) => response.end('Welcome')],
  [/Another site answers .* with 404/, (_, response) => response.writeHead(404).end()],
  [/refused with 401.*login/, (_, response) => response.writeHead(401).end()],
  [
    /redirects to http:\S+\/in\. Set/,
    (_, response) => response.writeHead(302, { location: '/in?s=1' }).end(),
  ],
  [/cannot be reached: socket hang up/, ({ socket }) => socket.destroy()],
])('something else at the address: %s', async (fault, listener) => {
  const { url } = await serve(listener);
  await expect(check({ PUBLIC_URL: url, WEB_PORT: await freePort() })).rejects.toThrow(fault);
});

test('a silent address, a refused one, no TLS and a port that is in use', async () => {
  const [silent, other] = [await serve(() => {}), await serve((_, response) => response.end())];
  const WEB_PORT = await freePort();
  await expect(check({ PUBLIC_URL: silent.url, WEB_PORT }, 50)).rejects.toThrow(/did not answer in time/);
  await expect(check({ PUBLIC_URL: `http://127.0.0.1:${await freePort()}`, WEB_PORT })).rejects.toThrow(
    /refuses the connection/,
  );
  await expect(check({ PUBLIC_URL: `https://127.0.0.1:${WEB_PORT}`, WEB_PORT })).rejects.toThrow(
    /TLS could not be set up/,
  );
  await expect(check({ PUBLIC_URL: other.url })).rejects.toThrow(/in use by another program/);
});

test('a name that DNS does not know', async () => {
  const { lookup } = dns;
  const spy = vi.spyOn(dns, 'lookup').mockImplementation(((name: string, ...rest: [never]) => {
    if (name === '127.0.0.1') return lookup(name, ...rest);
    process.nextTick(rest.at(-1)!, Object.assign(new Error('getaddrinfo'), { code: 'ENOTFOUND' }));
  }) as typeof lookup);
  onTestFinished(() => spy.mockRestore());
  await expect(check({ PUBLIC_URL: 'https://chess.invalid', WEB_PORT: await freePort() })).rejects.toThrow(
    /DNS has no address for chess\.invalid/,
  );
});

test.each([
  'CERT_HAS_EXPIRED',
  'DEPTH_ZERO_SELF_SIGNED_CERT',
  'ERR_TLS_CERT_ALTNAME_INVALID',
  'UNABLE_TO_VERIFY_LEAF_SIGNATURE',
])('%s is put down to the certificate', (code) => {
  const site = { publicUrl: 'https://chess.invalid', host: '127.0.0.1', port: 8380 };
  expect(pageFault(site, site.publicUrl, { kind: 'error', code, message: '' })).toMatch(/TLS certificate/);
});
