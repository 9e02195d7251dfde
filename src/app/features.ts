import type { Logger } from 'pino';
import type { Database } from '../db/database.js';
import { GameBoards } from '../discord/board/game-boards.js';
import type { Courier } from '../discord/delivery/courier.js';
import { GameActions } from '../discord/games/actions.js';
import { Arbiters } from '../discord/games/arbiters.js';
import { ChannelOwners } from '../discord/games/channel-owner.js';
import { GameChoice } from '../discord/games/game-choice.js';
import { Venues } from '../discord/games/venue.js';
import { Channels } from '../discord/kit/channels.js';
import type { DiscordClock } from '../discord/kit/discord-clock.js';
import { lines } from '../discord/kit/markup.js';
import { CommandRegistry } from '../discord/kit/registry.js';
import type { FairPlayGuard } from '../engine/fair-play-guard.js';
import { gameArchive } from '../features/archive/index.js';
import { challenging } from '../features/challenges/index.js';
import { computer } from '../features/computer/index.js';
import { correspondence } from '../features/correspondence/index.js';
import { describing } from '../features/describing/index.js';
import { events } from '../features/events/index.js';
import type { Feature } from '../features/feature.js';
import { help } from '../features/help/index.js';
import { liveBoard } from '../features/live/index.js';
import { moderation } from '../features/moderation/index.js';
import { playing } from '../features/playing/index.js';
import { privacy } from '../features/privacy/index.js';
import { ratings } from '../features/ratings/index.js';
import { replays } from '../features/replay/index.js';
import { preferences } from '../features/settings/index.js';
import { voting } from '../features/vote/index.js';
import { Archive } from '../service/archive.js';
import { Focus } from '../service/focus.js';
import { GameService } from '../service/game-service.js';
import type { LiveLinks } from '../service/live-links.js';
import { MemberData } from '../service/member-data.js';
import { OwnGames } from '../service/own-games.js';
import type { Presence } from '../service/presence.js';
import { Settings } from '../service/settings.js';
import { Tasks } from '../support/tasks.js';
import type { Clocks } from '../support/time.js';
import { WorkerThread } from '../support/worker-thread.js';
import type { LiveParts } from '../web/server/live-server.js';
import type { Work } from '../work/runner.js';
import type { Uptime } from '../work/uptime.js';
import { learningFeatures } from './learning.js';
import { sharedLimits } from './limits.js';

/** What there is to hand out. No feature sees this: each is given what it names. */
export interface Supplies {
  readonly db: Database;
  readonly memberData: MemberData;
  readonly games: GameService;
  readonly settings: Settings;
  readonly gameBoards: GameBoards;
  readonly channels: Channels;
  readonly courier: Courier;
  readonly work: Work;
  readonly registry: CommandRegistry;
  readonly fairPlay: FairPlayGuard;
  /** For what members bring. */
  readonly worker: WorkerThread;
  /** Its own, so that no round waits for an upload. */
  readonly pairingWorker: WorkerThread;
  readonly uptime: Uptime;
  readonly discordClock: DiscordClock;
  readonly tasks: Tasks;
  readonly log: Logger;
  readonly clocks: Clocks;
  readonly apiUrl: string | undefined;
  readonly presence: Presence;
  readonly links: LiveLinks;
  readonly publicUrl: string | undefined;
}

export interface Features {
  /** In the order of `/help`. */
  readonly all: readonly Feature[];
  readonly forLivePage: Pick<
    LiveParts,
    'rematches' | 'events' | 'ratingsShown' | 'whyUnrated' | 'whyComputerWaits' | 'studies'
  >;
}

