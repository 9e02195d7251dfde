import type { History } from '../../../chess/history.js';
import { sameMove } from '../../../chess/move.js';
import type { Line } from '../exercise.js';
import { type Outcome, wrong } from '../outcome.js';

/** `tried` is the line so far and the solver's move. Any move that wins at once is right. */
export function lineStep({ line, end, branches = [], byHeart }: Line, tried: History): Outcome {
  const { before, move } = tried.lastPly!;
  const ply = tried.length - 1;
  const wanted = line.moves[ply]!;
  if (tried.position.end()?.winner === before.turn) return { kind: 'solved', board: tried };
  if (sameMove(move, wanted))
    return tried.length === end
      ? { kind: 'solved', board: tried }
      : { kind: 'right', board: line.upTo(ply + 2) };
  if (branches.some((branch) => sameMove(branch.move, move) && branch.before.repeats(before)))
    return { kind: 'solved', board: tried };
  return wrong(
    byHeart
      ? { code: 'forgotten', wanted: { before, move: wanted }, comment: byHeart.comments[ply] ?? '' }
      : { code: 'off-the-line' },
  );
}
