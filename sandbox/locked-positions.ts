import { Board } from '../src/chess/board.js';
import { COLORS } from '../src/chess/color.js';
import { pieceOf } from '../src/chess/pieces/index.js';
import { Position } from '../src/chess/position.js';
import type { Role } from '../src/chess/role.js';
import { squareAt } from '../src/chess/square.js';
import { STANDARD_START } from '../src/chess/variant.js';
import { seeded } from './random-games.js';

const EXTRAS: readonly Role[] = [
  'pawn',
  'pawn',
  'pawn',
  'bishop',
  'bishop',
  'bishop',
  'knight',
  'rook',
  'queen',
];

/** Pawns head to head on most files, with the kings and a few more men anywhere. Many are dead, and many all but dead. */
export function lockedPosition(seed: number): Position {
  const pick = seeded(seed);
  for (;;) {
    const board = Board.empty();
    let row = 1 + pick(5);
    for (let column = pick(2); column < 8; ) {
      board.put(squareAt(row, column), pieceOf('black', 'pawn'));
      board.put(squareAt(row + 1, column), pieceOf('white', 'pawn'));
      // On the next file, a pair on the same ranks could capture.
      const gap = 1 + pick(3);
      column += gap;
      if (gap === 1 || pick(4) === 0) row = Math.min(5, Math.max(1, row + (pick(2) === 0 ? 1 : -1)));
    }
    const extras = Array.from({ length: pick(5) }, () =>
      pieceOf(COLORS[pick(2)]!, EXTRAS[pick(EXTRAS.length)]!),
    );
    for (const piece of [...extras, pieceOf('white', 'king'), pieceOf('black', 'king')])
      board.put(pick(64), piece);
    const { rules, extras: none } = STANDARD_START;
    const position = Position.fromSetup({
      rules,
      board,
      extras: none,
      turn: COLORS[pick(2)]!,
      castlingRooks: [],
      enPassant: undefined,
      halfmoves: 0,
      fullmoves: 1,
    });
    if (position.ok) return position.value;
  }
}
