import { type ByColor, byColor, type Color } from '../chess/color.js';
import type { Move } from '../chess/move.js';
import { restoreHistory, restoreMove, storeMoves, storeStart } from '../chess/notation/stored-history.js';
import type { Game as GameRow, Prisma } from '../db/generated/sqlite/client.js';
import type { Columns } from '../db/plain-sql.js';
import type { Notice, Step } from '../game/action.js';
import { type Clock, oddsIn, release } from '../game/clock.js';
import { awaitedPlayer, dueAt, type Game, isClockWaiting, turnOf } from '../game/game.js';
import type { Outcome } from '../game/outcome.js';
import { type Seat, seatOf } from '../game/seat.js';
import { makeTimeControl, parseTimeControl } from '../game/time-control.js';
import { unwrap } from '../support/result.js';
import { shardKeyOf } from '../support/shards.js';
import { AT_ONCE, SECOND } from '../support/time.js';
import type { AtOutlet, Outlet, Seating, Venue } from './outlets.js';
import { boardColumns, outletsOf, playsAt, seatingColumns, slotOf } from './outlets.js';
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

/** A stored game at one of its outlets, with what the schema says of each field. */
export interface GameRecord extends AtOutlet {
  readonly id: number;
  readonly game: Game;
  readonly isRated: boolean;
  readonly notice: Notice;
  readonly version: number;
  readonly positionVersion: number;
  readonly noticeVersion: number;
  readonly isResultOwed: boolean;
  readonly wasHelped: boolean;
  /** The move that has been hinted at in this position. */
  readonly hint: Move | undefined;

  readonly startedAt: number;
  readonly changedAt: number;
}

/** A position in which a game awaits the computer, and who sits opposite. */
export interface AwaitedTurn {
  readonly id: number;
  readonly version: number;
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
  const { id, version, positionVersion, noticeVersion } = row;
  return {
    ...outletsOf(row),
    id,
    version,
    positionVersion,
    noticeVersion,
    game,
    notice: parseNotice(row.notice),
    isRated: row.isRated,
    isResultOwed: row.resultOwedAt !== null,
    wasHelped: row.wasHelped === true,
    hint: row.hintMove && row.hintVersion === positionVersion ? restoreMove(row.hintMove) : undefined,

    startedAt: Number(row.startedAt),
    changedAt: Number(row.changedAt),
  };
}

export function clockOf(row: GameRow): Clock {
  return {
    control: unwrap(parseTimeControl(row.timeControl)),
    ...(row.event !== null && oddsIn(parseEventTag(row.event))),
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

/**
 * The server in which the side to move plays. Its process runs the clock, since that alone knows whether the player
 * can reach the bot. So the home of a game whose players are apart changes with each move.
 */
export function homeOf(record: Pick<GameRecord, 'game' | 'guildId' | 'facing'>): string {
  return record.facing?.side === turnOf(record.game) ? record.facing.guildId : record.guildId;
}

/** What has happened to the clock or the place of the side to move is no news at the other side's outlet. */
const NEWS_FOR_THE_MOVER: readonly Notice['kind'][] = ['reminder', 'resumed', 'displaced', 'revived'];

export function isNewsAt(outlet: Outlet, { game, notice }: Step): boolean {
  return playsAt(outlet, turnOf(game)) || !NEWS_FOR_THE_MOVER.includes(notice.kind);
}

/** A step that `isSilent` owes no new board. */
export function advance(
  record: GameRecord,
  { game, notice }: Step,
  now: number,
  isSilent = false,
): GameRecord {
  const version = record.version + 1;
  const { facing } = record;
  const owes = (outlet: Outlet): boolean => {
    if (isSilent) return outlet.isBoardOwed;
    return facing
      ? outlet.isBoardOwed || isNewsAt(outlet, { game, notice })
      : game.outcome?.reason !== 'abandoned';
  };
  return {
    ...record,
    game,
    notice,
    version,
    noticeVersion: version,
    positionVersion: game.history === record.game.history ? record.positionVersion : version,
    isResultOwed: game.outcome !== undefined,
    wasHelped: record.wasHelped || notice.kind === 'taken-back',
    hint: game.history === record.game.history ? record.hint : undefined,
    isBoardOwed: owes(record),
    facing: facing && { ...facing, isBoardOwed: owes(facing) },
    changedAt: now,
  };
}

type Changing = Pick<
  GameRecord,
  'game' | 'notice' | 'version' | 'positionVersion' | 'noticeVersion' | 'changedAt' | keyof AtOutlet
>;
type FixedColumn =
  | keyof Venue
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
  const { game, changedAt, facing } = record;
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
    ...(record.notice.kind === 'taken-back' && { wasHelped: true }),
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
    shardKey: shardKeyOf(homeOf(record)),
    [boardColumns(slotOf(record)).owedAt]: record.isBoardOwed ? changedAt + GRACE : null,
    // No interaction is answered there, and it may be another process's.
    ...(facing && { [boardColumns(slotOf(facing)).owedAt]: facing.isBoardOwed ? AT_ONCE : null }),
    changedAt,
  };
}

/** The columns that start a waiting clock. None, if it is not waiting. */
export function clockStartColumns({ game, version }: GameRecord, now: number): Columns<'Game'> {
  if (!isClockWaiting(game)) return {};
  const due = dueAt({ ...game, clock: release(game.clock, now) });
  return { isClockHeld: false, turnStartedAt: now, dueAt: due, version: version + 1 };
}

export function newRow(
  game: Game,
  seating: Seating,
  now: number,
  isPaired?: boolean,
): Prisma.GameCreateManyInput {
  const { white, black } = game.players;
  const first = { version: 1, positionVersion: 1, noticeVersion: 1, changedAt: now };
  const unshown = (venue: Venue, side?: Color): Outlet => ({
    ...venue,
    side,
    isBoardOwed: true,
    boardMessageId: null,
  });
  const columns = seatingColumns(seating);
  const outlets =
    'white' in seating
      ? { ...unshown(seating.white, 'white'), facing: unshown(seating.black, 'black') }
      : { ...unshown(seating), facing: undefined };
  return {
    ...changingColumns({
      ...first,
      ...outlets,
      clubId: columns.guildId,
      game,
      notice: { kind: 'start', isPaired },
    }),
    ...columns,
    // Either may be answered with its board.
    ...(outlets.facing && { blackBoardOwedAt: now + GRACE }),
    activeChannelId: columns.channelId,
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
