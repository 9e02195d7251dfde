import { setTimeout as sleep } from 'node:timers/promises';
import { Events } from 'discord.js';
import type { Logger } from 'pino';
import { type Database, isDatabaseError, type OpenDatabase, openDatabase } from '../db/database.js';
import { CommandSync } from '../discord/delivery/command-sync.js';
import {
  type Application,
  Banned,
  fetchApplication,
  installAdvice,
  inviteLink,
} from '../discord/kit/application.js';
import { Doubles } from '../discord/kit/doubles.js';
import { createClient, watchGateway } from '../discord/kit/gateway.js';
import { identifyDelay } from '../discord/kit/identify-budget.js';
import { watchPlaces } from '../discord/kit/place.js';
import { DiscordProbe } from '../discord/kit/probe.js';
import { RateLimits } from '../discord/kit/rate-limits.js';
import { CommandRegistry } from '../discord/kit/registry.js';
import { Router } from '../discord/kit/router.js';
import { carryDeletions, deletionsInCopies } from '../operations/carry-deletions.js';
import type { Monitor } from '../operations/monitor.js';
import { isJustRestored, recoverFromRestore } from '../operations/restored.js';
import { type Clocks, clocksOf, type Now } from '../support/time.js';
import { UserError } from '../support/user-error.js';
import { english } from '../text/english.js';
import type { Reader } from '../text/reader.js';
import type { LiveServer } from '../web/server/live-server.js';
import { Poller } from '../work/poller.js';
import { assemble } from './assemble.js';
import { type Config, requireToken, shardsOf, siteOf } from './config.js';
import { logDatabase } from './database-news.js';
import { systemClockWatch } from './system-clock.js';

export interface BotOptions {
  readonly config: Config;
  readonly log: Logger;
  readonly clocks?: Clocks;
  /** Measures the bot's own work and stalls. A test's `clocks` jump, which is neither. */
  readonly stopwatch?: Now;
  /** The language of all that members are told. */
  readonly reader?: Reader;
}

export interface Bot {
  readonly db: Database;
  /** Settles, with the reason, if Discord closes the gateway for good. */
  readonly failed: Promise<UserError>;
  isConnected(): boolean;
  /** Does all timed work that is due, and waits for everything under way. */
  settle(): Promise<void>;
  /** Finishes what is under way, and disconnects. */
  stop(): Promise<void>;
}

/** Checks all that can fail before it spends an identify, then connects and serves. */
export async function startBot({
  config,
  log,
  reader = english,
  clocks = clocksOf(Date.now, () => performance.now()),
  stopwatch = () => performance.now(),
}: BotOptions): Promise<Bot> {
  const application = await applicationAfterAnyBan(config, log);
  const database = await openDatabase(config.DATABASE_URL, 'bot');
  try {
    await logDatabase(config, database, log);
    // A backup may have been moved into place by hand.
    if (await isJustRestored(database.db)) await carryDeletions(database, await deletionsInCopies(config));
    return await serve({ config, log, clocks, stopwatch, reader }, application, database);
  } catch (error) {
    await database.close();
    throw error;
  }
}

/** A bot that exited would stay down after the ban, unless a supervisor kept asking Discord through it. */
async function applicationAfterAnyBan(config: Config, log: Logger): Promise<Application> {
  for (;;) {
    try {
      return await fetchApplication(requireToken(config), config.DISCORD_API_URL);
    } catch (error) {
      if (!(error instanceof Banned)) throw error;
      log.warn(`${error.message} Rookery starts by itself when it is over.`);
      await sleep(error.retryAfter);
    }
  }
}

