import { expect, test } from 'vitest';
import { randomGame, seeded } from '../../sandbox/random-games.js';
import { COLORS, type Color } from '../../src/chess/color.js';
import { History } from '../../src/chess/history.js';
import { sameMove } from '../../src/chess/move.js';
import { finished } from '../../src/chess/notation/finished.js';
import { ENGLISH } from '../../src/chess/notation/language.js';
import { packLines, unpackLines } from '../../src/features/correspondence/packed-lines.js';
import { readTypedLine } from '../../src/features/correspondence/typed-lines.js';
import { type Line, withLines } from '../../src/game/conditional-lines.js';
import { turnOf } from '../../src/game/game.js';
import { sansOf } from '../helpers/chess.js';
import { Scenario } from '../helpers/game.js';

function store(scenario: Scenario, color: Color, text: string) {
  const read = finished(readTypedLine(scenario.game, color, text, ENGLISH));
  const added = read.ok ? withLines(scenario.game, color, [read.value]) : read;
  if (!added.ok) return added.refusal.code;
  scenario.game = { ...scenario.game, lines: { ...scenario.game.lines, [color]: added.value.lines } };
  return scenario.game.lines[color].map((line) =>
    sansOf(History.from(scenario.game.history.position, line)).join(' '),
  );
}

const movesOf = ({ game }: Scenario) => sansOf(game.history).join(' ');

test('a line answers move after move, and lapses on any other', () => {
  const scenario = new Scenario().play('e4');
  store(scenario, 'white', 'e5 Nf3 Nc6 Bb5 a6 Ba4');
  store(scenario, 'white', 'c5 c3');
  expect(movesOf(scenario.play('e5 Nc6'))).toBe('e4 e5 Nf3 Nc6 Bb5');
  expect(movesOf(scenario.play('Nf6'))).toBe('e4 e5 Nf3 Nc6 Bb5 Nf6');
  expect(scenario.game.lines).toEqual({ white: [], black: [] });
});

test('lines that answer each other run on in one step, up to a mate', () => {
  const scenario = new Scenario('start', '3d').play('e4');
  store(scenario, 'white', 'e5 Bc4 Nc6 Qh5 Nf6 Qxf7#');
  store(scenario, 'black', 'e5 Bc4 Nc6 Qh5 Nf6');
  expect(movesOf(scenario)).toBe('e4');
  expect(scenario.play('e5').game).toMatchObject({
    outcome: { winner: 'white' },
    clock: { afterPly: { length: 7 } },
  });
});

test.each(['takeback', 'resign'] as const)('a %s ends all lines', (type) => {
  const scenario = new Scenario().play('e4 e5 Nf3');
  store(scenario, 'white', 'Nc6 Bb5');
  store(scenario, 'black', 'd6 d4 exd4');
  for (const by of COLORS) scenario.do({ type, by });
  expect(scenario.game.lines).toEqual({ white: [], black: [] });
});

test('a longer line replaces its beginning, and a new reply the old one', () => {
  const scenario = new Scenario().play('e4');
  store(scenario, 'white', 'e5 Nf3');
  expect(store(scenario, 'white', '1... e5 2. Nf3 Nc6 3. Bb5')).toEqual(['e5 Nf3 Nc6 Bb5']);
  expect(store(scenario, 'white', 'e5 Nf3')).toEqual(['e5 Nf3 Nc6 Bb5']);
  expect(store(scenario, 'white', 'pawn to e5, knight to f3, d6, d4')).toHaveLength(2);
  expect(store(scenario, 'white', 'e5 Nf3 Nc6 Bc4')).toEqual(['e5 Nf3 d6 d4', 'e5 Nf3 Nc6 Bc4']);
  expect(store(scenario, 'white', 'e5 f4')).toEqual(['e5 f4']);
});

