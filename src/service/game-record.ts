import { type ByColor, byColor, type Color } from '../chess/color.js';
import { restoreHistory, storeMoves, storeStart } from '../chess/notation/stored-history.js';
import type { Game as GameRow, Prisma } from '../db/generated/sqlite/client.js';
import type { Columns } from '../db/plain-sql.js';
import type { Notice, Step } from '../game/action.js';
import { type Clock, release } from '../game/clock.js';
import { awaitedPlayer, dueAt, type Game, isClockWaiting } from '../game/game.js';
import type { Outcome } from '../game/outcome.js';
import { type Seat, seatOf } from '../game/seat.js';
import { makeTimeControl, parseTimeControl } from '../game/time-control.js';
import { unwrap } from '../support/result.js';
import { shardKeyOf } from '../support/shards.js';
import { SECOND } from '../support/time.js';
import {
  COLOR,
  parseColors,
  parseEventTag,
  parseLines,
  parseNotice,
  parseOffers,
  REASON,
  storeLines,
  VARIANT,
} from './stored-values.js';

/** Where a game is played. */
export interface Venue {
  readonly guildId: string;
  readonly channelId: string;
  /** Set when the channel is a thread. */
  readonly parentChannelId: string | null;
  /** The bot made the thread, and so may set it to archive. */
  readonly ownsThread: boolean;
}

/** A stored game, with what the schema says of each field. */
export interface GameRecord extends Venue {
  readonly id: number;
  readonly game: Game;
  readonly isRated: boolean;
  readonly notice: Notice;
  readonly version: number;
  readonly positionVersion: number;
  readonly noticeVersion: number;
  readonly isResultOwed: boolean;
  readonly isBoardOwed: boolean;
  readonly boardMessageId: string | null;
  readonly startedAt: number;
  readonly changedAt: number;
}

/** A position in which a game awaits somebody, and who sits opposite. */
export interface AwaitedTurn {
  readonly id: number;
  readonly positionVersion: number;
  readonly guildId: string;
  readonly opponentId: string;
}

/** What says whether a game has changed, and what has come of it. */
export interface GamePulse {
  readonly id: number;
  readonly version: number;
  readonly rematchId: number | null;
}

/** Whoever made a change has this long to begin settling it and posting its board, before the poll does. */
const GRACE = 2 * SECOND;

export function recordOf(row: GameRow): GameRecord {
  const game: Game = {
    variant: VARIANT.parse(row.variant),
    isMandatory: row.isMandatory,
    event: row.event === null ? undefined : parseEventTag(row.event),
    players: playersOf(row),
    history: restoreHistory(row),
    clock: clockOf(row),
    lines: byColor((color) => parseLines(row[`${color}Lines`])),
    offers: parseOffers(row.offers),
    outcome: outcomeOf(row),
  };
  const { id, guildId, channelId, parentChannelId, ownsThread, version, positionVersion, noticeVersion } =
    row;
  return {
    id,
    guildId,
    channelId,
    parentChannelId,
    ownsThread,
    version,
    positionVersion,
    noticeVersion,
    game,
    notice: parseNotice(row.notice),
    isRated: row.isRated,
    isResultOwed: row.resultOwedAt !== null,
    isBoardOwed: row.boardOwedAt !== null,
    boardMessageId: row.boardMessageId,
    startedAt: Number(row.startedAt),
    changedAt: Number(row.changedAt),
  };
}

export function clockOf(row: GameRow): Clock {
  return {
    control: unwrap(parseTimeControl(row.timeControl)),
    remaining: { white: Number(row.whiteLeft), black: Number(row.blackLeft) },
    turnStartedAt: Number(row.turnStartedAt),
    isHeld: row.isClockHeld,
    afterPly: row.clockTimes === '' ? [] : row.clockTimes.split(' ').map(Number),
    reminded: row.reminded,
    berserk: row.berserk === null ? undefined : parseColors(row.berserk),
    away: byColor((color) =>
      row[`${color}AwayUntil`] === null ? undefined : Number(row[`${color}AwayUntil`]),
    ),
  };
}