async function serve(
  { config, log, clocks, stopwatch, reader }: Required<BotOptions>,
  application: Application,
  database: OpenDatabase,
): Promise<Bot> {
  const { db } = database;
  const token = requireToken(config);
  const shards = shardsOf(config, application.gateway.shards);
  const probe = new DiscordProbe(token, config.DISCORD_API_URL);
  const limits = new RateLimits({
    now: clocks.steady,
    onLimit: (route, pause) =>
      log.warn({ route, seconds: Math.ceil(pause / 1000) }, 'Discord has set a rate limit'),
  });
  const client = createClient(token, config.DISCORD_API_URL, shards, probe, limits, (refusal) =>
    log.warn(refusal, "Discord's gateway refuses the connection: trying again after a pause"),
  );
  const lostTime = await recoverFromRestore(database, clocks.now(), log);
  const registry = new CommandRegistry(client.rest, application, reader);
  const parts = assemble({
    config,
    database,
    client,
    probe,
    limits,
    registry,
    shards,
    log,
    clocks,
    stopwatch,
    reader,
  });
  const { handlers, tasks, courier, engine, workers, uptime, servers, budget, discordClock } = parts;
  await servers.load();

  const sync = new CommandSync({
    registry,
    handlers,
    client,
    shards,
    log,
    courier,
    guildId: config.DISCORD_GUILD_ID,
  });
  const poller = new Poller(
    [...parts.chores, sync.runner, systemClockWatch(clocks, db, log)],
    () => uptime.beat(),
    tasks,
    log,
  );
  let monitor: Monitor | undefined;
  let live: LiveServer | undefined;
  const router = new Router(handlers, {
    log,
    discordClock,
    reader,
    readerOf: parts.readerOf,
    placeOf: watchPlaces(client),
    doubles: new Doubles(clocks.steady),
    budget,
    onUnanswered: parts.onUnanswered,
    onGuestAnswer: parts.onGuestAnswer,
    isDatabaseError,
    isLost: (time) => lostTime.includes(time),
    observe: (handled) => monitor?.observe(handled),
  });

  client.on(Events.InteractionCreate, (interaction) =>
    tasks.run('An interaction', router.handle(interaction)),
  );
  client.on(Events.Error, (error) => log.error({ err: error }, 'The Discord client failed'));
  const failed = new Promise<UserError>((resolve) => {
    watchGateway(client, shards, { ...parts.gateway, fatal: (reason) => resolve(new UserError(reason)) });
  });

  async function disconnect(): Promise<void> {
    poller.stop();
    budget.stop();
    live?.stop();
    sync.stop();
    await client.destroy();
    // Destroying the client takes the token from REST, which the work under way still needs.
    client.rest.setToken(token);
    // A review would outlast any shutdown, and the computer's move is found again after the next start.
    engine.stop();
    parts.sites.stop();
    await tasks.settled();
    for (const worker of workers) await worker.stop();
    await courier.sweeper.finish();
    monitor?.close();
  }

  try {
    if (config.HEALTH_PORT !== undefined) {
      const { startMonitor } = await import('../operations/monitor.js');
      monitor = await startMonitor(config.HEALTH_HOST, config.HEALTH_PORT, {
        db,
        uptime,
        unavailableServers: () => servers.unavailable,
        deletesWaiting: () => courier.sweeper.backlog,
        boardsOwed: parts.boardsOwed,
        livePages: () => live?.pages() ?? 0,
      });
    }
    const site = siteOf(config);
    if (site) {
      const { startLiveServer } = await import('../web/server/live-server.js');
      live = await startLiveServer(site, parts.live);
      log.info({ host: site.host, port: site.port }, `The live board is at ${site.publicUrl}`);
    }
    log.info(`Invite ${application.name} to a server: ${inviteLink(application.id)}`);
    if (!config.DISCORD_GUILD_ID) log.info(installAdvice(application));
    const limit = application.gateway.session_start_limit;
    const delay = identifyDelay(limit, shards.ids.length);
    if (delay > 0) {
      log.warn(
        { remaining: limit.remaining, seconds: Math.ceil(delay / 1000) },
        "Few of today's identifies are left, so this start waits",
      );
      await sleep(delay);
    }
    const ready = new Promise<undefined>((resolve) =>
      client.once(Events.ClientReady, () => resolve(undefined)),
    );
    const refusal = await Promise.race([failed, client.login(token).then(() => ready)]);
    if (refusal) throw refusal;
  } catch (error) {
    await disconnect();
    throw error;
  }
  poller.start();
  await sync.start();
  log.info({ shards: shards.ids, servers: client.guilds.cache.size }, 'Ready');

  return {
    db,
    failed,
    isConnected: () => uptime.isFullyConnected,
    async settle() {
      await tasks.settled();
      poller.poll();
      await tasks.settled();
    },
    stop: () => disconnect().then(() => database.close()),
  };
}
