import { expect, test } from 'vitest';
import { randomGame, seeded } from '../../sandbox/random-games.js';
import { COLORS, type Color } from '../../src/chess/color.js';
import { History } from '../../src/chess/history.js';
import { sameMove } from '../../src/chess/move.js';
import { ENGLISH } from '../../src/chess/notation/language.js';
import { withTypedLine } from '../../src/features/correspondence/typed-lines.js';
import { type Line, withLine } from '../../src/game/conditional-lines.js';
import { turnOf } from '../../src/game/game.js';
import { sansOf } from '../helpers/chess.js';
import { Sitting } from '../helpers/game.js';

function store(sitting: Sitting, color: Color, text: string) {
  const added = withTypedLine(sitting.game, color, text, ENGLISH);
  if (!added.ok) return added.refusal.code;
  sitting.game = { ...sitting.game, lines: { ...sitting.game.lines, [color]: added.value.lines } };
  return sitting.game.lines[color].map((line) =>
    sansOf(History.from(sitting.game.history.position, line)).join(' '),
  );
}

const movesOf = ({ game }: Sitting) => sansOf(game.history).join(' ');

test('a line answers move after move, and lapses on any other', () => {
  const sitting = new Sitting().play('e4');
  store(sitting, 'white', 'e5 Nf3 Nc6 Bb5 a6 Ba4');
  store(sitting, 'white', 'c5 c3');
  expect(movesOf(sitting.play('e5 Nc6'))).toBe('e4 e5 Nf3 Nc6 Bb5');
  expect(movesOf(sitting.play('Nf6'))).toBe('e4 e5 Nf3 Nc6 Bb5 Nf6');
  expect(sitting.game.lines).toEqual({ white: [], black: [] });
});

test('lines that answer each other run on in one step, up to a mate', () => {
  const sitting = new Sitting('start', '3d').play('e4');
  store(sitting, 'white', 'e5 Bc4 Nc6 Qh5 Nf6 Qxf7#');
  store(sitting, 'black', 'e5 Bc4 Nc6 Qh5 Nf6');
  expect(movesOf(sitting)).toBe('e4');
  expect(sitting.play('e5').game).toMatchObject({
    outcome: { winner: 'white' },
    clock: { afterPly: { length: 7 } },
  });
});

test.each(['takeback', 'resign'] as const)('a %s ends all lines', (type) => {
  const sitting = new Sitting().play('e4 e5 Nf3');
  store(sitting, 'white', 'Nc6 Bb5');
  store(sitting, 'black', 'd6 d4 exd4');
  for (const by of COLORS) sitting.do({ type, by });
  expect(sitting.game.lines).toEqual({ white: [], black: [] });
});

test('a longer line replaces its beginning, and a new reply the old one', () => {
  const sitting = new Sitting().play('e4');
  store(sitting, 'white', 'e5 Nf3');
  expect(store(sitting, 'white', '1... e5 2. Nf3 Nc6 3. Bb5')).toEqual(['e5 Nf3 Nc6 Bb5']);
  expect(store(sitting, 'white', 'e5 Nf3')).toEqual(['e5 Nf3 Nc6 Bb5']);
  expect(store(sitting, 'white', 'pawn to e5, knight to f3, d6, d4')).toHaveLength(2);
  expect(store(sitting, 'white', 'e5 Nf3 Nc6 Bc4')).toEqual(['e5 Nf3 d6 d4', 'e5 Nf3 Nc6 Bc4']);
  expect(store(sitting, 'white', 'e5 f4')).toEqual(['e5 f4']);
});

test.each([
  ['white', 'e5', 'line-needs-reply'],
  ['white', 'e5 Nf3 Nc6', 'line-needs-reply'],
  ['white', 'Nf3 Nc6', 'begin-with-their-move'],
  ['black', 'Nf3 Nc6', 'begin-with-own-move'],
  ['black', 'e5', 'line-needs-reply'],
  ['black', 'e5 Nf3', 'line-needs-reply'],
  ['white', 'e5 e5', 'unreadable-line'],
  ['white', 'e5 Nf3 maybe', 'not-a-line'],
  ['white', 'e5 Nf3 Nc6 oops Bb5', 'not-a-line'],
  ['white', 'f6 d4 g5 Qh5 a6 a3', 'past-the-end'],
  ['white', 'a6 a3 b6 b3 c6 c3 d6 d3 e6 f3 f6 g3 g6 h3 h6 a4 a5 b4 b5 c4 c5 d4', 'line-too-long'],
  ['white', 'e5 '.repeat(5000), 'line-text-too-long'],
] as const)('after 1. e4, %s cannot store %s', (color, text, code) => {
  expect(store(new Sitting().play('e4'), color, text)).toBe(code);
});

test('there is a limit on lines, within which one can still be changed', () => {
  const sitting = new Sitting().play('e4');
  for (const move of 'a6 a5 b6 b5 c6 c5 d6 d5 e6 e5'.split(' ')) store(sitting, 'white', `${move} d4`);
  expect(store(sitting, 'white', 'f6 d4')).toBe('too-many-lines');
  expect(store(sitting, 'white', 'e5 Nf3')).toHaveLength(10);
});

test('in random games, a move is made for a player exactly when their latest line for those moves says so', () => {
  let made = 0;
  for (let seed = 0; seed < 150; seed++) {
    const pick = seeded(seed);
    const sitting = new Sitting().play('e4');
    const start = sitting.game.history.position;
    const trunk = randomGame(seed, 8, start);
    const stored: { color: Color; line: Line }[] = [];
    for (let count = 0; count < 8; count++) {
      const shared = trunk.upTo(Math.min(trunk.length, pick(9)));
      const line = [...shared.moves, ...randomGame(pick(1e6), pick(3), shared.position).moves];
      const color = line.length % 2 === 0 ? 'white' : 'black';
      const added = withLine(sitting.game, color, line);
      if (!added.ok) continue;
      sitting.game = { ...sitting.game, lines: { ...sitting.game.lines, [color]: added.value.lines } };
      stored.push({ color, line });
    }
    const kept = sitting.game.lines;
    const played = () => sitting.game.history.moves.slice(1);
    const replies = (lines: readonly Line[], moves: Line) =>
      lines
        .filter(
          (line) => line.length > moves.length && moves.every((move, ply) => sameMove(move, line[ply]!)),
        )
        .map((line) => line[moves.length]!);
    while (
      played().length < trunk.length &&
      played().every((move, ply) => sameMove(move, trunk.moves[ply]!))
    ) {
      const byHand = played().length;
      sitting.do({ type: 'move', by: turnOf(sitting.game), move: trunk.moves[byHand]! });
      for (let ply = byHand + 1; ply < played().length; ply++, made++) {
        const own = stored
          .filter(({ color }) => color === (ply % 2 ? 'white' : 'black'))
          .map(({ line }) => line);
        expect(replies(own, played().slice(0, ply)).at(-1)).toEqual(played()[ply]);
      }
      expect(replies(kept[turnOf(sitting.game)], played())).toEqual([]);
    }
  }
  expect(made).toBeGreaterThan(300);
});

test("asking for a takeback ends one's own lines, and leaves the opponent's", () => {
  const sitting = new Sitting().play('e4 e5 Nf3');
  store(sitting, 'white', 'Nc6 Bb5');
  store(sitting, 'black', 'Nc6 Bb5 a6');
  sitting.do({ type: 'takeback', by: 'white' });
  expect(movesOf(sitting.play('Nc6'))).toBe('e4 e5 Nf3 Nc6');
  expect(movesOf(sitting.play('Bb5'))).toBe('e4 e5 Nf3 Nc6 Bb5 a6');
});
