import type { History } from '../history.js';
import { materialBalance } from '../material.js';
import { victimAt } from './captures.js';
import { isDefended, worth } from './safety.js';
import type { HangingPiece } from './tactic.js';

/** Only the winner's first move counts: what falls later was won by something else. */
export function hangingPieceAt(line: History, ply: number): HangingPiece | undefined {
  const target = victimAt(line, ply);
  const { board, turn } = line.positions[ply]!;
  if (ply > 1 || !target || target.piece.role === 'pawn' || isDefended(board, target)) return undefined;

  const traded = victimAt(line, ply - 1);
  if (traded?.square === target.square && worth(traded) >= worth(target)) return undefined;

  const [taken, later] = [line.positions[ply + 1]!, line.positions[ply + 3]];
  const isGivenBack = later && materialBalance(later.board, turn) < materialBalance(taken.board, turn);
  return isGivenBack ? undefined : { theme: 'hangingPiece', ply, target };
}
