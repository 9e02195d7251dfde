import type { Board, ReadonlyBoard } from '../board.js';
import { type Color, homeRow } from '../color.js';
import { DIAGONALS, STRAIGHTS } from '../geometry.js';
import { type Move, plainMove } from '../move.js';
import type { MoveList } from '../move-list.js';
import { rowOf, type Square, squareAt } from '../square.js';
import type { Surroundings } from './piece.js';
import { SteppingPiece } from './stepping-piece.js';

export type CastlingSide = 'kingside' | 'queenside';

export function castlingSide(king: Square, rook: Square): CastlingSide {
  return rook > king ? 'kingside' : 'queenside';
}

/** Wherever they start, the king and rook land as they do in standard chess. */
export function castlingTargets(king: Square, rook: Square): { king: Square; rook: Square } {
  const kingside = rook > king;
  return { king: squareAt(rowOf(king), kingside ? 6 : 2), rook: squareAt(rowOf(king), kingside ? 5 : 3) };
}

/** The first third piece that stands where the king or the rook would pass or land. */
export function castlingBlocker(board: ReadonlyBoard, king: Square, rook: Square): Square | undefined {
  const targets = castlingTargets(king, rook);
  const last = Math.max(king, rook, targets.king, targets.rook);
  for (let square = Math.min(king, rook, targets.king, targets.rook); square <= last; square++) {
    if (square !== king && square !== rook && board.at(square)) return square;
  }
  return undefined;
}

export class King extends SteppingPiece {
  constructor(color: Color) {
    super(color, 'king', [...STRAIGHTS, ...DIAGONALS]);
  }

  override addMoves(surroundings: Surroundings, from: Square, moves: MoveList): void {
    super.addMoves(surroundings, from, moves);
    const { board, castlingRooks } = surroundings;
    for (let index = 0; index < castlingRooks.length; index++) {
      const rook = castlingRooks[index]!;
      if (rowOf(rook) !== homeRow(this.color)) continue;
      if (castlingBlocker(board, from, rook) === undefined) moves.push(plainMove(from, rook));
    }
  }

  override carryOut(board: Board, move: Move): Square {
    const rook = board.at(move.to);
    if (rook?.color !== this.color) return super.carryOut(board, move);
    const targets = castlingTargets(move.from, move.to);
    board.remove(move.from);
    board.remove(move.to);
    board.put(targets.king, this);
    board.put(targets.rook, rook);
    return targets.king;
  }
}
