import { Arbiters } from '../discord/games/arbiters.js';
import { GameChoice } from '../discord/games/game-choice.js';
import { Venues } from '../discord/games/venue.js';
import { inServersOnly } from '../discord/kit/command.js';
import { CommandRegistry } from '../discord/kit/registry.js';
import { LinkedAccounts } from '../features/accounts/accounts.js';
import { linking } from '../features/accounts/index.js';
import { gameArchive } from '../features/archive/index.js';
import { challenging } from '../features/challenges/index.js';
import { ComputerGames } from '../features/computer/computer-games.js';
import { computer } from '../features/computer/index.js';
import { OwnStrength } from '../features/computer/own-strength.js';
import { correspondence } from '../features/correspondence/index.js';
import { describing } from '../features/describing/index.js';
import type { EdgeParts } from '../features/edge-parts.js';
import { gamesElsewhere } from '../features/elsewhere/index.js';
import { events } from '../features/events/index.js';
import { eventPrizes } from '../features/events/prizes.js';
import { ExerciseSessions } from '../features/exercises/chat/session.js';
import { CurrentExercises } from '../features/exercises/current.js';
import { exercises } from '../features/exercises/index.js';
import { Tutor } from '../features/exercises/tutor.js';
import { fairPlay } from '../features/fairplay/index.js';
import type { Feature } from '../features/feature.js';
import { Focus } from '../features/focus/focus.js';
import { help } from '../features/help/index.js';
import { home } from '../features/home/index.js';
import { homework } from '../features/homework/index.js';
import { memberInsights } from '../features/insights/index.js';
import { learning } from '../features/learn/index.js';
import { gamesByLink } from '../features/links/index.js';
import { liveBoard } from '../features/live/index.js';
import { moderation } from '../features/moderation/index.js';
import { openingExplorer } from '../features/openings/index.js';
import { directMessages } from '../features/outbox/index.js';
import { Outbox } from '../features/outbox/outbox.js';
import { GameActions } from '../features/playing/chat/actions.js';
import { answering, playing } from '../features/playing/index.js';
import { privacy } from '../features/privacy/index.js';
import { puzzles } from '../features/puzzles/index.js';
import { ratings } from '../features/ratings/index.js';
import { KnownRatings } from '../features/ratings/known-ratings.js';
import { preparation } from '../features/repertoire/index.js';
import { replays } from '../features/replay/index.js';
import { reviews } from '../features/review/index.js';
import { ratingRoles } from '../features/roles/index.js';
import { preferences } from '../features/settings/index.js';
import { setup } from '../features/setup/index.js';
import { studying } from '../features/study/index.js';
import { viewer } from '../features/viewer/index.js';
import { voting } from '../features/vote/index.js';
import { Archive } from '../service/archive.js';
import { OwnGames } from '../service/own-games.js';
import type { Clocks } from '../support/time.js';
import { WorkerThread } from '../support/worker-thread.js';
import { type SharedLimits, sharedLimits } from './limits.js';

/** What there is to hand out. Each feature names what it needs of it. */
export interface Supplies extends Omit<EdgeParts, MadeHere | keyof Clocks | keyof SharedLimits> {
  readonly registry: CommandRegistry;
  /** Its own, so that no round waits for an upload. */
  readonly pairingWorker: WorkerThread;
}

type MadeHere = 'archive' | 'ownGames' | 'gameChoice' | 'gameLinks' | 'venues' | 'arbiters';

