import { expect, test } from 'vitest';
import { seeded } from '../../sandbox/random-games.js';
import { type Score, valueFor } from '../../src/engine/score.js';
import { isAlternative } from '../../src/features/exercises/alternative.js';
import { judge } from '../../src/features/review/formulas.js';
import { played } from '../helpers/chess.js';

const [SOLUTION, TRIED, MISTAKE] = ['e4', 'd4', 'f3'].map((san) => played(san));
const mate = (moves: number): Score => ({ mate: Math.abs(moves), winner: moves > 0 ? 'white' : 'black' });

function mends(tried: Score | undefined, best: Score | undefined, mateIn?: number, line = TRIED!) {
  const exercise = { line: SOLUTION!, lead: 0, end: 1, mistake: { move: MISTAKE!.moves[0]!, mateIn } };
  return isAlternative(exercise, 0, line.lastPly!, { tried, solution: async () => best });
}

test.each([
  ['a little worse', { cp: 0 }, { cp: 30 }, true],
  ['an inaccuracy', { cp: -40 }, { cp: 30 }, false],
  ['as far behind', { cp: -1350 }, { cp: -1300 }, true],
  ['mated, far behind', mate(-2), { cp: -1300 }, false],
  ['a piece less, far behind', { cp: -1600 }, { cp: -1300 }, false],
  ['a piece less, far ahead', { cp: 1300 }, { cp: 1600 }, false],
  ['mated sooner than need be', mate(-1), mate(-6), false],
  ['better than the solution', mate(5), { cp: 900 }, true],
  ['not searched', undefined, { cp: 0 }, undefined],
  ['with nothing to compare', { cp: 0 }, undefined, undefined],
])('a move that is %s', async (_what, tried, best, verdict) => {
  expect(await mends(tried, best)).toBe(verdict);
});

test('the mistake itself never mends it, and a missed mate needs a mate in time', async () => {
  expect(await mends({ cp: 0 }, { cp: 0 }, undefined, MISTAKE)).toBe(false);
  const tries = [mate(1), mate(2), mate(-1), { cp: 3000 }];
  expect(await Promise.all(tries.map((score) => mends(score, undefined, 2)))).toEqual([
    true,
    false,
    false,
    false,
  ]);
});

test('at any scores, nothing is accepted that a review would mark, and nothing as good is refused', async () => {
  for (let seed = 0; seed < 2000 * Number(process.env.PROPERTY_SCALE ?? 1); seed++) {
    const pick = seeded(seed);
    const centre = pick(6000) - 3000;
    const score = (): Score => (pick(4) === 0 ? mate(pick(19) - 9 || 1) : { cp: centre + pick(300) });
    const [tried, best] = [score(), score()];
    const isAccepted = await mends(tried, best);
    const isNoWorse = valueFor('white', tried) >= valueFor('white', best);
    const isFault = isAccepted ? !isNoWorse && judge('white', best, tried) !== undefined : isNoWorse;
    expect(isFault, `seed ${seed}`).toBe(false);
  }
});
