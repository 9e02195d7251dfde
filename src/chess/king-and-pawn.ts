// King and pawn against king, solved exactly. A short search scores its wins and its draws alike.
import { type Color, homeRow, opposite } from './color.js';
import { neighbours, touches } from './geometry.js';
import type { Move } from './move.js';
import type { Position } from './position.js';
import { columnOf, rowOf, SQUARES, type Square } from './square.js';
import { hasStandardRules } from './variant.js';

export interface PawnEnding {
  /** Undefined for a draw. */
  readonly winner: Color | undefined;
  readonly best: Move;
}

/** For one square of a white pawn: White's moves to a safe promotion, by `64 * king + loneKing`. */
interface Table {
  readonly whiteToMove: Uint8Array;
  readonly blackToMove: Uint8Array;
}

const NEVER = 200;
const UP = -8;

const tables = new Map<Square, Table>();

/** Undefined for any other material, and where the game is over. */
export function pawnEnding(position: Position): PawnEnding | undefined {
  const men = position.board.pieces();
  const strong = men.find(({ piece }) => piece.role === 'pawn')?.piece.color;
  if (!strong || men.length !== 3 || !hasStandardRules(position) || position.end()) return undefined;
  const moves = position.legalMoves().map((move) => ({ move, left: movesLeft(position.play(move), strong) }));
  const isWon = movesLeft(position, strong) < NEVER;
  const rank = ({ move, left }: (typeof moves)[number]): number => {
    if (position.turn !== strong) return -left - Number(position.isCapture(move));
    if (isWon) return left;
    // With no win to be had, it keeps its pawn and presses on, by a move that sets a trap if there is one.
    const after = position.play(move);
    const replies = after.legalMoves();
    const isTrap = replies.some((reply) => movesLeft(after.play(reply), strong) < NEVER);
    const losesPawn = move.promotion !== undefined || replies.some((reply) => after.isCapture(reply));
    const rowsToGo = after.board
      .pieces(strong)
      .reduce((rows, { square }) => rows + Math.abs(rowOf(square) - homeRow(opposite(strong))), 0);
    return 100 * Number(losesPawn) + 20 * Number(!isTrap) + rowsToGo;
  };
  return { winner: isWon ? strong : undefined, best: moves.toSorted((a, b) => rank(a) - rank(b))[0]!.move };
}

/** The pawn may just have been taken, or promoted. A queen counts as sooner than a rook. */
function movesLeft(position: Position, strong: Color): number {
  const man = position.board.pieces().find(({ piece }) => piece.role !== 'king');
  if (!man) return NEVER;
  const { role } = man.piece;
  if (role !== 'pawn') {
    const isLost =
      position.end()?.reason === 'stalemate' || position.legalMoves().some(({ to }) => to === man.square);
    return isLost || (role !== 'queen' && role !== 'rook') ? NEVER : -Number(role === 'queen');
  }
  // Flipping the row bits gives the square opposite.
  const flip = strong === 'white' ? 0 : 56;
  const [king, lone] = [position.kingSquare(strong)!, position.kingSquare(opposite(strong))!];
  const table = tableOf(man.square ^ flip);
  return table[position.turn === strong ? 'whiteToMove' : 'blackToMove'][64 * (king ^ flip) + (lone ^ flip)]!;
}

/** A pawn only goes forward, so each square's table follows from those ahead of it. It is relaxed until nothing changes. */
function tableOf(pawn: Square): Table {
  const known = tables.get(pawn);
  if (known) return known;
  const [whiteToMove, blackToMove] = [new Uint8Array(4096).fill(NEVER), new Uint8Array(4096).fill(NEVER)];
  const isGuarded = (square: Square): boolean =>
    rowOf(square) === rowOf(pawn) - 1 && Math.abs(columnOf(square) - columnOf(pawn)) === 1;
  const pairs = SQUARES.flatMap((king) =>
    SQUARES.filter((lone) => king !== pawn && lone !== pawn && king !== lone && !touches(king, lone)).map(
      (lone) => [king, lone] as const,
    ),
  );
  for (const [king, lone] of pairs)
    whiteToMove[64 * king + lone] = Math.min(NEVER, 1 + afterPush(pawn, king, lone));
  for (let isChanged = true; isChanged; ) {
    isChanged = false;
    for (const [king, lone] of pairs) {
      let longest = -1;
      // No position has a king on the pawn's square, so taking the pawn comes to NEVER.
      for (const to of neighbours(lone))
        if (!touches(to, king) && !isGuarded(to)) longest = Math.max(longest, whiteToMove[64 * king + to]!);
      blackToMove[64 * king + lone] = longest < 0 ? NEVER : longest;
    }
    for (const [king, lone] of pairs)
      for (const to of neighbours(king)) {
        const moves = 1 + blackToMove[64 * to + lone]!;
        if (moves >= whiteToMove[64 * king + lone]!) continue;
        whiteToMove[64 * king + lone] = moves;
        isChanged = true;
      }
  }
  tables.set(pawn, { whiteToMove, blackToMove });
  return { whiteToMove, blackToMove };
}

function afterPush(pawn: Square, king: Square, lone: Square): number {
  const isFree = (square: Square): boolean => square !== king && square !== lone;
  const ahead = pawn + UP;
  if (!isFree(ahead)) return NEVER;
  // A rook never gives stalemate from there, so it is enough that the new piece cannot be taken.
  if (rowOf(ahead) === 0) return touches(lone, ahead) && !touches(king, ahead) ? NEVER : 0;
  const reached = rowOf(pawn) === 6 && isFree(ahead + UP) ? [ahead, ahead + UP] : [ahead];
  return Math.min(...reached.map((square) => tableOf(square).blackToMove[64 * king + lone]!));
}
