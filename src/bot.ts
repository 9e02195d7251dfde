import { Events } from 'discord.js';
import type { Logger } from 'pino';
import { type Config, requireToken } from './config.js';
import { type Database, openDatabase } from './db/database.js';
import { Announcer } from './discord/announcer.js';
import { fetchApplication, inviteLink } from './discord/application.js';
import { answers } from './discord/commands/answers.js';
import { looking } from './discord/commands/board.js';
import { challenging } from './discord/commands/challenge.js';
import { club } from './discord/commands/club.js';
import { exporting } from './discord/commands/export.js';
import { gameListing } from './discord/commands/games.js';
import { help } from './discord/commands/help.js';
import { moves } from './discord/commands/move.js';
import { offers } from './discord/commands/offers.js';
import { rematches } from './discord/commands/rematch.js';
import { resigning } from './discord/commands/resign.js';
import { personalSettings } from './discord/commands/settings.js';
import { createClient, watchGateway } from './discord/gateway.js';
import { HeavyLimit } from './discord/heavy-limit.js';
import { Channels } from './discord/kit/channels.js';
import type { Feature } from './discord/kit/feature.js';
import { Poller } from './discord/kit/poller.js';
import { CommandRegistry, commandSync } from './discord/kit/registry.js';
import { Router } from './discord/kit/router.js';
import type { Services } from './discord/services.js';
import { Sweeper } from './discord/sweeper.js';
import { timekeeping } from './discord/timekeeping.js';
import { boardMessage, type EpilogueOf } from './discord/views/board-message.js';
import { replays } from './features/replay/index.js';
import { viewer } from './features/viewer/index.js';
import { BoardLedger } from './play/board-ledger.js';
import { Challenges } from './play/challenges.js';
import { GameLists } from './play/game-lists.js';
import { GameService } from './play/game-service.js';
import { GameStore } from './play/game-store.js';
import { Settings } from './play/settings.js';
import { Uptime } from './play/uptime.js';
import { Tasks } from './support/tasks.js';
import type { Now } from './support/time.js';
import { UserError } from './support/user-error.js';

export interface BotOptions {
  readonly config: Config;
  readonly log: Logger;
  readonly now?: Now;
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

/** Wires the parts together and connects. */
export async function startBot({ config, log, now = Date.now }: BotOptions): Promise<Bot> {
  const token = requireToken(config);
  const application = await fetchApplication(token, config.DISCORD_API_URL);
  const count = application.gateway.shards;
  const shards = { count, ids: Array.from({ length: count }, (_, id) => id) };
  const db = await openDatabase(config.DATABASE_URL);
  const client = createClient(token, config.DISCORD_API_URL, shards);

  const tasks = new Tasks(log);
  const store = new GameStore(db);
  const games = new GameService(store, now);
  const settings = new Settings(db);
  const challenges = new Challenges(db, now);
  const channels = new Channels(client.rest);
  const sweeper = new Sweeper(channels, log);
  const uptime = new Uptime(db, shards, now);
  const epilogues: EpilogueOf[] = [];
  const announcer = new Announcer({
    games,
    settings,
    channels,
    sweeper,
    tasks,
    log,
    now,
    ledger: new BoardLedger(db),
    boardOf: (record) => boardMessage(record, settings, epilogues),
    isInGuild: (guildId) => client.guilds.cache.has(guildId),
  });
  const services: Services = {
    db,
    heavy: new HeavyLimit(now),
    games,
    store,
    lists: new GameLists(db),
    challenges,
    settings,
    announcer,
    channels,
    tasks,
    log,
    now,
  };

  const replay = replays(services);
  epilogues.push(replay.epilogue);
  const features: Feature[] = [
    challenging(services),
    answers(services),
    rematches(services),
    moves(services),
    offers(services),
    resigning(services),
    looking(services),
    gameListing(services),
    exporting(services, replay.show),
    replay,
    viewer(services, config.DISCORD_API_URL),
    personalSettings(services),
    club(services),
    timekeeping(services),
  ];
  const registry = new CommandRegistry(client.rest, application.id, config.DISCORD_GUILD_ID);
  features.push(help(features, registry));
  const sync = commandSync(registry, features, shards, log);

  const router = new Router(features, { log, prepare: (guildId) => uptime.catchUp(guildId) });
  const poller = new Poller(
    [...features.flatMap((feature) => feature.chores ?? []), sync],
    () => uptime.beat(),
    tasks,
    log,
  );
  client.on(Events.InteractionCreate, (interaction) =>
    tasks.run('An interaction', router.handle(interaction)),
  );
  client.on(Events.Error, (error) => log.error({ err: error }, 'The Discord client failed'));
  const failed = new Promise<UserError>((resolve) => {
    watchGateway(client, shards, {
      connection: (shardId, isConnected) => uptime.setConnected(shardId, isConnected),
      gone: (place) =>
        tasks.run(
          'Ending the games of a deleted place',
          games.abandon(place).then(() => challenges.remove(place)),
        ),
      fatal: (reason) => resolve(new UserError(reason)),
    });
  });

  const stop = async (): Promise<void> => {
    poller.stop();
    await client.destroy();
    client.rest.setToken(token);
    await tasks.settled();
    for (const feature of features) await feature.stop?.();
    sweeper.stop();
    await db.$disconnect();
  };

  log.info(`Invite ${application.name} to a server: ${inviteLink(application.id)}`);
  await sync.run(shards);
  const ready = new Promise<undefined>((resolve) =>
    client.once(Events.ClientReady, () => resolve(undefined)),
  );
  const refused = await Promise.race([failed, client.login(token).then(() => ready)]);
  if (refused) {
    await stop();
    throw refused;
  }
  poller.start();
  log.info({ shards: shards.ids, servers: client.guilds.cache.size }, 'Ready');

  const settle = async (): Promise<void> => {
    await tasks.settled();
    poller.poll();
    await tasks.settled();
  };
  return { db, failed, settle, stop, isConnected: () => uptime.isFullyConnected };
}
