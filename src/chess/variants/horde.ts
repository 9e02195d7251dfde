import { type Color, homeRow } from '../color.js';
import { pieceOf } from '../pieces/index.js';
import type { Position } from '../position.js';
import { kingCountFault, type SetupFault, strayPawnFault } from '../setup.js';
import { rowOf } from '../square.js';
import { canHordeMate } from './horde-material.js';
import { type End, Rules } from './rules.js';

/** White has a crowd of pawns and no king, and Black must take them all. */
export class Horde extends Rules {
  readonly name = 'horde';
  override readonly startFen = 'rnbqkbnr/pppppppp/8/1PP2PP1/PPPPPPPP/PPPPPPPP/PPPPPPPP/PPPPPPPP w kq - 0 1';
  override readonly countsMaterial = false;

  override isRoyal(color: Color): boolean {
    return color === 'black';
  }

  override goal({ board }: Position): End | undefined {
    return board.nextOf('white', 0) < 0 ? { reason: 'horde-taken', winner: 'black' } : undefined;
  }

  override hasWinningMaterial({ board }: Position, color: Color): boolean {
    return color === 'black' || canHordeMate(board);
  }

  /** Whatever Black plays, White is stalemated. */
  override isLocked(position: Position): boolean {
    return (
      position.turn === 'black' &&
      position.legalMoves().every((move) => position.play(move).end()?.reason === 'stalemate')
    );
  }

  override armyFault({ board }: Position): SetupFault | undefined {
    if (board.squaresOf(pieceOf('white', 'king')).length > 0) return { code: 'king-in-horde' };
    const pastTheHordesRear = board
      .pieces()
      .filter(({ piece, square }) => piece.color === 'black' || rowOf(square) !== homeRow('white'));
    return kingCountFault(board, ['black']) ?? strayPawnFault(pastTheHordesRear);
  }
}
