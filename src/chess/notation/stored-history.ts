import { unwrap } from '../../support/result.js';
import { History } from '../history.js';
import { pseudoLegalMoves } from '../legal-moves.js';
import type { Move } from '../move.js';
import type { Position } from '../position.js';
import { squareName } from '../square.js';
import { makeFen, parseFen } from './fen.js';
import { makeCoordinates, parseCoordinates } from './uci.js';

/** A history as two strings, for a database row or another thread. */
export interface StoredHistory {
  readonly startFen: string;
  readonly moves: string;
}

export function storeHistory({ start, moves }: History): StoredHistory {
  return { startFen: makeFen(start), moves: storeMoves(moves) };
}

/** FEN that keeps an en passant square which only a pin makes useless, so that a refusal can name the pin. */
export function storeStart(start: Position): string {
  const { enPassant } = start;
  const canBeTaken = pseudoLegalMoves(start).some((move) => move.to === enPassant && start.capturedBy(move));
  const fields = makeFen(start).split(' ');
  return (canBeTaken ? fields.with(3, squareName(enPassant!)) : fields).join(' ');
}

export function storeMoves(moves: readonly Move[]): string {
  return moves.map(makeCoordinates).join(' ');
}

/** For text that `storeHistory` wrote: the moves are not checked again. */
export function restoreHistory({ startFen, moves }: StoredHistory): History {
  return History.from(unwrap(parseFen(startFen)), moves === '' ? [] : moves.split(' ').map(restoreMove));
}

export function restoreMove(text: string): Move {
  const move = parseCoordinates(text);
  if (!move) throw new Error(`A stored move cannot be read: ${text}`);
  return move;
}