export function playersOf(row: Pick<GameRow, `${Color}Id` | `${Color}Name`>): ByColor<Seat> {
  return byColor((color) => seatOf({ id: row[`${color}Id`], name: row[`${color}Name`] }));
}

export function outcomeOf({ reason, winner }: Pick<GameRow, 'reason' | 'winner'>): Outcome | undefined {
  if (reason === null) return undefined;
  return winner === null
    ? { reason: REASON.parse(reason) }
    : { reason: REASON.parse(reason), winner: COLOR.parse(winner) };
}

export function advance(record: GameRecord, { game, notice }: Step, now: number): GameRecord {
  const version = record.version + 1;
  return {
    ...record,
    game,
    notice,
    version,
    noticeVersion: version,
    positionVersion: game.history === record.game.history ? record.positionVersion : version,
    isResultOwed: game.outcome !== undefined,
    isBoardOwed: game.outcome?.reason !== 'abandoned',
    changedAt: now,
  };
}

type Changing = Pick<
  GameRecord,
  'game' | 'notice' | 'version' | 'positionVersion' | 'noticeVersion' | 'isBoardOwed' | 'changedAt'
>;
type FixedColumn =
  | keyof Venue
  | 'shardKey'
  | 'whiteId'
  | 'whiteName'
  | 'blackId'
  | 'blackName'
  | 'variant'
  | 'startFen'
  | 'timeControl'
  | 'startedAt';

/** The columns that an action can change. The same write records what is owed: a board, and any result. */
export function changingColumns(record: Changing): Omit<Prisma.GameCreateInput, FixedColumn> {
  const { game, changedAt } = record;
  const { clock, outcome } = game;
  return {
    moves: storeMoves(game.history.moves),
    offers: JSON.stringify(game.offers),
    whiteLines: storeLines(game.lines.white),
    blackLines: storeLines(game.lines.black),
    awaitingId: awaitedPlayer(game)?.id ?? null,
    ...(outcome && {
      activeChannelId: null,
      reason: outcome.reason,
      winner: outcome.winner ?? null,
      resultOwedAt: changedAt + GRACE,
    }),
    whiteLeft: clock.remaining.white,
    blackLeft: clock.remaining.black,
    turnStartedAt: clock.turnStartedAt,
    isClockHeld: clock.isHeld,
    clockTimes: clock.afterPly.join(' '),
    reminded: clock.reminded,
    berserk: clock.berserk?.join(' '),
    dueAt: dueAt(game) ?? null,
    whiteAwayUntil: clock.away.white ?? null,
    blackAwayUntil: clock.away.black ?? null,
    version: record.version,
    positionVersion: record.positionVersion,
    notice: JSON.stringify(record.notice),
    noticeVersion: record.noticeVersion,
    moderatorId: ('moderator' in record.notice && record.notice.moderator?.id) || null,
    boardOwedAt: record.isBoardOwed ? changedAt + GRACE : null,
    changedAt,
  };
}

/** The columns that start a waiting clock. None, if it is not waiting. */
export function clockStartColumns({ game, version }: GameRecord, now: number): Columns<'Game'> {
  if (!isClockWaiting(game)) return {};
  const due = dueAt({ ...game, clock: release(game.clock, now) });
  return { isClockHeld: false, turnStartedAt: now, dueAt: due, version: version + 1 };
}

export function newRow(game: Game, venue: Venue, now: number): Prisma.GameCreateManyInput {
  const { white, black } = game.players;
  const first = { version: 1, positionVersion: 1, noticeVersion: 1 };
  return {
    ...changingColumns({ ...first, game, notice: { kind: 'start' }, isBoardOwed: true, changedAt: now }),
    ...venue,
    shardKey: shardKeyOf(venue.guildId),
    activeChannelId: venue.channelId,
    whiteId: white.id,
    whiteName: white.name,
    blackId: black.id,
    blackName: black.name,
    variant: game.variant,
    isMandatory: game.isMandatory,
    event: game.event && JSON.stringify(game.event),
    startFen: storeStart(game.history.start),
    timeControl: makeTimeControl(game.clock.control),
    startedAt: now,
  };
}
