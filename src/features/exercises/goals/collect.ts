import { opposite } from '../../../chess/color.js';
import type { History, Ply } from '../../../chess/history.js';
import { type Move, plainMove } from '../../../chess/move.js';
import { makeEpd } from '../../../chess/notation/fen.js';
import type { Position } from '../../../chess/position.js';
import { attackersOf } from '../../../chess/tactics/safety.js';
import { afterStep } from '../../../chess/tree/step.js';
import type { Collect } from '../exercise.js';
import { type Outcome, type Why, wrong } from '../outcome.js';

export function collectStep(goal: Collect, tried: History): Outcome {
  const { position } = tried;
  const why = whyNot(goal, tried.lastPly!, position);
  if (why) return wrong(why);
  if (isCollected(position)) return { kind: 'solved', board: tried };
  // Only a pawn's move or a capture cannot be undone.
  const isStranded = position.halfmoves === 0 && !shortestRoute(goal, position);
  return isStranded ? wrong({ code: 'stranded' }) : { kind: 'right', board: tried };
}

/** By a breadth-first search, which is small with the few pieces of a lesson. Undefined if there is no way. */
export function shortestRoute(goal: Collect, from: Position): Move[] | undefined {
  const seen = new Set([makeEpd(from)]);
  const routes = [{ before: from, moves: [] as Move[] }];
  for (const { before, moves } of routes) {
    for (const move of before.legalMoves()) {
      const after = before.play(move);
      const key = makeEpd(after);
      if (seen.has(key) || whyNot(goal, { before, move }, after)) continue;
      if (isCollected(after)) return [...moves, move];
      seen.add(key);
      routes.push({ before: after, moves: [...moves, move] });
    }
  }
  return undefined;
}

function isCollected({ board, turn, extras }: Position): boolean {
  return extras.stars?.length === 0 && board.pieces(opposite(turn)).length === 0;
}

function whyNot({ rule }: Collect, { before, move }: Ply, after: Position): Why | undefined {
  const stars = before.extras.stars ?? [];
  if (rule === 'direct' && !stars.includes(move.to)) {
    const star = before.legalMoves().find(({ to }) => stars.includes(to))?.to;
    return star === undefined ? { code: 'stranded' } : { code: 'missed-star', star };
  }
  if (rule === 'pawns' && move.promotion) return { code: 'stranded' };
  const reply = rule === 'guarded' ? captureIn(after) : undefined;
  return reply && { code: 'taken', reply };
}

/** What the side that never moves could take, if it did. */
function captureIn(position: Position): Ply | undefined {
  const { board, turn } = position;
  for (const own of board.pieces(turn)) {
    const [attacker] = attackersOf(board, own);
    if (attacker)
      return { before: afterStep(position, 'pass'), move: plainMove(attacker.square, own.square) };
  }
  return undefined;
}
