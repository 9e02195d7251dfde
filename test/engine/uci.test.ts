import { expect, onTestFinished, test } from 'vitest';
import { Engine } from '../../src/engine/engine.js';
import { BUNDLED, choosePrograms, type Programs } from '../../src/engine/programs.js';
import { chooseMove } from '../../src/features/computer/levels.js';
import { analyse } from '../../src/features/review/analysis.js';
import { played } from '../helpers/chess.js';
import { fakeEngine, fakeEngineWith } from '../helpers/fake-engine.js';

const start = { history: played(''), variant: 'standard', milliseconds: 50 } as const;

function engineOf(programs: Programs) {
  const engine = new Engine(programs);
  onTestFinished(() => engine.stop());
  return engine;
}

const oneProcess = (path: string): Programs => {
  const { play } = choosePrograms(path);
  return { play, analysis: play };
};

/** `n` for each `ucinewgame`, and `g` for each `go`. */
const searches = (fake: ReturnType<typeof fakeEngine>) =>
  fake
    .heard(/^(ucinewgame|go)/)
    .map((line) => (line === 'ucinewgame' ? 'n' : 'g'))
    .join('');

test('a weak level does not find the mate that a deep search has left behind', async () => {
  const engine = engineOf({ play: BUNDLED, analysis: BUNDLED });
  const mateInFour = {
    ...start,
    history: played('', '4r2k/p5pp/8/6N1/8/1Q6/6PP/7K w'),
    milliseconds: 20_000,
  };
  const shallow = () => engine.search('play', { ...mateInFour, depth: 2, lines: 10 });
  const fresh = await shallow();
  expect((await engine.search('analysis', { ...mateInFour, depth: 14 }))[0].score).toEqual({
    mate: 4,
    winner: 'white',
  });
  expect(await shallow()).toEqual(fresh);
});

test('the engine forgets between games and between levels, and is ready before it searches', async () => {
  const fake = fakeEngine('a2a3');
  const engine = engineOf(choosePrograms(fake.path));
  for (const [game, level] of [
    [1, 8],
    [1, 8],
    [2, 8],
    [2, 1],
    [2, 1],
    [undefined, 1],
    [undefined, 1],
  ] as const)
    await chooseMove(
      engine,
      start.history,
      'standard',
      level,
      Math.random,
      game && { gameId: game, guildId: '1', member: { id: '2' } },
    );
  expect(searches(fake)).toBe('nggngnggngng');
  const heard = fake.heard(/./);
  expect(heard.filter((_, index) => heard[index - 1] === 'ucinewgame')).toEqual(Array(5).fill('isready'));
});

test('reviews that overlap each keep the table through their own game', async () => {
  const fake = fakeEngine('a7a6', 'a2a3', 'a7a6', 'a2a3');
  const engine = engineOf(choosePrograms(fake.path));
  await Promise.all(['e4', 'd4'].map((move) => analyse(engine, played(move), 'standard')));
  expect(searches(fake)).toBe('nggngg');
});

test.each([
  ['a native engine has a process for each, and the review keeps its table', choosePrograms, 'ngngg'],
  ['with one process for both, the table is cleared each way', oneProcess, 'ngngng'],
])('when a move comes in the middle of a review: %s', async (_what, programsAt, expected) => {
  const fake = fakeEngine('a7a6', 'a2a3');
  const engine = engineOf(programsAt(fake.path));
  await Promise.all([analyse(engine, played('e4'), 'standard'), engine.search('play', start)]);
  expect(searches(fake)).toBe(expected);
});

test("no more lines are asked for than the engine's maximum", async () => {
  const fake = fakeEngineWith(['MultiPV type spin default 1 min 1 max 4'], 'a2a3');
  const engine = engineOf(choosePrograms(fake.path));
  for (const lines of [30, 3]) await engine.search('play', { ...start, lines });
  expect(fake.heard(/MultiPV/)).toEqual([4, 3].map((lines) => `setoption name MultiPV value ${lines}`));
});

test('the bundled engine stands in, in Chess960 alone, for one that lacks it', async () => {
  const fake = fakeEngine('a2a3');
  const engine = engineOf(choosePrograms(fake.path));
  const review = await analyse(engine, played('O-O', 'k7/8/8/8/8/8/8/1K3R2 w F'), 'chess960');
  expect([review.engine, searches(fake)]).toEqual(['Fairy-Stockfish', '']);
  await engine.search('analysis', start);
  expect([engine.nameOf('analysis'), searches(fake)]).toEqual(['Fake', 'ng']);
});

test('one that has Chess960 is told when a game is one', async () => {
  const fake = fakeEngineWith(['UCI_Chess960 type check default false'], 'a2a3');
  await engineOf(choosePrograms(fake.path)).search('play', { ...start, variant: 'chess960' });
  expect(fake.heard(/^(setoption|ucinewgame)/)).toEqual([
    'setoption name UCI_Chess960 value true',
    'ucinewgame',
  ]);
});
