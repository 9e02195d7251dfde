// Which positions would tell a player something about a game that is being played.
import { homeRow } from '../chess/color.js';
import type { History } from '../chess/history.js';
import { isWithin, type Layout, layoutOf, pieceCount } from '../chess/likeness.js';
import type { Position } from '../chess/position.js';
import { rowOf, SQUARES } from '../chess/square.js';
import { STANDARD_START, usualStart } from '../chess/variant.js';

/** It says no more of the game, which may be in a channel that the member cannot see. */
export interface LiveGameRefusal {
  readonly code: 'live-game-help';
  readonly whose: 'own' | 'server';
}

/** Which positions of a line the engine's answer tells about. One on a candidate line judges the moves that led to it. */
export type Asked = 'last' | 'candidate-line' | 'every';

/** What is kept from the engine while a game lasts. */
export interface Guarded {
  /** The latest positions, each with the number of pieces by which another must differ to be let through. */
  readonly recent: readonly { readonly layout: Layout; readonly margin: number }[];
  /** Those, and the earlier ones. None may be set up as it is. */
  readonly all: ReadonlySet<Layout>;
}

export type IsTheory = (position: Position) => boolean;

const RECENT_PLIES = 8;
const CANDIDATE_PLIES = 12;
const OPEN_PLIES = { most: 10, pastTheory: 4 };
/** Until here, unrelated games often differ by only a few pieces. */
const ALIKE_UNTIL_PLY = 20;
const MARGIN_WHILE_ALIKE = 2;

export function guardedOf(history: History, isTheory: IsTheory): Guarded {
  const isFromUsualStart = isUsualStart(history.start);
  const first = isFromUsualStart ? lastOpenPly(history, isTheory) + 1 : 0;
  const isFromOpening = isFromUsualStart || isTheory(history.start);
  const positions = history.positions.slice(first).map(({ board }, index) => {
    const layout = layoutOf(board);
    const isEarly = isFromOpening && first + index < ALIKE_UNTIL_PLY;
    return { layout, margin: isEarly ? MARGIN_WHILE_ALIKE : marginFor(pieceCount(layout)) };
  });
  return { recent: positions.slice(-RECENT_PLIES), all: new Set(positions.map(({ layout }) => layout)) };
}

/** The start, and those that the answer tells about. */
export function pliesToCheck({ length, positions }: History, asked: Asked): number[] {
  const reach = { last: 0, 'candidate-line': CANDIDATE_PLIES, every: length }[asked];
  return [...positions.keys()].filter((ply) => ply === 0 || ply >= length - reach);
}

/** `disguises` are those of one position. `isSetUp` is for a position that was given, and not reached by moves. */
export function givesAway({ recent, all }: Guarded, disguises: readonly Layout[], isSetUp: boolean): boolean {
  return disguises.some(
    (asked) =>
      (isSetUp && all.has(asked)) || recent.some(({ layout, margin }) => isWithin(margin, layout, asked)),
  );
}

/** Whether anyone may study the last position of this line, whatever is being played. */
export function isCommonOpening(line: History, isTheory: IsTheory): boolean {
  if (isTheory(line.position) || isUsualStart(line.position)) return true;
  return isUsualStart(line.start) && line.length <= lastOpenPly(line, isTheory);
}

function lastOpenPly({ positions }: History, isTheory: IsTheory): number {
  const lastTheory = Math.max(0, positions.slice(0, OPEN_PLIES.most + 1).findLastIndex(isTheory));
  return Math.min(lastTheory + OPEN_PLIES.pastTheory, OPEN_PLIES.most);
}

/** A variant's own start, or a shuffle of the standard home ranks as in Chess960. */
function isUsualStart({ rules, board }: Position): boolean {
  if (board.equals(usualStart(rules).board)) return true;
  return SQUARES.every((square) => {
    const [piece, usual] = [board.at(square), STANDARD_START.board.at(square)];
    const isHome = usual && rowOf(square) === homeRow(usual.color);
    // Flipping the row bits gives the square opposite.
    return isHome
      ? piece?.color === usual.color && piece.role === board.at(square ^ 56)?.role
      : piece === usual;
  });
}

/** The fewer the pieces, the more each one changes a position. */
function marginFor(pieces: number): number {
  return pieces >= 20 ? 4 : pieces >= 12 ? 3 : pieces >= 6 ? 2 : 1;
}
