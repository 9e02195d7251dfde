import type { PlacedPiece, ReadonlyBoard } from './board.js';
import { COLORS, type Color, homeRow, opposite } from './color.js';
import type { Extras } from './extras.js';
import { directionBetween, JUMPS, reverse } from './geometry.js';
import { pieceOf } from './pieces/index.js';
import type { Position } from './position.js';
import { rowOf, type Square } from './square.js';
import type { Rules } from './variants/rules.js';

/** The parts of a position, not yet checked. */
export interface Setup {
  readonly rules: Rules;
  readonly board: ReadonlyBoard;
  readonly extras: Extras;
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
  | { readonly code: 'king-in-horde' | 'overfull-pockets' }
  | { readonly code: 'ended-earlier'; readonly winner: Color }
  | {
      readonly code: 'pawn-on-edge' | 'pawn-in-race' | 'never-promoted' | 'false-en-passant';
      readonly square: Square;
    }
  | {
      readonly code: 'false-castling' | 'waiting-side-in-check' | 'impossible-check' | 'check-in-race';
      readonly color: Color;
    };

/** Any amount of material is allowed: people set up positions for fun. */
export function findSetupFault(position: Position): SetupFault | undefined {
  const { rules } = position;
  return rules.armyFault(position) ?? rightsFault(position) ?? rules.lastMoveFault(position);
}

/** Each of these sides needs exactly one. */
export function kingCountFault(board: ReadonlyBoard, colors: readonly Color[]): SetupFault | undefined {
  for (const color of colors) {
    const count = board.squaresOf(pieceOf(color, 'king')).length;
    if (count !== 1) return { code: 'king-count', color, count };
  }
  return undefined;
}

export function strayPawnFault(pieces: readonly PlacedPiece[]): SetupFault | undefined {
  const stray = pieces.find(({ piece, square }) => piece.role === 'pawn' && rowOf(square) % 7 === 0);
  return stray && { code: 'pawn-on-edge', square: stray.square };
}

export function waitingCheckFault(position: Position): SetupFault | undefined {
  const color = opposite(position.turn);
  return position.attackersOfKing(color).length > 0 ? { code: 'waiting-side-in-check', color } : undefined;
}

export function checkFault(position: Position): SetupFault | undefined {
  const impossible: SetupFault = { code: 'impossible-check', color: position.turn };
  return waitingCheckFault(position) ?? (isPossibleCheck(position) ? undefined : impossible);
}

function rightsFault(position: Position): SetupFault | undefined {
  const { enPassant } = position;
  const miscastled = COLORS.find((color) => !canHoldCastlingRights(position, color));
  if (miscastled) return { code: 'false-castling', color: miscastled };
  const isSound = enPassant === undefined || followsDoubleStep(position, enPassant);
  return isSound ? undefined : { code: 'false-en-passant', square: enPassant };
}

function canHoldCastlingRights(position: Position, color: Color): boolean {
  const { rules, board, castlingRooks } = position;
  const king = position.kingSquare(color);
  const rooks = castlingRooks.filter((rook) => rowOf(rook) === homeRow(color));
  if (king === undefined || !rules.hasCastling) return rooks.length === 0;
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
function isPossibleCheck(position: Position): boolean {
  const { turn } = position;
  const [first, second, third] = position
    .attackersOfKing(turn)
    .map((square) => directionBetween(position.kingSquare(turn)!, square));
  if (first === undefined || second === undefined) return true;
  return (
    third === undefined && second !== reverse(first) && !(JUMPS.includes(first) && JUMPS.includes(second))
  );
}
