// When a move that is not the solution's is right too, for every kind of exercise.

import type { Color } from '../../chess/color.js';
import type { Ply } from '../../chess/history.js';
import { sameMove } from '../../chess/move.js';
import type { Position } from '../../chess/position.js';
import { INACCURACY, type Score, valueFor, winningChances } from '../../engine/score.js';
import type { Line } from './exercise.js';

/** In centipawns. In a decided game the winning chances hardly move, even for a piece or a mate. */
const PAWN = 100;

/** Of the position after a move. Undefined if the engine did not give one. */
interface Scores {
  readonly tried: Score | undefined;
  /** By the same search, since those of different depths disagree. */
  readonly solution: () => Promise<Score | undefined>;
}

/** Whether a move, in place of the line's after `plies`, does as well. Undefined if there was no score to tell by. */
export async function isAlternative(
  goal: Line,
  plies: number,
  { before, move }: Ply,
  scores: Scores,
): Promise<boolean | undefined> {
  const { mistake } = goal;
  if (mistake && sameMove(move, mistake.move)) return false;
  const mateIn = mistake ? mistake.mateIn : mateInLine(goal, plies);
  if (!scores.tried)
    return mistake ? undefined : mateIn !== undefined && matesAsSoon(before.play(move), mateIn);
  if (mateIn !== undefined)
    return 'mate' in scores.tried && scores.tried.winner === before.turn && scores.tried.mate < mateIn;
  if (!mistake) return false;
  const best = await scores.solution();
  return best && isAsGood(before.turn, scores.tried, best);
}

/** Without the engine, the rules can tell only of a short mate. `mateIn` counts the move that was just made. */
function matesAsSoon(position: Position, mateIn: number): boolean | undefined {
  if (mateIn > 2) return undefined;
  const after = (one: Position): Position[] => one.legalMoves().map((move) => one.play(move));
  const canWin = (one: Position): boolean =>
    !one.end() && after(one).some((last) => last.end()?.winner === one.turn);
  return mateIn === 2 && !position.end() && after(position).every(canWin);
}

/** In moves, with the one that is due. */
function mateInLine({ line, end }: Line, plies: number): number | undefined {
  return line.positions[end]!.end()?.winner === line.positions[plies]!.turn
    ? Math.ceil((end - plies) / 2)
    : undefined;
}

function isAsGood(mover: Color, score: Score, best: Score): boolean {
  const [reached, wanted] = [valueFor(mover, score), valueFor(mover, best)];
  return wanted - reached < PAWN && winningChances(wanted) - winningChances(reached) < INACCURACY;
}
