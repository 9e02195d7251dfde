import type { History } from '../history.js';
import { isDefended, isEnPrise, pieceOn, targetsOf, worth } from './safety.js';
import type { Fork } from './tactic.js';

/** A piece lands safely and threatens two others, pawns aside. The line must go on, to show that it matters. */
export function forkAt(line: History, ply: number): Fork | undefined {
  const move = line.moves[ply]!;
  if (ply + 2 >= line.length || line.positions[ply]!.mover(move).role === 'king') return undefined;
  const { board } = line.positions[ply + 1]!;
  const attacker = pieceOn(board, move.to);
  if (isEnPrise(board, attacker)) return undefined;

  const targets = targetsOf(board, attacker)
    .filter((target) => {
      if (target.piece.role === 'pawn') return false;
      const hitsBack = targetsOf(board, target).some(({ square }) => square === attacker.square);
      return worth(target) > worth(attacker) || !(hitsBack || isDefended(board, target));
    })
    .sort((a, b) => worth(b) - worth(a));
  return targets.length > 1 ? { theme: 'fork', ply, attacker, targets } : undefined;
}