/** Everything that the bot does. Where two features meet, one is handed a plain function. */
export function featuresOf(supplies: Supplies): Features {
  const {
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
    pairingWorker,
    uptime,
    discordClock,
    tasks,
    log,
    clocks,
    presence,
    links,
    publicUrl,
  } = supplies;
  const { now, steady } = clocks;
  const archive = new Archive(db);
  const ownGames = new OwnGames(db);
  const focus = new Focus(db, memberData, now);
  const limits = sharedLimits();
  const { heavy, computing, browsing, suggesting } = limits;
  const gameChoice = new GameChoice(games, archive, ownGames, suggesting);
  const arbiters = new Arbiters({ db, settings, now });
  const venues = new Venues(games, settings, channels);

  const { viewing, reviewing, study, puzzling, coaching } = learningFeatures({
    ...supplies,
    ...limits,
    archive,
    ownGames,
    focus,
    gameChoice,
    arbiters,
  });
  const owners = new ChannelOwners(games, study.ownerOf);
  const machine = computer({
    games,
    ownGames,
    memberData,
    venues,
    gameBoards,
    courier,
    work,
    fairPlay,
  });
  const rating = ratings({
    db,
    archive,
    heavy,
    browsing,
    now,
    alsoOnProfile: async (reader, audience, memberId) =>
      lines(
        await puzzling.profileLine(reader, memberId),
        await reviewing.profileLines(reader, audience, memberId),
      ),
  });
  const ratingsShown = rating.shown;
  const replay = replays({ gameChoice, settings, focus, ratingsShown, computing });
  const actions: GameActions = new GameActions(games, ownGames, gameBoards, (...ballot) =>
    votes.cast(...ballot),
  );
  const tournaments = events({
    db,
    memberData,
    games,
    archive,
    settings,
    arbiters,
    gameBoards,
    courier,
    uptime,
    worker: pairingWorker,
    computing,
    browsing,
    suggesting,
    log,
    clocks,
    ratingsOf: rating.ratingsOf,
    epochOf: (time) => discordClock.epochOf(time),
  });
  const challenges = challenging({
    db,
    memberData,
    games,
    settings,
    actions,
    gameChoice,
    venues,
    gameBoards,
    courier,
    log,
    now,
    presence,
    instantRematch: machine.rematch,
    instantPageRematch: machine.pageRematch,
  });
  const votes = voting({
    db,
    memberData,
    games,
    settings,
    venues,
    gameBoards,
    uptime,
    browsing,
    discordClock,
    tasks,
    clocks,
    levels: machine.levels,
    whyNoEngine: machine.whyNoEngine,
    whyNoChallenge: challenges.whyNoChallenge,
  });
  const forMembers = [
    challenges,
    machine,
    playing({
      games,
      ownGames,
      actions,
      gameBoards,
      gameChoice,
      owners,
      settings,
      focus,
      ratingsShown,
      discordClock,
      clocks,
    }),
    liveBoard({ links, games, ownGames, gameChoice, owners, studies: study.desk, browsing, publicUrl }),
    describing({ games, gameChoice, owners, focus, clocks, voteTimeOf: votes.timeLine }),
    correspondence({
      db,
      memberData,
      games,
      ownGames,
      actions,
      gameBoards,
      settings,
      browsing,
      discordClock,
      clocks,
    }),
    gameArchive({
      archive,
      ownGames,
      gameChoice,
      owners,
      settings,
      focus,
      ratingsShown,
      discordClock,
      browsing,
      showReplay: replay.show,
      alsoInGames: votes.joinedLine,
    }),
    replay,
    reviewing,
    study,
    coaching,
    puzzling,
    rating,
    tournaments,
    votes,
    viewing,
    preferences({ settings }),
  ];
  const rulings = moderation({
    db,
    memberData,
    games,
    archive,
    gameChoice,
    gameBoards,
    arbiters,
    channels,
    browsing,
    log,
    now,
    steady,
    expel: tournaments.expel,
  });
  const others = [...forMembers, rulings].flatMap((feature) => feature.personalData ?? []);
  const forgetAll = (): void => settings.forgetAll();
  const ownData = privacy({ memberData, games, ownGames, heavy, others, forgetAll, steady });
  const inHelp = [...forMembers, ownData, rulings];
  return {
    all: [...inHelp, help({ registry, features: inHelp })],
    forLivePage: {
      studies: study.desk,
      rematches: challenges.rematches,
      events: tournaments.window,
      ratingsShown: rating.shownWithChanges,
      whyUnrated: rating.whyUnrated,
      whyComputerWaits: machine.whyWaiting,
    },
  };
}
