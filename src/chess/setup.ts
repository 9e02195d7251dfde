import type { ReadonlyBoard } from './board.js';
import { COLORS, type Color, homeRow, opposite } from './color.js';
import { directionBetween, JUMPS, reverse } from './geometry.js';
import { pieceOf } from './pieces/index.js';
import { rowOf, type Square } from './square.js';
import { threatsTo } from './threats.js';

/** The parts of a position, not yet checked. */
export interface Setup {
  readonly board: ReadonlyBoard;
  readonly turn: Color;
  /** The rooks that may still castle. */
  readonly castlingRooks: readonly Square[];
  /** The square that a pawn has just passed over, whether or not it can be taken. */
  readonly enPassant: Square | undefined;
  /** Plies since the last capture or pawn move. */
  readonly halfmoves: number;
  readonly fullmoves: number;
}

export type SetupFault =
  | { readonly code: 'king-count'; readonly color: Color; readonly count: number }
  | { readonly code: 'pawn-on-edge' | 'false-en-passant'; readonly square: Square }
  | { readonly code: 'false-castling' | 'waiting-side-in-check' | 'impossible-check'; readonly color: Color };

/** Any amount of material is allowed: people set up positions for fun. */
export function findSetupFault(setup: Setup): SetupFault | undefined {
  const { board, turn, enPassant } = setup;
  for (const color of COLORS) {
    const count = board.squaresOf(pieceOf(color, 'king')).length;
    if (count !== 1) return { code: 'king-count', color, count };
  }
  const stray = board.pieces().find(({ piece, square }) => piece.role === 'pawn' && rowOf(square) % 7 === 0);
  if (stray) return { code: 'pawn-on-edge', square: stray.square };

  const miscastled = COLORS.find((color) => !canHoldCastlingRights(setup, color));
  if (miscastled) return { code: 'false-castling', color: miscastled };
  if (enPassant !== undefined && !followsDoubleStep(setup, enPassant)) {
    return { code: 'false-en-passant', square: enPassant };
  }
  if (checkers(board, opposite(turn)).length > 0)
    return { code: 'waiting-side-in-check', color: opposite(turn) };
  return isPossibleCheck(board, turn) ? undefined : { code: 'impossible-check', color: turn };
}

function kingOf(board: ReadonlyBoard, color: Color): Square {
  return board.squaresOf(pieceOf(color, 'king'))[0]!;
}

function checkers(board: ReadonlyBoard, color: Color): readonly Square[] {
  return threatsTo(board, kingOf(board, color), color).attackers;
}

function canHoldCastlingRights({ board, castlingRooks }: Setup, color: Color): boolean {
  const king = kingOf(board, color);
  const rooks = castlingRooks.filter((rook) => rowOf(rook) === homeRow(color));
  const sides = new Set(rooks.map((rook) => rook > king));
  return (
    sides.size === rooks.length &&
    rooks.every((rook) => rowOf(rook) === rowOf(king) && board.at(rook) === pieceOf(color, 'rook'))
  );
}

function followsDoubleStep({ board, turn }: Setup, skipped: Square): boolean {
  const step = turn === 'white' ? 8 : -8;
  return (
    rowOf(skipped) === (turn === 'white' ? 2 : 5) &&
    board.at(skipped + step) === pieceOf(opposite(turn), 'pawn') &&
    !board.at(skipped) &&
    !board.at(skipped - step)
  );
}

/** One move gives two checks at most, and never from both ends of one line. */
function isPossibleCheck(board: ReadonlyBoard, color: Color): boolean {
  const king = kingOf(board, color);
  const [first, second, third] = checkers(board, color).map((square) => directionBetween(king, square));
  if (first === undefined || second === undefined) return true;
  return (
    third === undefined && second !== reverse(first) && !(JUMPS.includes(first) && JUMPS.includes(second))
  );
}
