import { expect, test } from 'vitest';
import { seeded, unfinishedGame } from '../../sandbox/random-games.js';
import { makeFen } from '../../src/chess/notation/fen.js';
import { ENGLISH } from '../../src/chess/notation/language.js';
import { lineSan, numberedSan } from '../../src/chess/notation/san.js';
import readTasks from '../../src/features/homework/reader-worker.js';
import { exerciseOf, type Task } from '../../src/features/homework/task.js';
import { typedTask } from '../../src/features/homework/typed-task.js';
import { unwrap } from '../../src/support/result.js';

const LADDER = '[FEN "6k1/8/8/8/8/8/R7/1R4K1 w - - 0 1"]\n\n';
const BLACK_FIRST = '[FEN "6k1/R7/8/8/8/8/8/1R4K1 b - - 0 1"]\n\n';

function toFind(task: Task) {
  const { line, lead, end } = exerciseOf(task);
  return lineSan(line.plies().slice(lead, end));
}

test.each([
  ['a position and its solution', `${LADDER}1. Ra7 Kf8 2. Rb8#`, ['1. Ra7 Kf8 2. Rb8#']],
  ['marks within one solution', `${LADDER}1. Ra7! Kf8 2. Rb8#!`, ['1. Ra7 Kf8 2. Rb8#']],
  ["a last move of the opponent's", `${LADDER}1. Ra7 Kf8`, ['1. Ra7']],
  ['the mated side first', `${BLACK_FIRST}1... Kf8 2. Rb8#`, ['2. Rb8#']],
  ["the loser's move first, marked", `${BLACK_FIRST}1... Kf8? 2. Rbb7`, ['2. Rbb7']],
  ["the winner's move second, marked", `${BLACK_FIRST}1... Kf8 2. Rbb7!`, ['2. Rbb7']],
  [
    'the marked moves of a game',
    '1. e4 e5 2. Nf3! Nc6 3. Bc4 Bc5 4. b4!! Bxb4 5. c3! Ba5',
    ['2. Nf3', '4. b4 Bxb4 5. c3'],
  ],
  ["both sides' marks, and a variation's", '1. e4 c5! (1... f6? 2. d4!) 2. Nf3 *', ['1... c5', '2. d4']],
  ['two good moves in one position', '1. e4! (1. d4!) e5 *', ['1. e4']],
  ['several games', `${LADDER}1. Ra7 *\n\n${LADDER}1. Rb7 *`, ['1. Ra7', '1. Rb7']],
])('%s', async (_what, pgn, solutions) => {
  expect(unwrap(await readTasks(pgn)).map(toFind)).toEqual(solutions);
});

test.each([
  ['1. e4 e5 2. Nf3 *', /Game 1: .*Mark each with `!`/],
  [`${LADDER}1. Ra7 *\n\n${LADDER}*`, /Game 2: It has no moves/],
  [`${LADDER}1. Ra7 (1. Ra9) *`, /Game 1, in the variation/],
  [`${LADDER}1. Ra7 *\n\n`.repeat(31), /limit of 30 positions/],
  ['Dear class', /No chess game/],
])('%j is refused', async (pgn, why) => {
  expect(await readTasks(pgn)).toEqual({ ok: false, refusal: expect.stringMatching(why) });
});

test('a comment before the game is for the pupil, and one after a move is kept from them', async () => {
  const [task] = unwrap(await readTasks(`${LADDER}{ Mate in two. } 1. Ra7 { Cuts him off. } Kf8 2. Rb8#`));
  expect(task?.note).toBe('Mate in two.');
});

test('every marked move of a generated game is set from its own position, and a typed line reads back', async () => {
  for (let seed = 0; seed < 20 * Number(process.env.PROPERTY_SCALE ?? 1); seed++) {
    const pick = seeded(seed);
    const plies = unfinishedGame(seed, 60).plies();
    const marked = plies.filter((_, ply) => ply % 5 === seed % 5 && (ply < 5 || pick(2)));
    const pgn = plies.map((ply) => numberedSan(ply) + (marked.includes(ply) ? '!' : '')).join(' ');
    const set = unwrap(await readTasks(pgn)).map((task) => [
      makeFen(exerciseOf(task).line.positions[task.lead]!),
      toFind(task),
    ]);
    expect(set).toEqual(marked.map((ply) => [makeFen(ply.before), numberedSan(ply)]));

    const solution = plies.slice(seed % 40).slice(0, 1 + 2 * pick(5));
    expect(toFind(unwrap(typedTask(solution[0]!.before, lineSan(solution), ENGLISH)))).toBe(
      lineSan(solution),
    );
  }
});