/** Everything that the bot does, in the order of `/help`. A feature is made after those whose use cases it calls. */
export function featuresOf(supplies: Supplies): Feature[] {
  const { db, memberData, games, settings, courier, registry, discordClock, clocks } = supplies;
  const archive = new Archive(db);
  const ownGames = new OwnGames(db);
  const limits = sharedLimits();
  const accounts = new LinkedAccounts(db);
  const byLink = gamesByLink({ ...supplies, ...clocks, accounts });
  const shared = {
    ...supplies,
    ...clocks,
    ...limits,
    archive,
    ownGames,
    accounts,
    gameLinks: byLink.gameLinks,
    focus: new Focus(db, memberData, clocks.now),
    gameChoice: new GameChoice(games, archive, ownGames, limits.suggesting),
    arbiters: new Arbiters({ db, settings, roles: supplies.roles, now: clocks.now }),
    venues: new Venues(games, settings, courier),
  };

  const current = new CurrentExercises(shared);
  const tutor = new Tutor(shared);
  const sessions = new ExerciseSessions({ ...shared, current, tutor });
  const elsewhere = gamesElsewhere(shared);
  const { siteGames } = elsewhere;
  const exploring = inServersOnly(openingExplorer({ ...shared, siteGames }));
  const study = inServersOnly(
    studying({ ...shared, openings: exploring.openings, walker: exploring.walker }),
  );
  const puzzling = puzzles({ ...shared, current, sessions });
  const viewing = viewer({ ...shared, explorer: study.explorer });
  const memberRatings = new KnownRatings(shared);
  const reviewing = reviews({
    ...shared,
    sessions,
    files: viewing.files,
    puzzles: puzzling,
    memberRatings,
  });
  const outbox = new Outbox(shared);
  const course = learning({ ...shared, sessions });
  const training = { ...shared, sessions, outbox, studyChoice: study.choice };
  const repertoire = preparation({ ...training, siteGames });
  const coaching = homework({ ...training, picker: puzzling.picker, adding: repertoire.adding });
  const sources = {
    puzzle: puzzling.rated,
    streak: puzzling.streaks,
    retry: reviewing.mistakes,
    homework: coaching.worksheets,
    lesson: course.lessons,
    drill: repertoire.dueMoves,
  };
  const linked = linking({ ...shared, outbox });
  const rating = ratings({ ...shared, puzzles: puzzling, reviews: reviewing, linked });

  const ownStrength = new OwnStrength({ ownGames, surestOf: rating.surestOf });
  const computerGames = new ComputerGames({ ...shared, ownStrength });
  const machine = computer({ ...shared, computerGames, ownStrength });
  const starting = challenging({ ...shared, computerGames, ratingsOf: rating.ratingsOf });
  const { challenges, flow, pageRematches: rematches } = starting;
  const votes = inServersOnly(voting({ ...shared, challenges, computerGames }));
  const tournaments = inServersOnly(
    events({
      ...shared,
      outbox,
      worker: supplies.pairingWorker,
      ratingsOf: rating.ratingsOf,
      epochOf: (time) => discordClock.epochOf(time),
    }),
  );
  const atBoard = {
    ...shared,
    actions: new GameActions({ ...shared, votes }),
    studyThreads: study.threads,
    ratingsShown: rating.shown,
    votes,
  };
  const replay = replays(atBoard);
  const fairness = inServersOnly(fairPlay({ ...shared, outbox, memberRatings }));
  const choices = fairness.noticingArbiters(preferences({ ...shared, opened: starting.opened }));

  const forMembers: Feature[] = [
    home({ ...shared, seeking: starting.seeking }),
    starting,
    answering({ ...atBoard, challenges, flow }),
    machine,
    playing({
      ...atBoard,
      ratings: rating,
      opponent: machine.opponent,
      hints: machine.hints,
      rematches,
      events: tournaments.summaries,
    }),
    liveBoard({ ...atBoard, studies: study.studies, events: tournaments.summaries }),
    describing(atBoard),
    correspondence(atBoard),
    gameArchive({ ...atBoard, replay }),
    exploring,
    replay,
    reviewing,
    memberInsights({
      ...shared,
      siteGames,
      weaknessesAmong: reviewing.weaknessesAmong,
      nextDrill: repertoire.nextDrill,
    }),
    elsewhere,
    study,
    course,
    repertoire,
    coaching,
    directMessages({
      ...shared,
      outbox,
      writers: {
        ...repertoire.writers,
        homework: coaching.reminders,
        ...linked.writers,
        ...tournaments.writers,
        report: fairness.notices,
      },
    }),
    puzzling,
    exercises({ ...shared, current, sessions, sources, tutor }),
    rating,
    linked,
    inServersOnly(ratingRoles({ ...shared, prizes: eventPrizes(db) })),
    fairness.noticingArbiters(tournaments),
    votes,
    viewing,
    byLink,
    choices,
  ];
  const rulings = inServersOnly(moderation({ ...shared, expel: tournaments.expel }));
  const others = [...forMembers, fairness, rulings].flatMap((feature) => feature.personalData ?? []);
  const ownData = privacy({ ...shared, others, forgetAll: () => settings.forgetAll() });
  const settingUp = inServersOnly(
    setup({ ...shared, clubChanges: choices.clubChanges, daily: puzzling.daily }),
  );
  const inHelp = [...forMembers, ownData, ...[settingUp, rulings, fairness].map(fairness.noticingArbiters)];
  return [...inHelp, help({ registry, features: inHelp })];
}
