import { once } from 'node:events';
import { createServer, type ServerResponse } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client';
import type { Database } from '../db/database.js';
import type { Handled } from '../discord/kit/router.js';
import { messageOf, UserError } from '../support/user-error.js';
import type { Uptime } from '../work/uptime.js';

const PROBE_TIMEOUT_MS = 2000;

export interface Vitals {
  readonly db: Database;
  readonly uptime: Uptime;
  readonly unavailableServers: () => number;
  readonly deletesWaiting: () => number;
  readonly boardsOwed: () => Promise<number>;
  readonly livePages: () => number;
}

export interface Monitor {
  observe(handled: Handled): void;
  close(): void;
}

/** Serves `/healthz` and Prometheus's `/metrics`. */
export async function startMonitor(host: string, port: number, vitals: Vitals): Promise<Monitor> {
  const { registry, observe } = metricsOf(vitals);

  async function respond(path: string, response: ServerResponse): Promise<void> {
    if (path === '/metrics') {
      response.writeHead(200, { 'content-type': registry.contentType }).end(await registry.metrics());
    } else if (path === '/healthz') {
      const health = {
        gateway: vitals.uptime.isFullyConnected,
        database: await isDatabaseUp(vitals),
        unavailableServers: vitals.unavailableServers(),
      };
      const ok = health.gateway && health.database && health.unavailableServers === 0;
      response
        .writeHead(ok ? 200 : 503, { 'content-type': 'application/json' })
        .end(JSON.stringify({ ok, ...health }));
    } else {
      response.writeHead(404).end('Try /healthz or /metrics\n');
    }
  }

  const server = createServer((request, response) => {
    respond(request.url?.split('?')[0] ?? '', response).catch(() => response.destroy());
  });
  await once(server.listen(port, host), 'listening').catch((error: unknown) => {
    throw new UserError(
      `Cannot serve health checks: ${messageOf(error)}. Check HEALTH_HOST and HEALTH_PORT.`,
    );
  });
  return { observe, close: () => server.close().closeAllConnections() };
}

/** It must answer a read now, and have taken the last heartbeat: a full disk still reads. */
async function isDatabaseUp({ db, uptime }: Vitals): Promise<boolean> {
  return (await probe(db.heartbeat.count())) !== undefined && uptime.canWrite;
}

function probe(query: Promise<number>): Promise<number | undefined> {
  return Promise.race([query.catch(() => undefined), sleep(PROBE_TIMEOUT_MS, undefined, { ref: false })]);
}

function metricsOf(vitals: Vitals): { registry: Registry; observe: Monitor['observe'] } {
  const { db, uptime, unavailableServers, deletesWaiting, boardsOwed, livePages } = vitals;
  const registry = new Registry();
  const registers = [registry];
  collectDefaultMetrics({ register: registry });

  const gauges: Record<string, [help: string, read: () => number | Promise<number | undefined>]> = {
    gateway_up: [
      '1 while every shard of this process is connected, and Discord answers',
      () => Number(uptime.isFullyConnected),
    ],
    servers_unavailable: [
      'Servers that Discord says are unavailable, whose clocks stand',
      unavailableServers,
    ],
    database_up: ['1 while the database reads and writes', async () => Number(await isDatabaseUp(vitals))],
    live_games: [
      'Live games in the database',
      () => probe(db.game.count({ where: { activeChannelId: { gt: '' } } })),
    ],
    boards_owed: [
      "This process's games whose latest board is not yet posted, unless they are played on the live page",
      () => probe(boardsOwed()),
    ],
    live_pages: ['Pages that are open on the live board', livePages],
    deletes_waiting: ['Old boards that wait to be deleted', deletesWaiting],
  };
  for (const [name, [help, read]] of Object.entries(gauges)) {
    const gauge: Gauge = new Gauge({
      name: `rookery_${name}`,
      help,
      registers,
      collect: async () => gauge.set((await read()) ?? Number.NaN),
    });
  }

  const total = new Counter({
    name: 'rookery_interactions_total',
    help: 'Commands and taps handled',
    labelNames: ['name', 'outcome'],
    registers,
  });
  const seconds = new Histogram({
    name: 'rookery_interaction_seconds',
    help: 'From arrival to the end of the handler',
    labelNames: ['name'],
    buckets: [0.05, 0.1, 0.25, 0.5, 1, 2, 3, 10],
    registers,
  });
  const observe = ({ name, outcome, milliseconds }: Handled): void => {
    total.inc({ name, outcome });
    seconds.observe({ name }, milliseconds / 1000);
  };
  return { registry, observe };
}
