import { expect, test } from 'vitest';
import { seeded } from '../../../sandbox/random-games.js';
import { fit } from '../../../scripts/dossier/fit.js';
import type { Choice } from '../../../src/features/fairplay/examine.js';
import {
  chanceOfFinding,
  type Examined,
  FITTED,
  findsIn,
  standsOut,
  termsOf,
} from '../../../src/features/fairplay/finds.js';
import { evenShare } from '../../../src/features/fairplay/move-times.js';
import { shareRange } from '../../../src/features/fairplay/ranges.js';
import { chunks } from '../../../src/support/chunks.js';

const FOUND: Choice = { ply: 20, played: 'a', best: 'a', chance: 0.1, lead: 0 };
const gameOf = (choices: readonly Choice[]): Examined => ({ rating: 1500, seconds: 600, choices });

/** Players who find each hard move with the fitted chance. */
function usualGames(count: number): Examined[] {
  const pick = seeded(11);
  return Array.from({ length: count }, () => {
    const game = { rating: 900 + pick(1400), seconds: 180 + pick(3000), choices: [] };
    const choices = Array.from({ length: 8 }, () => {
      const choice = { ...FOUND, chance: (1 + pick(199)) / 1000 };
      return pick(10_000) / 10_000 < chanceOfFinding(termsOf(game, choice))
        ? choice
        : { ...choice, played: 'b' };
    });
    return { ...game, choices };
  });
}

test('a likely move, or one in a decided game, is no find', () => {
  const choices = [
    FOUND,
    { ...FOUND, played: 'b' },
    { ...FOUND, chance: 0.2 },
    { ...FOUND, lead: 501 },
    { ...FOUND, lead: -900 },
  ];
  expect(findsIn([gameOf(choices)])).toMatchObject({ positions: 2, found: 1 });
});

test('too few positions never stand out', () => {
  const perfect = (count: number) => standsOut(findsIn([gameOf(Array<Choice>(count).fill(FOUND))]));
  expect([perfect(19), perfect(20)]).toEqual([false, true]);
});

test('chance alone makes under 1 set in 100 stand out', () => {
  const sets = chunks(usualGames(30_000), 10);
  expect(sets.map(findsIn).filter(standsOut).length).toBeLessThan(sets.length / 100);
});

test('the fit finds the weights that made its data', () => {
  const { weights, dispersion } = fit(usualGames(3000));
  for (const [index, weight] of FITTED.weights.entries())
    expect(Math.abs(weights[index]! - weight)).toBeLessThan(0.12);
  expect(dispersion).toBeCloseTo(1, 0);
});

test('move times leave out a gift, and a game that is too short or too fast', () => {
  const clocks = (plies: number, each: number) =>
    Array.from({ length: plies }, (_, ply) => 900 - each * Math.floor(ply / 2));
  const gifted = clocks(40, 5).map((left, ply) => (ply >= 20 ? left + 60 : left));
  expect(evenShare(gifted, 0, 'white')).toBe(1);
  expect([evenShare(clocks(34, 5), 0, 'white'), evenShare(clocks(40, 2), 0, 'black')]).toEqual([
    undefined,
    undefined,
  ]);
  expect(evenShare(clocks(40, 2), 3, 'black')).toBe(1);
});

test("a share's range is Wilson's", () => {
  expect([...shareRange(0, 10), ...shareRange(5, 10)].map((end) => end.toFixed(3))).toEqual([
    '0.000',
    '0.278',
    '0.237',
    '0.763',
  ]);
});
