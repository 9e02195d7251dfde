// What a line wins. An engine's line may stop in the middle of an exchange, or run on long after the point.
import type { Color } from '../color.js';
import type { History } from '../history.js';
import { materialBalance, POINTS } from '../material.js';
import type { Move } from '../move.js';
import type { Position } from '../position.js';
import { victimAt } from './captures.js';

/** A line that ends where material has been won for good. */
export interface Gain {
  readonly line: History;
  /** In pawns. */
  readonly points: number;
}

/** In plies. Further on, a short search's line is a guess. */
const HORIZON = 8;
/** In plies: how long a gain must last. */
const AFTERMATH = 6;
const LONGEST_EXCHANGE = 6;

/** The shortest start of `line` that makes the most of its gain over `base`, for the side that moves first. */
export function gainIn(line: History, base: Position): Gain | undefined {
  const winner = line.start.turn;
  const before = materialBalance(base.board, winner);
  const gains: Gain[] = [];
  for (let plies = 1; plies <= Math.min(line.length, HORIZON); plies++) {
    const points = materialBalance(line.positions[plies]!.board, winner) - before;
    if (points < 1 || !endsExchange(line, plies)) continue;
    // Whoever wins a piece can spare a pawn.
    const slack = points >= 3 ? 1 : 0;
    if (lastingBalance(line, plies) - before >= points - slack)
      gains.push({ line: line.upTo(plies), points });
  }
  const most = Math.max(...gains.map(({ points }) => points));
  return gains.find(({ points }) => points >= (most >= 6 ? 3 : Math.min(most, 2)));
}

/** A little material that changes hands after quiet moves is an accident of the line, or a sacrifice. */
export function isDirect({ line, points }: Gain): boolean {
  const isForcing = victimAt(line, 0) !== undefined || line.positions[1]!.isCheck();
  if (points === 1) return isForcing && line.length <= 3;
  return points >= 3 || isForcing || line.length <= 4;
}

/** Whether the loser takes a piece with a dearer one, and loses that. A short search may do so where it need not. */
export function hasDesperado({ line }: Gain): boolean {
  return line.moves.some(({ to }, ply) => {
    const [won, lost] = [victimAt(line, ply), victimAt(line, ply + 1)];
    return ply % 2 === 1 && won && lost?.square === to && POINTS[lost.piece.role] > POINTS[won.piece.role];
  });
}

/** The pawns that `color` has won over `base`, or lost if negative, once the first `plies` and their exchanges are over. */
export function changeAfter(line: History, plies: number, base: Position, color: Color): number {
  const reached = line.positions[Math.min(line.length, plies)]!;
  return settledBalance(reached, color) - materialBalance(base.board, color);
}

function endsExchange(line: History, plies: number): boolean {
  const [last, next] = [line.moves[plies - 1]!, line.moves[plies]];
  const isForceful = victimAt(line, plies - 1) !== undefined || last.promotion !== undefined;
  if (!isForceful || next?.to === last.to) return false;
  const isWinners = plies % 2 === 1;
  // The loser may take back, or get what they can elsewhere.
  return isWinners || line.moves[plies - 2]!.to === last.to || victimAt(line, plies - 2) !== undefined;
}

/** The least that the first mover is ahead in the plies that follow, each time that it has had its answer. */
function lastingBalance(line: History, from: number): number {
  const winner = line.start.turn;
  const balances = line.positions
    .slice(from + 1, from + AFTERMATH + 1)
    .filter(({ turn }) => turn !== winner)
    .map(({ board }) => materialBalance(board, winner));
  if (line.length < from + AFTERMATH) balances.push(settledBalance(line.position, winner));
  return Math.min(...balances);
}

/** The balance for `color` once both sides have made the captures that pay. */
export function settledBalance(position: Position, color: Color): number {
  const toCome = bestCaptures(position, LONGEST_EXCHANGE, -Infinity, Infinity);
  return materialBalance(position.board, color) + (position.turn === color ? toCome : -toCome);
}

/** What the side to move can win by captures and promotions alone, searched between `floor` and `ceiling`. */
function bestCaptures(position: Position, depth: number, floor: number, ceiling: number): number {
  let best = Math.max(0, floor);
  if (depth === 0) return best;
  const captures = position
    .legalMoves()
    .map((move) => ({ move, points: pointsOf(position, move) }))
    .sort((a, b) => b.points - a.points);
  for (const { move, points } of captures) {
    if (best >= ceiling || points <= best) break;
    const answer = bestCaptures(position.play(move), depth - 1, points - ceiling, points - best);
    best = Math.max(best, points - answer);
  }
  return best;
}

function pointsOf(position: Position, move: Move): number {
  const victim = position.capturedBy(move);
  return (victim ? POINTS[victim.role] : 0) + (move.promotion ? POINTS[move.promotion] - POINTS.pawn : 0);
}
