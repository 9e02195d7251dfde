import { afterAll, expect, onTestFinished, test } from 'vitest';
import { randomGame } from '../../sandbox/random-games.js';
import { makeCoordinates } from '../../src/chess/notation/uci.js';
import { usualStart } from '../../src/chess/variant.js';
import { Engine } from '../../src/engine/engine.js';
import { BUNDLED, choosePrograms } from '../../src/engine/programs.js';
import { isFitForEngine } from '../../src/engine/uci-text.js';
import { at, OTHER_RULES, played } from '../helpers/chess.js';
import { fakeEngineWith } from '../helpers/fake-engine.js';

function engineAt(path: string) {
  const engine = new Engine(choosePrograms(path), {});
  onTestFinished(() => engine.stop());
  return engine;
}

/** The bundled engine takes a second to start, and each search here starts afresh. */
const bundled = new Engine({ play: BUNDLED, analysis: BUNDLED });
afterAll(() => bundled.stop());

test('one bundled engine, asked for each variant in turn, sees the same legal moves as the rules', async () => {
  for (const plies of [0, 15, 40, 70]) {
    for (const rules of OTHER_RULES) {
      const game = randomGame(plies, plies + 1, usualStart(rules));
      const history = game.upTo(game.length - 1);
      const found = await bundled.search('play', {
        history,
        variant: rules.name,
        milliseconds: 20_000,
        depth: 1,
        lines: 300,
      });
      expect(found.map(({ moves }) => makeCoordinates(moves[0]!)).sort(), `${rules.name} ${plies}`).toEqual(
        history.position.legalMoves().map(makeCoordinates).sort(),
      );
    }
  }
});

test.each([
  ['crazyhouse 7k/6pp/8/8/8/8/8/4K1R1/N w', '', undefined],
  ['atomic start', 'Nf3 a6 Ne5 a5', 1],
  ['kingofthehill 4k3/8/8/8/8/4K3/8/8 w', '', 1],
  ['threecheck 4k3/8/8/8/8/8/8/R3K3 w - - 0 1 +2+0', '', 1],
  ['threecheck start', 'e4 f6', undefined],
  ['racingkings 8/7K/8/k7/8/8/8/8 w', '', 1],
])('in %s after "%s" it sees a win in %s', async (fen, moves, mate) => {
  const history = played(moves, fen);
  const [{ score }] = await bundled.search('play', {
    history,
    variant: history.start.rules.name,
    milliseconds: 20_000,
    depth: 1,
  });
  expect('mate' in score ? `${score.winner} ${score.mate}` : undefined).toBe(mate && `white ${mate}`);
});

test('a variant goes to the configured engine only if that names it', async () => {
  const search = {
    history: played('', 'atomic start'),
    variant: 'atomic',
    milliseconds: 20_000,
    depth: 1,
  } as const;
  for (const options of [[], ['UCI_Variant type combo default chess var chess var horde']]) {
    const stockfish = fakeEngineWith(options, 'e2e4');
    const engine = engineAt(stockfish.path);
    await engine.search('analysis', search);
    expect([stockfish.heard(/^(go|position)/), engine.isBundled('analysis', 'atomic')]).toEqual([[], true]);
  }
  const fairy = fakeEngineWith(['UCI_Variant type combo default chess var chess var atomic'], 'e2e4');
  const engine = engineAt(fairy.path);
  await engine.search('analysis', search);
  await engine.search('analysis', { ...search, history: played(''), variant: 'standard' });
  expect(fairy.heard(/UCI_Variant/).map((line) => line.split(' ').at(-1))).toEqual(['atomic', 'chess']);
});

test("an army is fit for an engine if its variant's start could lead to it", () => {
  expect(OTHER_RULES.filter((rules) => !isFitForEngine(usualStart(rules)))).toEqual([]);
  expect(isFitForEngine(at('crazyhouse 4k3/8/8/8/8/PPPPPPPP/PPPPPPPP/4K3/NNNN w'))).toBe(true);
  expect(isFitForEngine(at(`crazyhouse 4k3/8/8/8/8/8/8/4K3/${'Q'.repeat(31)} w`))).toBe(false);
});
