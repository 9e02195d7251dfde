import { type BoardEnding, boardEnding, drawClaim } from '../../../chess/ending.js';
import type { History, Ply } from '../../../chess/history.js';
import type { Move } from '../../../chess/move.js';
import { type Score, valueFor } from '../../../engine/score.js';
import { type Exercise, movesMade, type PlayOut, solverOf } from '../exercise.js';
import { type Outcome, wrong } from '../outcome.js';

/** The least that the solver must keep, in centipawns. It is low, as a short search must not refuse a move that is sound. */
export const ENOUGH: Record<PlayOut['aim'], number> = { mate: 50, promote: 50, draw: -450 };

export function playOutStep(goal: PlayOut, tried: History): Outcome {
  // Where the last piece has to be taken, the engine's answer shows why it is a draw.
  const ending = boardEnding(tried);
  return (
    (ending?.reason === 'dead-position' ? undefined : ended(goal, tried, ending)) ?? { kind: 'unanswered' }
  );
}

/** What a move comes to once the engine has answered it. One that throws the goal away is wrong at once. */
export function answered(
  exercise: Exercise<PlayOut>,
  tried: History,
  { score, move }: { score: Score; move: Move },
): Outcome {
  const { aim, moves, keepsPieces } = exercise.goal;
  const board = tried.play(move);
  const reply = board.lastPly!;
  const end = ended(exercise.goal, board, boardEnding(board), reply);
  if (end) return end;
  if (keepsPieces && tried.position.isCapture(move)) return wrong({ code: 'taken', reply });
  if (valueFor(solverOf(exercise), score) < ENOUGH[aim])
    return wrong({ code: aim === 'draw' ? 'draw-gone' : 'win-gone', reply });
  if (aim === 'promote' && tried.lastPly!.move.promotion) return { kind: 'solved', board: tried };
  if (movesMade(exercise, tried) < moves) return { kind: 'right', board };
  return aim === 'draw' ? { kind: 'solved', board } : wrong({ code: 'out-of-moves', moves });
}

/** Whoever gains by a draw is taken to claim it. `reply` is given if the last move was the engine's. */
function ended(
  { aim }: PlayOut,
  board: History,
  ending: BoardEnding | undefined,
  reply?: Ply,
): Outcome | undefined {
  const reason = ending?.reason ?? drawClaim(board);
  if (!reason) return undefined;
  if (ending?.winner) return reply ? wrong({ code: 'mated', reply }) : { kind: 'solved', board };
  return aim === 'draw'
    ? { kind: 'solved', board }
    : wrong({ code: 'drawn', reason, ...(reply && { reply }) });
}
