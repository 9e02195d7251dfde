import type { Database, Transaction } from '../db/database.js';
import type { Prisma } from '../db/generated/sqlite/client.js';
import { SQL_HOME } from '../db/outlets.js';
import { sqlInteger } from '../db/shards.js';
import { tableOf, type Where } from '../db/tables.js';
import { forgetAsRival } from '../features/events/lost-outlets.js';
import { serverKey } from '../features/openings/keys.js';
import { ROWS_A_STEP } from '../service/personal-data.js';
import { backgroundStep } from '../support/background-step.js';
import { NO_SERVER, shardKeyOf } from '../support/shards.js';
import { AT_ONCE, MINUTE } from '../support/time.js';
import { idsIn } from './known-ids.js';

/** The rows that others hang from, with the column that those name them by. */
const PARENTS = {
  Game: 'id',
  Event: 'id',
  Study: 'id',
  Homework: 'id',
  ClubPuzzle: 'puzzleId',
  Rush: 'id',
  Report: 'id',
  ViewedPage: 'viewId',
} as const;

type Parent = keyof typeof PARENTS;

interface Belonging {
  /** Rows that name the server. */
  readonly own?: (guildId: string) => Where;
  /** Rows that expire by themselves, and name only the millisecond in which the server was made. */
  readonly byShardKey?: true;
  readonly of?: { readonly [Name in Parent]?: (ids: readonly unknown[]) => Where };
}

const OWN: Belonging = { own: (guildId) => ({ guildId }) };
const IN_OPENINGS_INDEX: Belonging = { own: (guildId) => ({ server: serverKey(guildId) }) };
const NO_SERVERS: Belonging = {};

function under(parent: Parent, column: string): Belonging {
  return { of: { [parent]: (ids: readonly unknown[]) => ({ [column]: { in: ids } }) } };
}

const OF_A_REVIEWED_GAME: Belonging = {
  of: {
    Game: (ids) => ({ reviewed: { in: ids.map(String) } }),
    ViewedPage: (ids) => ({ OR: ids.map((id) => ({ reviewed: { startsWith: `${String(id)}.` } })) }),
  },
};

/** Which rows of each table are a server's. A new table does not compile until it is here. */
const TABLES: Record<Prisma.ModelName, Belonging> = {
  // These come first, since a running bot makes more rows from them.
  Event: OWN,
  Challenge: { own: (guildId) => ({ OR: [{ guildId }, { guestOf: guildId }] }) },
  DailyPuzzle: OWN,
  Voiding: OWN,
  Game: { own: (guildId) => ({ OR: [{ guildId }, { guildId: NO_SERVER, guestOf: guildId }] }) },

  Entrant: under('Event', 'eventId'),
  Pairing: under('Event', 'eventId'),
  Team: under('Event', 'eventId'),
  Availability: under('Event', 'eventId'),
  Effort: under('Event', 'eventId'),
  EventThread: under('Event', 'eventId'),
  Bulletin: under('Event', 'eventId'),
  HeldMention: under('Game', 'gameId'),
  DirectNotice: under('Game', 'gameId'),
  LiveLink: {
    byShardKey: true,
    of: {
      Game: (ids) => ({ kind: 'game', targetId: { in: ids } }),
      Study: (ids) => ({ kind: 'study', targetId: { in: ids } }),
      Rush: (ids) => ({ kind: 'rush', targetId: { in: ids } }),
    },
  },
  VoteGame: under('Game', 'gameId'),
  Voter: under('Game', 'gameId'),
  Review: under('Game', 'gameId'),
  StruckGame: under('Game', 'gameId'),
  LastReview: OF_A_REVIEWED_GAME,
  Retry: OF_A_REVIEWED_GAME,

  OpeningDebt: OWN,
  OpeningGame: OWN,
  OpeningMove: IN_OPENINGS_INDEX,
  OpeningTally: IN_OPENINGS_INDEX,

  Study: OWN,
  StudyTree: under('Study', 'studyId'),
  StudyMember: under('Study', 'studyId'),
  StudyUndo: under('Study', 'studyId'),
  Homework: OWN,
  HomeworkPosition: under('Homework', 'homeworkId'),
  HomeworkAnswer: under('Homework', 'homeworkId'),
  OutboxEntry: {
    of: {
      Game: (ids) => ({ kind: 'departure', aboutId: { in: ids } }),
      Homework: (ids) => ({ kind: 'homework', aboutId: { in: ids } }),
      Report: (ids) => ({ kind: 'report', aboutId: { in: ids } }),
    },
  },

  PuzzleTag: { own: (scope) => ({ scope }) },
  ClubPuzzle: OWN,
  Puzzle: under('ClubPuzzle', 'id'),
  PuzzleAttempt: { ...under('ClubPuzzle', 'puzzleId'), own: (guildId) => ({ userId: `daily-${guildId}` }) },
  DailySolve: OWN,
  Rush: OWN,
  RushPlayer: under('Rush', 'rushId'),
  Streak: OWN,
  PuzzleScore: OWN,

  Recalculation: OWN,
  RatingEntry: OWN,
  Rating: OWN,
  RatingPool: OWN,
  ClubSettings: OWN,
  Ping: OWN,
  Welcome: OWN,
  Ban: OWN,
  Ruling: OWN,
  Report: OWN,
  KnownArbiter: OWN,
  ServerOutage: OWN,
  GameInPlay: OWN,
  AccountClaim: OWN,
  ShownAccount: OWN,
  RoleRound: OWN,
  RoleRule: OWN,
  RoleHolder: OWN,

  Focus: { byShardKey: true },
  ViewedPage: { byShardKey: true },
  OutsideReview: { byShardKey: true },

  // A member's own, which hold in every server.
  Absence: NO_SERVERS,
  Block: NO_SERVERS,
  Drill: NO_SERVERS,
  LessonAttempt: NO_SERVERS,
  LinkedAccount: NO_SERVERS,
  MemberSettings: NO_SERVERS,
  ThemeScore: NO_SERVERS,
  Repertoire: NO_SERVERS,
  RepertoireCard: NO_SERVERS,
  SiteFetch: NO_SERVERS,
  SiteGame: NO_SERVERS,
  Solver: NO_SERVERS,

  Erasure: NO_SERVERS,
  Heartbeat: NO_SERVERS,
  LiveHost: NO_SERVERS,
  LiveKey: NO_SERVERS,
  PuzzleTheme: NO_SERVERS,
  ReplyToken: NO_SERVERS,
  Restore: NO_SERVERS,
  SiteTurn: NO_SERVERS,
  StarterPuzzles: NO_SERVERS,
};

