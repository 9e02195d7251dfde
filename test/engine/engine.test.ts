import { copyFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { until } from '../../sandbox/bot-process.js';
import { makeCoordinates } from '../../src/chess/notation/uci.js';
import { ENGINE_QUEUE_LIMIT, Engine } from '../../src/engine/engine.js';
import { BUNDLED, choosePrograms } from '../../src/engine/programs.js';
import { positionCommand } from '../../src/engine/uci-text.js';
import { played } from '../helpers/chess.js';
import { fakeEngine } from '../helpers/fake-engine.js';

const search = (moves = '', fen?: string) => ({
  history: played(moves, fen),
  variant: 'standard' as const,
  milliseconds: 50,
});

function engineAt(path: string | undefined, options = {}) {
  const failures: string[] = [];
  const engine = new Engine(path ? choosePrograms(path) : { play: BUNDLED, analysis: BUNDLED }, {
    onFailure: (error) => failures.push(String(error)),
    ...options,
  });
  onTestFinished(() => engine.stop());
  return { engine, failures };
}

test('the bundled engine finds a mate, and castles in Chess960', async () => {
  const { engine } = engineAt(undefined);
  const [mate] = await engine.search('play', { ...search('f3 e5 g4'), milliseconds: 5000, depth: 4 });
  expect([mate.score, makeCoordinates(mate.moves[0]!)]).toEqual([{ mate: 1, winner: 'black' }, 'd8h4']);
  const all = await engine.search('play', {
    ...search('', 'k7/8/8/8/8/8/8/1K3R1R w F'),
    variant: 'chess960',
    milliseconds: 5000,
    depth: 1,
    lines: 40,
  });
  expect(all.map(({ moves }) => makeCoordinates(moves[0]!))).toContain('b1f1');
});

test.each([
  ['die', /exited/],
  ['hang', /no bestmove in time/],
  ['flood', /endless line/],
  ['mute', /no evaluation/],
  ['e2e5', /not legal/],
])('an engine that answers with %s is replaced', async (answer, reason) => {
  const { engine, failures } = engineAt(fakeEngine(answer, 'a2a3').path);
  expect(makeCoordinates((await engine.search('play', search()))[0].moves[0]!)).toBe('a2a3');
  expect(failures).toEqual([expect.stringMatching(reason)]);
});

test('the bundled engine stands in for one that cannot be run', async () => {
  const { engine, failures } = engineAt('/no/such/engine');
  await engine.search('play', search());
  expect([engine.nameOf('play'), failures.length]).toEqual(['Fairy-Stockfish', 2]);
});

test('game moves go before analysis, and the queue is bounded', async () => {
  const { engine } = engineAt(fakeEngine('a2a3').path);
  const order: string[] = [];
  const ask = (purpose: 'play' | 'analysis') =>
    engine.search(purpose, search()).then(() => order.push(purpose));
  const accepted = [...Array.from({ length: ENGINE_QUEUE_LIMIT + 1 }, () => ask('analysis')), ask('play')];
  await expect(ask('analysis')).rejects.toThrow('queue is full');
  await Promise.all(accepted);
  expect(order.indexOf('play')).toBe(1);
});

test('an engine starts on demand and stops when idle', async () => {
  const fake = fakeEngine('a2a3');
  const { engine } = engineAt(fake.path, { idleMs: 100 });
  expect(engine.processCount).toBe(0);
  await engine.search('play', search());
  await until('the engine to stop', () => engine.processCount === 0);
  await engine.search('play', search());
  expect(fake.heard(/^uci$/)).toHaveLength(2);
});

test('an engine is told the moves since the last capture or pawn move, and never an unfit position', async () => {
  expect(positionCommand(played('O-O Kd8', '4k3/8/8/8/8/8/8/4K2R w K - 7 9'), false)).toBe(
    'position fen 4k3/8/8/8/8/8/8/4K2R w K - 7 9 moves e1g1 e8d8',
  );
  expect(positionCommand(played('Nf3 e5 Ng1'), false)).toMatch(/ - 0 2 moves f3g1$/);
  await expect(
    engineAt('/unused').engine.search('play', search('', '6bk/6pp/8/8/8/8/QQQQQQQQ/KQQQQQQQ w')),
  ).rejects.toThrow('not fit');
});

test('a Stockfish on the PATH reviews, and ENGINE_PATH overrides both', () => {
  const { path } = fakeEngine('a2a3');
  const stockfish = join(dirname(path), 'stockfish');
  copyFileSync(path, stockfish);
  expect(choosePrograms(undefined, dirname(path))).toMatchObject({
    play: BUNDLED,
    analysis: { command: stockfish, args: [] },
  });
  expect(choosePrograms(path, dirname(path))).toMatchObject({
    play: { command: path },
    analysis: { command: path },
  });
});
