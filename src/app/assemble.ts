import type { Client } from 'discord.js';
import type { Logger } from 'pino';
import { notationFor } from '../chess/notation/language.js';
import type { OpenDatabase } from '../db/database.js';
import { BoardMessages } from '../discord/board/board-message.js';
import { directNotices } from '../discord/board/direct-notices.js';
import { GameBoards } from '../discord/board/game-boards.js';
import { GuestPosts } from '../discord/board/guest-posts.js';
import { lateMentions } from '../discord/board/late-mentions.js';
import { NewThreads } from '../discord/board/new-threads.js';
import { Courier } from '../discord/delivery/courier.js';
import { LostThreads } from '../discord/games/lost-threads.js';
import { watchArrivals } from '../discord/kit/arrivals.js';
import { Channels } from '../discord/kit/channels.js';
import { type Handlers, joinHandlers } from '../discord/kit/command.js';
import { DiscordClock } from '../discord/kit/discord-clock.js';
import type { GatewayListener } from '../discord/kit/gateway.js';
import { watchPresence } from '../discord/kit/presence.js';
import { DiscordProbe } from '../discord/kit/probe.js';
import type { RateLimits } from '../discord/kit/rate-limits.js';
import { CommandRegistry } from '../discord/kit/registry.js';
import { Roles } from '../discord/kit/roles.js';
import type { RouterParts } from '../discord/kit/router.js';
import { ThreadAllowance } from '../discord/kit/thread-allowance.js';
import { Engine } from '../engine/engine.js';
import { FairPlayGuard } from '../engine/fair-play-guard.js';
import { choosePrograms } from '../engine/programs.js';
import type { Feature } from '../features/feature.js';
import { OpenHomework } from '../features/homework/open-homework.js';
import { BoardLedger } from '../service/board-ledger.js';
import { GameService } from '../service/game-service.js';
import { GameStore } from '../service/game-store.js';
import { HeldMentions } from '../service/held-mentions.js';
import { holdInterruptedClocks } from '../service/interrupted-clocks.js';
import { MemberData } from '../service/member-data.js';
import { OngoingPositions } from '../service/ongoing-positions.js';
import { Presence } from '../service/presence.js';
import { ReplyTokens } from '../service/reply-tokens.js';
import { Settings } from '../service/settings.js';
import { Settlement } from '../service/settlement.js';
import { Sites } from '../sites/sites.js';
import { LoopBudget } from '../support/loop-budget.js';
import { type Shards, shardOf } from '../support/shards.js';
import { Tasks } from '../support/tasks.js';
import type { Clocks, Now } from '../support/time.js';
import { WorkerThread } from '../support/worker-thread.js';
import { isOpeningTheory } from '../text/opening.js';
import type { Reader } from '../text/reader.js';
import { LiveHosts } from '../web/server/hosts.js';
import { LiveLinks } from '../web/server/links.js';
import type { LiveParts } from '../web/server/live-server.js';
import { expiryChore } from '../work/expiry.js';
import type { Chore } from '../work/poller.js';
import { Work } from '../work/runner.js';
import { ServerOutages } from '../work/server-outages.js';
import { Uptime } from '../work/uptime.js';
import { type Config, chessSitesOf } from './config.js';
import { featuresOf } from './features.js';
import { liveChat } from './live-chat.js';

export interface Surroundings {
  readonly config: Config;
  readonly database: OpenDatabase;
  readonly client: Client;
  readonly probe: DiscordProbe;
  readonly limits: RateLimits;
  readonly registry: CommandRegistry;
  readonly shards: Shards;
  readonly log: Logger;
  readonly clocks: Clocks;
  readonly stopwatch: Now;
  readonly reader: Reader;
}