const BELONGINGS = Object.entries(TABLES) as [Prisma.ModelName, Belonging][];

/** Deletes all of a server's rows in short transactions, so a bot can go on beside it. It is safe to repeat. */
export async function eraseServerRows(db: Database, guildId: string): Promise<void> {
  const shardKey = shardKeyOf(guildId);
  const isKeyShared = (await idsIn(db, 'server')).some((id) => id !== guildId && shardKeyOf(id) === shardKey);
  const limits = { maxWait: MINUTE, timeout: MINUTE };
  await forgetOutlets(db, guildId);
  await forgetAsRival(db, guildId);
  // A bot that is still in the server may add to a table that has been passed.
  for (let isClean = false; !isClean; ) {
    isClean = true;
    for (const [name, { own, byShardKey }] of BELONGINGS) {
      const where = byShardKey && !isKeyShared ? { shardKey } : own?.(guildId);
      if (!where) continue;
      while ((await backgroundStep(() => db.$transaction((tx) => eraseSome(tx, name, where), limits))) > 0)
        isClean = false;
    }
  }
}

/**
 * A game between two servers is not this one's to delete. It keeps no trace of it: the outlet becomes a channel that
 * does not exist, so a game that is under way goes on in the player's direct messages.
 */
async function forgetOutlets(db: Database, guildId: string): Promise<void> {
  const nowhere = 'CAST("id" AS TEXT)';
  const ifLive = (value: string): string => `CASE WHEN "reason" IS NULL THEN ${value} END`;
  const owed = ifLive(`CAST(${AT_ONCE} AS BIGINT)`);
  const id = `'${sqlInteger(BigInt(guildId))}'`;
  const home = `CASE WHEN ${SQL_HOME.guildId} = ${id} OR "reason" IS NOT NULL THEN 0 ELSE "shardKey" END`;
  const both = `"shardKey" = ${home}, "version" = "version" + 1`;
  await db.$executeRawUnsafe(
    `UPDATE "Game" SET ${both}, "whiteGuildId" = '${NO_SERVER}', "channelId" = ${nowhere}, "activeChannelId" = ${ifLive(nowhere)},
    "parentChannelId" = NULL, "ownsThread" = FALSE, "boardMessageId" = NULL, "boardOwedAt" = ${owed} WHERE "whiteGuildId" = ${id}`,
  );
  await db.$executeRawUnsafe(
    `UPDATE "Game" SET ${both}, "blackGuildId" = '${NO_SERVER}', "blackChannelId" = ${nowhere}, "blackParentChannelId" = NULL,
    "blackOwnsThread" = FALSE, "blackBoardMessageId" = NULL, "blackBoardOwedAt" = ${owed} WHERE "blackGuildId" = ${id}`,
  );
}

/** A parent goes only once nothing hangs from it, so a deletion that is cut short leaves no row that cannot be found. */
async function eraseSome(tx: Transaction, name: Prisma.ModelName, where: Where): Promise<number> {
  const remove = async (table: Prisma.ModelName, some: Where): Promise<number> =>
    (await tableOf(tx, table).deleteMany({ where: some, limit: ROWS_A_STEP })).count;
  if (!isParent(name)) return remove(name, where);
  const key = PARENTS[name];
  const rows = await tableOf(tx, name).findMany({ where, select: { [key]: true }, take: ROWS_A_STEP });
  const ids = rows.map((row) => row[key]);
  if (ids.length === 0) return 0;
  for (const [child, { of }] of BELONGINGS) {
    const hanging = of?.[name]?.(ids);
    const count = hanging ? await remove(child, hanging) : 0;
    if (count > 0) return count;
  }
  return remove(name, { [key]: { in: ids } });
}

function isParent(name: string): name is Parent {
  return name in PARENTS;
}
