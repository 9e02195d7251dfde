import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer, isIPv6 } from 'node:net';
import { type Config, siteOf } from '../app/config.js';
import { locate } from '../db/location.js';
import { SECOND } from '../support/time.js';
import { codeOf } from '../support/user-error.js';
import { english } from '../text/english.js';
import { PAGE_PATH, type Site } from '../web/ports.js';
import { FINAL_CLOSES } from '../web/protocol.js';
import { makeToken } from '../web/server/link-token.js';
import { LOOPBACK } from './health.js';
import { pageFault, portFault, socketFault } from './live-faults.js';
import { type Probed, probePage, probeSocket } from './live-probe.js';

const TIMEOUT = 5 * SECOND;
const SELECT_KEY = 'SELECT "secret" FROM "LiveKey"';

/** Finds out whether PUBLIC_URL leads to this bot. If that is not running, this listens in its place for a moment. */
export async function checkLiveAddress(config: Config, timeout = TIMEOUT): Promise<string> {
  const site = siteOf(config);
  if (!site) return 'It is off. Set PUBLIC_URL to turn it on.';
  if (sharesHealthPort(site, config))
    throw new Error(`The live board and HEALTH_PORT both have port ${site.port}. Set WEB_PORT to another.`);

  // A database that cannot be read has a finding of its own.
  const token = expiredLink(await signingKey(config).catch(() => undefined));
  const stopStandIn = (await isPortTaken(site)) ? undefined : await standIn(site, token);
  try {
    if (!stopStandIn) await checkPortHolder(site, token, timeout);
    await checkWayIn(site, token, timeout);
  } finally {
    stopStandIn?.();
  }
  const reached = stopStandIn
    ? `port ${site.port} of ${site.host}, where the bot will listen`
    : 'the running bot';
  return `The page and its WebSocket at ${site.publicUrl} reach ${reached}.`;
}

export function plainHttpWarning({ PUBLIC_URL }: Config): string | undefined {
  if (!PUBLIC_URL?.startsWith('http:')) return undefined;
  if (/^((.+\.)?localhost|127(\.\d+){3}|\[::1\])$/.test(new URL(PUBLIC_URL).hostname)) return undefined;
  return 'PUBLIC_URL is plain http, so anyone on the way can read a link and play as its member. Put a proxy with TLS in front, and use https.';
}

function sharesHealthPort({ host, port }: Site, { HEALTH_HOST, HEALTH_PORT }: Config): boolean {
  return port === HEALTH_PORT && (host === HEALTH_HOST || host in LOOPBACK || HEALTH_HOST in LOOPBACK);
}

/** Undefined before the first start. */
async function signingKey({ DATABASE_URL }: Config): Promise<unknown> {
  const location = locate(DATABASE_URL);
  if (location.provider === 'postgresql') {
    const { withPostgres } = await import('../db/postgres.js');
    return (await withPostgres(location, (client) => client.query<{ secret: string }>(SELECT_KEY))).rows[0]
      ?.secret;
  }
  if (!existsSync(location.path)) return undefined;
  const { withSqlite } = await import('../db/sqlite-files.js');
  return (await withSqlite(location.path, (client) => client.execute(SELECT_KEY))).rows[0]?.secret;
}

/** It opens nothing. Only a bot with this key calls it expired, and any other calls it a bad link. */
function expiredLink(key: unknown): string {
  const nonce = randomBytes(16).toString('base64url');
  const link = { guildId: '0', kind: 'game', targetId: 0, memberId: '0', expiresAt: 0, nonce } as const;
  return makeToken(link, typeof key === 'string' ? key : nonce);
}

function isThisBot(probed: Probed): boolean {
  return probed.kind === 'closed' && probed.code === FINAL_CLOSES.expired;
}

function isRookery(probed: Probed): boolean {
  return probed.kind === 'response' && probed.status === 200 && probed.text === 'Rookery';
}

async function isPortTaken({ host, port }: Site): Promise<boolean> {
  const server = createServer((socket) => socket.destroy());
  try {
    await once(server.listen(port, host), 'listening');
    await once(server.close(), 'close');
    return false;
  } catch (error) {
    // The stand-in meets any other failure too, and explains it.
    return codeOf(error) === 'EADDRINUSE';
  }
}

/** The bot's own listener. Any page that is waiting for the bot is dropped, and goes on trying. */
async function standIn(site: Site, token: string): Promise<() => void> {
  const { listen } = await import('../web/server/listener.js');
  const stopping = new AbortController();
  const server = await listen(english, site, (socket) => {
    void once(stopping.signal, 'abort').then(() => socket.terminate());
    socket.on('error', () => {});
    socket.once('message', (hello: Buffer) =>
      hello.includes(token) ? socket.close(FINAL_CLOSES.expired) : socket.terminate(),
    );
  });
  return () => {
    server.close().closeAllConnections();
    stopping.abort();
  };
}

async function checkPortHolder(site: Site, token: string, timeout: number): Promise<void> {
  const host = LOOPBACK[site.host] ?? site.host;
  const page = `http://${isIPv6(host) ? `[${host}]` : host}:${site.port}${PAGE_PATH}`;
  if (!isRookery(await probePage(`${page}ready`, timeout))) throw new Error(portFault(site));
  const probed = await probeSocket(`${page}socket`, new URL(site.publicUrl).origin, token, timeout);
  if (!isThisBot(probed)) throw new Error(portFault(site, probed));
}

async function checkWayIn(site: Site, token: string, timeout: number): Promise<void> {
  const page = site.publicUrl + PAGE_PATH;
  const shown = await probePage(page, timeout);
  if (shown.kind !== 'response' || shown.status !== 200) throw new Error(pageFault(site, page, shown));
  const ready = await probePage(`${page}ready`, timeout);
  if (!isRookery(ready)) throw new Error(pageFault(site, `${page}ready`, ready));
  const probed = await probeSocket(`${page}socket`, new URL(page).origin, token, timeout);
  if (!isThisBot(probed)) throw new Error(socketFault(site, probed));
}
