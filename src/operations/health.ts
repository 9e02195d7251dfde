import { once } from 'node:events';
import { get, type IncomingMessage } from 'node:http';
import { text } from 'node:stream/consumers';
import type { Config } from '../app/config.js';
import { codeOf, messageOf, UserError } from '../support/user-error.js';

const TIMEOUT_MS = 10_000;
/** Where to find a server that listens on every address. */
export const LOOPBACK: Record<string, string> = { '0.0.0.0': '127.0.0.1', '::': '::1' };

/** Asks `/healthz` of the bot that these settings start. Not by `fetch`, which refuses ports such as 6000. */
export async function askHealth({
  HEALTH_HOST,
  HEALTH_PORT: port,
}: Config): Promise<{ ok: boolean; body: string }> {
  if (port === undefined) throw new UserError('HEALTH_PORT is not set, so the bot serves no health check.');
  const host = LOOPBACK[HEALTH_HOST] ?? HEALTH_HOST;
  try {
    const request = get({ host, port, path: '/healthz', signal: AbortSignal.timeout(TIMEOUT_MS) });
    const [response] = (await once(request, 'response')) as [IncomingMessage];
    return { ok: response.statusCode === 200, body: await text(response) };
  } catch (error) {
    throw new UserError(
      `No bot answers on port ${port} of ${host}: ${messageOf(error) || String(codeOf(error))}.`,
    );
  }
}
