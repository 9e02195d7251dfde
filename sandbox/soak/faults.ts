import { exec } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { locate } from '../../src/db/location.js';
import { withSqlite } from '../../src/db/sqlite-files.js';
import type { Fault } from '../discord/double.js';
import { runSql } from '../postgres.js';
import type { Stage } from '../stage.js';
import type { Weather } from './weather.js';

const REQUEST_FAULTS: readonly { name: string; hits: RegExp; fault: Fault }[] = [
  { name: '429', hits: /./, fault: { status: 429 } },
  { name: '500', hits: /./, fault: { status: 500 } },
  { name: '500 after taking effect', hits: /./, fault: { status: 500, afterwards: true } },
  { name: '403', hits: /./, fault: { status: 403, code: 50013 } },
  { name: 'unknown message', hits: /\/messages\//, fault: { status: 404, code: 10008 } },
  { name: 'expired token', hits: /\/(interactions|webhooks)\//, fault: { status: 401, code: 50027 } },
];

/** Fails about one request in eight. Start-up's own requests are spared, since the soak is not the bot's supervisor. */
export function requestFaults(
  pick: (bound: number) => number,
  count: (name: string) => void,
): (request: string) => Fault | undefined {
  return (request) => {
    const chosen = /applications|gateway/.test(request)
      ? undefined
      : REQUEST_FAULTS[pick(REQUEST_FAULTS.length * 7)];
    if (!chosen?.hits.test(request)) return undefined;
    count(chosen.name);
    return chosen.fault;
  };
}

/** The larger disasters. Each returns once its cause is over. */
export function disasters(
  stage: Stage,
  weather: Weather,
  restartCommand: string | undefined,
  settings: Record<string, string> = {},
): Record<string, () => Promise<unknown>> {
  const { gateway, world } = stage.double;
  const location = locate(stage.databaseUrl);
  const database: Record<string, () => Promise<unknown>> = {};
  if (location.provider === 'sqlite') {
    // No outage for a player: a move that is sent meanwhile waits, and is timed from when it was sent.
    database['database locked'] = () =>
      withSqlite(location.path, async (client) => {
        await client.execute('BEGIN IMMEDIATE');
        await sleep(2500);
        await client.execute('ROLLBACK');
      });
  } else if (restartCommand) {
    database['database restarted'] = () => weather.outage(() => promisify(exec)(restartCommand));
  } else {
    const others = 'FROM pg_stat_activity WHERE datname = current_database() AND pid <> pg_backend_pid()';
    database['database connections cut'] = () =>
      weather.outage(() => runSql(location.url, `SELECT pg_terminate_backend(pid) ${others}`));
  }
  const restart = (signal: NodeJS.Signals) => (): Promise<unknown> =>
    weather.outage(() => stage.kill(signal).then(() => stage.start(settings)));
  return {
    'kill -9': restart('SIGKILL'),
    ...database,
    SIGTERM: restart('SIGTERM'),
    'Discord slow': () => weather.slow(),
    'gateway cut': async () => gateway.drop(),
    'Discord failing': () => weather.failing(),
    'gateway session lost': async () => gateway.drop(4009),
    'Discord silent': () => weather.silent(),
    // No outage either: a player who is thinking pays, and a move that waits is timed from before it.
    'stall of 4 s': () => stage.stall(4000),
    'ban of 429s': () => weather.banned(),
    'stall of 7 s': () => weather.outage(() => stage.stall(7000)),
    'server unavailable': () => weather.serverOut(() => world.makeUnavailable(stage.guild)),
    'bot removed and invited': () =>
      weather.serverOut(() => {
        world.removeBot(stage.guild);
        return () => world.inviteBot(stage.guild);
      }),
  };
}
