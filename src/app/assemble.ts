import type { Client } from 'discord.js';
import type { Logger } from 'pino';
import type { Database } from '../db/database.js';
import type { Shards } from '../db/shards.js';
import { Announcer } from '../discord/board/announcer.js';
import { boardMessage } from '../discord/board/board-message.js';
import { HeavyLimit } from '../discord/heavy-limit.js';
import { Channels } from '../discord/kit/channels.js';
import { DiscordClock } from '../discord/kit/discord-clock.js';
import type { Feature } from '../discord/kit/feature.js';
import type { DiscordProbe } from '../discord/kit/probe.js';
import { Sweeper } from '../discord/kit/sweeper.js';
import type { Services } from '../discord/services.js';
import { Engine } from '../engine/engine.js';
import { choosePrograms } from '../engine/programs.js';
import { BoardLedger } from '../service/board-ledger.js';
import { Challenges } from '../service/challenges.js';
import { GameLists } from '../service/game-lists.js';
import { GameService } from '../service/game-service.js';
import { GameStore } from '../service/game-store.js';
import { Settings } from '../service/settings.js';
import { Uptime } from '../service/uptime.js';
import { Tasks } from '../support/tasks.js';
import type { Clocks } from '../support/time.js';
import type { Config } from './config.js';
import { featuresOf } from './features.js';

export interface Parts {
  readonly services: Services;
  readonly features: readonly Feature[];
  readonly sweeper: Sweeper;
  readonly engine: Engine;
  readonly uptime: Uptime;
  readonly discordClock: DiscordClock;
}

/** Makes the services and the features, and starts nothing. */
export function assemble(
  config: Config,
  db: Database,
  { client, probe }: { client: Client; probe: DiscordProbe },
  shards: Shards,
  log: Logger,
  clocks: Clocks,
): Parts {
  const { now, steady } = clocks;
  const tasks = new Tasks(log);
  const store = new GameStore(db);
  const uptime = new Uptime({ db, shards, steady, tasks, log, probe: () => probe.answering(shards.ids) });
  const discordClock = new DiscordClock(clocks);
  const games = new GameService(store, uptime, clocks);
  const settings = new Settings(db, shards.ids.length === shards.count);
  const channels = new Channels(client.rest);
  const sweeper = new Sweeper(channels, log);
  const announcer = new Announcer({
    games,
    settings,
    channels,
    sweeper,
    tasks,
    log,
    ...clocks,
    discordClock,
    ledger: new BoardLedger(db),
    boardOf: (record) => boardMessage(record, settings, features, discordClock),
    isInGuild: (guildId) => client.guilds.cache.has(guildId),
  });
  const services: Services = {
    db,
    games,
    store,
    settings,
    announcer,
    channels,
    tasks,
    log,
    ...clocks,
    heavy: new HeavyLimit(now),
    lists: new GameLists(db),
    challenges: new Challenges(db, now),
  };
  const engine = new Engine(choosePrograms(config.ENGINE_PATH), {
    onFailure: (error) => log.warn({ err: error }, 'An engine is being replaced'),
  });
  const features: Feature[] = featuresOf(services, config, engine);
  return { services, features, sweeper, engine, uptime, discordClock };
}