test.each([
  ['white', 'e5', 'line-needs-reply'],
  ['white', 'e5 Nf3 Nc6', 'line-needs-reply'],
  ['white', 'Nf3 Nc6', 'begin-with-their-move'],
  ['black', 'Nf3 Nc6', 'begin-with-own-move'],
  ['black', 'e5', 'line-needs-reply'],
  ['black', 'e5 Nf3', 'line-needs-reply'],
  ['white', 'e5 e5', 'unreadable-line'],
  ['white', 'e5 Nf3 or d6 d4', 'not-a-line'],
  ['white', 'e5 Nf3 (d6 d4)', 'not-a-line'],
  ['white', 'e5 Nf3 - Nc6 d4', 'not-a-line'],
  ['white', 'e5 (c5) Nf3', 'not-a-line'],
  ['white', 'e5 Nf3 | d6 d4', 'which-lines'],
  ['white', 'if e5 then Nf3/Nc3', 'unreadable-line'],
  ['white', 'Nf6 if Nc3', 'out-of-turn'],
  ['white', 'I play Nf6, Nc3', 'out-of-turn'],
  ['black', 'if e5 then Nf3 Nc6', 'begin-with-own-move'],
  ['white', 'e5 Nf3 maybe', 'not-a-line'],
  ['white', 'e5 Nf3 Nc6 oops Bb5', 'not-a-line'],
  ['white', 'f6 d4 g5 Qh5 a6 a3', 'past-the-end'],
  ['white', 'a6 a3 b6 b3 c6 c3 d6 d3 e6 f3 f6 g3 g6 h3 h6 a4 a5 b4 b5 c4 c5 d4', 'line-too-long'],
  ['white', 'e5 '.repeat(5000), 'line-text-too-long'],
] as const)('after 1. e4, %s cannot store %s', (color, text, code) => {
  expect(store(new Scenario().play('e4'), color, text)).toBe(code);
});

test('there is a limit on lines, within which one can still be changed', () => {
  const scenario = new Scenario().play('e4');
  for (const move of 'a6 a5 b6 b5 c6 c5 d6 d5 e6 e5'.split(' ')) store(scenario, 'white', `${move} d4`);
  expect(store(scenario, 'white', 'f6 d4')).toBe('too-many-lines');
  expect(store(scenario, 'white', 'e5 Nf3')).toHaveLength(10);
});

test('in random games, a move is made for a player exactly when their latest line for those moves says so', () => {
  let made = 0;
  for (let seed = 0; seed < 150; seed++) {
    const pick = seeded(seed);
    const scenario = new Scenario().play('e4');
    const start = scenario.game.history.position;
    const trunk = randomGame(seed, 8, start);
    const stored: { color: Color; line: Line }[] = [];
    for (let count = 0; count < 8; count++) {
      const shared = trunk.upTo(Math.min(trunk.length, pick(9)));
      const line = [...shared.moves, ...randomGame(pick(1e6), pick(3), shared.position).moves];
      const color = line.length % 2 === 0 ? 'white' : 'black';
      const added = withLines(scenario.game, color, [line]);
      if (!added.ok) continue;
      scenario.game = { ...scenario.game, lines: { ...scenario.game.lines, [color]: added.value.lines } };
      stored.push({ color, line });
    }
    const kept = scenario.game.lines;
    const played = () => scenario.game.history.moves.slice(1);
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
      scenario.do({ type: 'move', by: turnOf(scenario.game), move: trunk.moves[byHand]! });
      for (let ply = byHand + 1; ply < played().length; ply++, made++) {
        const own = stored
          .filter(({ color }) => color === (ply % 2 ? 'white' : 'black'))
          .map(({ line }) => line);
        expect(replies(own, played().slice(0, ply)).at(-1)).toEqual(played()[ply]);
      }
      expect(replies(kept[turnOf(scenario.game)], played())).toEqual([]);
    }
  }
  expect(made).toBeGreaterThan(300);
});

