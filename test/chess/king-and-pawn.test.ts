import { expect, test } from 'vitest';
import { seeded } from '../../sandbox/random-games.js';
import { pawnEnding } from '../../src/chess/king-and-pawn.js';
import { parseFen } from '../../src/chess/notation/fen.js';
import { STANDARD_START } from '../../src/chess/variant.js';
import { movesToWin } from '../helpers/lone-king.js';

test('any ending of king and pawn has the result of another solver, and its best move is as quick or as stubborn', () => {
  const results = new Set<string | undefined>();
  for (let seed = 0; seed < 400 * Number(process.env.PROPERTY_SCALE ?? 1); seed++) {
    const pick = seeded(seed);
    const squares = Array<string>(64).fill('1');
    for (const letter of ['K', 'k', 'Pp'[pick(2)]!]) squares[pick(64)] = letter;
    const fen = `${squares.join('').match(/.{8}/g)!.join('/')} ${'wb'[pick(2)]}`;
    const read = parseFen(fen);
    const pawn = read.ok && read.value.board.pieces().find(({ piece }) => piece.role === 'pawn')?.piece;
    if (!read.ok || !pawn || read.value.end()) continue;

    const position = read.value;
    const { winner, best } = pawnEnding(position)!;
    const moves = movesToWin(position, 22);
    const left =
      best.promotion && winner ? 0 : best.promotion ? undefined : movesToWin(position.play(best), 22);
    expect([winner, left], fen).toEqual(
      moves === undefined
        ? [undefined, undefined]
        : [pawn.color, moves - Number(position.turn === pawn.color)],
    );
    results.add(winner);
  }
  expect(results).toEqual(new Set(['white', 'black', undefined]));
  expect(pawnEnding(STANDARD_START)).toBeUndefined();
});