/** What `bot.ts` starts, watches and stops. */
export interface Parts {
  readonly handlers: Required<Handlers>;
  readonly chores: readonly Chore[];
  readonly gateway: Omit<GatewayListener, 'fatal'>;
  readonly tasks: Tasks;
  readonly courier: Courier;
  readonly engine: Engine;
  readonly sites: Sites;
  readonly workers: readonly WorkerThread[];
  readonly uptime: Uptime;
  readonly servers: ServerOutages;
  readonly budget: LoopBudget;
  readonly discordClock: DiscordClock;
  readonly live: LiveParts;
  readonly readerOf: RouterParts['readerOf'];
  readonly onUnanswered: RouterParts['onUnanswered'];
  readonly onGuestAnswer: RouterParts['onGuestAnswer'];
  readonly boardsOwed: () => Promise<number>;
}

/** Makes the service and the features, joins them, and starts nothing. */
export function assemble({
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
}: Surroundings): Parts {
  const { db } = database;
  const { now, steady } = clocks;
  const tasks = new Tasks(log);
  const work = new Work({ tasks, log, steady });
  const outages = {
    holdClocks: holdInterruptedClocks,
    onRecovery(): void {
      limits.forget();
      work.hurry();
    },
  };

  const store = new GameStore(database);
  const memberData = new MemberData(database, now);
  const settlement = new Settlement({ db, memberData, now });
  const presenceOf = watchPresence(client, shards, (guildId) => {
    if (servers.isOut(guildId)) lostThreads.lookAgain(shardOf(guildId, shards.count));
    servers.look(guildId);
  });
  const onRemoved = (guildId: string): void =>
    tasks.run('Moving games from a server that has removed the bot', games.displaceApart({ guildId }));
  const servers = new ServerOutages({ db, shards, presenceOf, onRemoved, log, ...outages, ...clocks });
  const uptime = new Uptime({
    db,
    shards,
    servers,
    steady,
    stopwatch,
    tasks,
    log,
    ...outages,
    probe: () => probe.answering(shards.ids),
  });
  const budget = new LoopBudget(stopwatch);
  const presence = new Presence(steady);
  const games = new GameService({ store, uptime, presence, budget, settlement, memberData, log, ...clocks });
  const settings = new Settings(db, memberData, shards);

  const discordClock = new DiscordClock(clocks);
  const channels = new Channels(client.rest, reader, new ThreadAllowance(steady));
  const courier = new Courier(channels, work, tasks, log);
  const newThreads = new NewThreads(games, channels);
  const boards = new BoardMessages(settings, presence, discordClock, now, reader);
  const ledger = new BoardLedger(db);
  const held = new HeldMentions(db, 'HeldMention');
  const notices = new HeldMentions(db, 'DirectNotice');
  const replyTokens = new ReplyTokens(db, now);
  const gameBoards = new GameBoards({
    games,
    settings,
    courier,
    tasks,
    log,
    ...clocks,
    discordClock,
    ledger,
    boards,
    held,
    notices,
    guestPosts: new GuestPosts(client.rest, registry.application.id, replyTokens, steady),
    presence,
    shards,
    newThreads,
    servers,
  });

  games.watch((record, action) => {
    // A hold leaves the poll's grace for its player to come back.
    if (action.type !== 'hold') gameBoards.committed(record);
  });

  const lostThreads = new LostThreads({
    games,
    channels,
    newThreads,
    isOut: (guildId) => servers.isOut(guildId),
    isListed(guildId, channelId) {
      const listed = client.guilds.cache.get(guildId)?.channels.cache.get(channelId);
      return listed !== undefined && !(listed.isThread() && listed.locked);
    },
  });

  const worker = new WorkerThread();
  const pairingWorker = new WorkerThread();
  const engine = new Engine(choosePrograms(config.ENGINE_PATH), {
    onFailure: (error) => log.warn({ err: error }, 'An engine is being replaced'),
  });

  const fairPlay = new FairPlayGuard(engine, isOpeningTheory);
  fairPlay.register(new OngoingPositions(db, isOpeningTheory));
  const chat = liveChat({ client, channels, discordClock });
  fairPlay.register(
    new OpenHomework({ db, now, accessOf: (...asked) => chat.accessOf(...asked), isTheory: isOpeningTheory }),
  );

  const links = new LiveLinks(db, memberData, now);
  const sites = new Sites(chessSitesOf(config, registry.application.id), { db, now });
  const features = featuresOf({
    sites,
    roles: new Roles(client),
    chat,
    db,
    memberData,
    games,
    settings,
    gameBoards,
    channels,
    courier,
    work,
    registry,
    fairPlay,
    worker,
    pairingWorker,
    uptime,
    discordClock,
    tasks,
    log,
    clocks,
    stopwatch,
    apiUrl: config.DISCORD_API_URL,
    presence,
    links,
    publicUrl: config.PUBLIC_URL,
  });
  for (const feature of features) {
    if (feature.watcher) games.watch(feature.watcher);
    if (feature.settler) settlement.register(feature.settler);
    if (feature.serverJoined) watchArrivals(client, feature.serverJoined);
    boards.register(feature);
  }

  const tellFeatures: NonNullable<Feature['placeGone']> = async (place) => {
    for (const feature of features) await feature.placeGone?.(place);
  };
  const leave = async (place: Parameters<typeof tellFeatures>[0]): Promise<void> => {
    // An event ends first, or it would take its abandoned games for a round that is over.
    await tellFeatures(place);
    await games.abandon(place);
  };

  return {
    handlers: joinHandlers(...features),
    chores: [
      work.runner<number>({
        name: "check of a game's clock",
        mostAtOnce: 1,
        due: (serving, except) => store.due(steady(), serving, except),
        pay: (id) => games.act({ id }, { type: 'tick' }),
      }),
      work.runner(settlement.debt),
      ...Object.values(gameBoards.runners),
      directNotices({ notices, games, boards, settings, courier, now }),
      lateMentions({ held, games, gameBoards, presence, settings, courier, now }),
      lostThreads,
      { name: 'removed server', run: () => servers.expire((guildId) => leave({ guildId })) },
      ...features.flatMap(({ debts = [] }) => debts.map((debt) => work.runner<string | number>(debt))),
      ...features.flatMap(({ chores = [] }) => chores),
      expiryChore(
        [...features.flatMap(({ expiry }) => expiry ?? []), () => replyTokens.dropExpired()],
        steady,
      ),
    ],
    gateway: {
      connection(shardId, isConnected) {
        log.info({ shardId }, isConnected ? 'A shard is connected' : 'A shard is disconnected');
        uptime.setConnected(shardId, isConnected);
      },
      sessionBegan(shardId) {
        lostThreads.lookAgain(shardId);
        tasks.run('Looking for servers that have removed the bot', servers.lookAtShard(shardId));
      },
      channelDeleted: (channelId) => tasks.run('Ending the games of a deleted channel', leave({ channelId })),
      threadDeleted(thread) {
        tasks.run('Moving a game from a deleted thread', lostThreads.lost(thread));
        tasks.run('Clearing up after a deleted thread', tellFeatures({ channelId: thread.id }));
      },
      threadLocked: (thread) => tasks.run('Moving a game from a locked thread', lostThreads.lost(thread)),
    },
    tasks,
    courier,
    engine,
    sites,
    workers: [worker, pairingWorker],
    uptime,
    servers,
    budget,
    discordClock,
    async readerOf(memberId, locale) {
      const { notation, words } = await settings.member(memberId);
      return reader.with({ notation: notationFor(notation, locale), words });
    },
    onUnanswered: ({ member, channelId, sentAt }) => games.unanswered(member.id, channelId, sentAt),
    onGuestAnswer: (context) => gameBoards.catchUpAsGuest(context),
    boardsOwed: () => gameBoards.countOwed(),
    live: {
      reader,
      ...clocks,
      topics: features.flatMap(({ pages }) => pages ?? []),
      settings,
      budget,
      stopwatch,
      links,
      shards,
      tasks,
      log,
      hosts: new LiveHosts(db, shards),
      chat,
    },
  };
}