test.each(['declined', 'ignored'])('a takeback that is %s leaves the lines', (how) => {
  const scenario = new Scenario().play('e4 e5 Nf3');
  store(scenario, 'white', 'Nc6 Bb5');
  scenario.do({ type: 'takeback', by: 'white' });
  if (how === 'declined') scenario.do({ type: 'decline', offer: 'takeback', by: 'black' });
  expect(movesOf(scenario.play('Nc6'))).toBe('e4 e5 Nf3 Nc6 Bb5');
});

test.each([
  ['e4', 'if e5 then Nf3', 'e5 Nf3'],
  ['e4', 'If they play e5, I play Nf3, and then if Nc6 then Bb5.', 'e5 Nf3 Nc6 Bb5'],
  ['e4', 'e5/Nf3/Nc6/Bb5', 'e5 Nf3 Nc6 Bb5'],
  ['e4', '1,4,3,4; (7, 6) (5, 5)', 'e5 Nf3'],
  ['e4', '1... e5 2. Nf3, 2... d6 3. d4', 'e5 Nf3 d6 d4'],
  ['e4 a6 e5', 'd5, en passant', 'd5 exd6'],
  ['e4 e5 Nf3 Nf6 Bc4 Bc5 d3', '0-0 0-0', 'O-O O-O'],
  ['e4 e5 d4 Nc6 Nf3 exd4 Nxd4 Nxd4', 'queen takes d4, knight to f6, knight c3', 'Qxd4 Nf6 Nc3'],
  ['e4 e5 d4 Nc6 Nf3 exd4 Nxd4', 'knight takes d4 queen takes d4', 'Nxd4 Qxd4'],
  ['e4 e5 d4 exd4', 'queen takes d4 knight to f6 knight c3', 'Qxd4 Nf6 Nc3'],
])('after %s, the line %j is %s', (moves, text, line) => {
  expect(store(new Scenario().play(moves), 'white', text)).toEqual([line]);
});

test('a piece that could close one move or open the next is asked about', () => {
  const { game } = new Scenario().play('e4 e5 d4 Nc6 Nf3 exd4 Nxd4 Nxd4');
  expect(finished(readTypedLine(game, 'white', 'queen takes d4 knight to f6 c4', ENGLISH))).toMatchObject({
    refusal: { refusal: { code: 'either-move', word: 'knight' } },
  });
});

test.each([
  ['e4', 'e5 Nf3 / d6 d4', ['e5 Nf3 d6 d4', 'e5 Nf3 | d6 d4']],
  ['e4', 'if e5 then Nf3, if d6 then d4', ['e5 Nf3 d6 d4', 'e5 Nf3 | d6 d4']],
  ['e4', 'e5, Nf3; c5, Nf3; e6, d4', ['e5 Nf3 | c5 Nf3 | e6 d4']],
  ['e4', '1... e5 2. Nf3 / 1... d6 2. d4', ['e5 Nf3 | d6 d4']],
  ['e4', 'e5 Nf3 Nc6 Bb5 / Nf6 Nxe5', ['e5 Nf3 Nc6 Bb5 Nf6 Nxe5', 'e5 Nf3 Nc6 Bb5 | e5 Nf3 Nf6 Nxe5']],
  ['a3 a6', 'e4 e5 Nf3 / c5 Nf3', ['e4 e5 Nf3 | e4 c5 Nf3']],
])('after %j, %j may be alternatives, and nothing is stored', (moves, text, expected) => {
  const { game } = new Scenario().play(moves);
  const read = finished(readTypedLine(game, 'white', text, ENGLISH));
  const readings = !read.ok && read.refusal.code === 'which-lines' ? read.refusal.readings : [];
  const { position } = game.history;
  const written = (lines: readonly Line[]) =>
    lines.map((line) => sansOf(History.from(position, line)).join(' ')).join(' | ');
  expect(readings.map((lines) => written(unpackLines(position, packLines(position, lines))))).toEqual(
    expected,
  );
});
