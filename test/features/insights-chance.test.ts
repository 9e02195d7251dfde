import { expect, test } from 'vitest';
import { seeded } from '../../sandbox/random-games.js';
import { chanceOfAsMany, chanceOfLower } from '../../src/features/insights/chance.js';
import { type CountedGame, figuresOf } from '../../src/features/insights/figures.js';
import { type Finding, findingIn } from '../../src/features/insights/finding.js';
import { SCALE } from '../helpers/scale.js';

type Setting = Pick<CountedGame, 'color' | 'opening' | 'speed' | 'source' | 'opponent'>;

interface Player {
  readonly level: number;
  /** What they score more or less than their level in such a game. */
  readonly edge?: (game: Setting) => number;
  readonly arrange?: (game: Setting) => Setting;
  readonly flagsInLosses?: number;
  readonly slowStart?: number;
}

const SPEEDS = ['blitz', 'blitz', 'rapid', 'bullet'] as const;
const OPPONENTS = { weaker: 0.1, equal: 0, stronger: -0.1 };

function finish<T>(work: Generator<void, T>) {
  for (let next = work.next(); ; next = work.next()) if (next.done) return next.value;
}

/** Everybody has White's usual edge, favourite openings, and opponents of three strengths. */
function verdictOn(player: Player, count: number, pick: (bound: number) => number) {
  const { level, edge, arrange = (game) => game, flagsInLosses = 0.2, slowStart = 0 } = player;
  const chance = () => pick(10_000) / 10_000;
  const games = Array.from({ length: count }, (): CountedGame => {
    const opponent = (['weaker', 'equal', 'equal', 'stronger'] as const)[pick(4)]!;
    const setting = arrange({
      color: pick(2) ? 'white' : 'black',
      opening: `Opening ${Math.floor(8 * chance() ** 2)}`,
      speed: SPEEDS[pick(4)],
      source: 'lichess',
      opponent,
    });
    const expected =
      level + (setting.color === 'white' ? 0.025 : -0.025) + OPPONENTS[opponent] + (edge?.(setting) ?? 0);
    const roll = chance() - expected;
    const result = Math.abs(roll) < 0.03 ? 'draw' : roll < 0 ? 'win' : 'loss';
    const ending = chance() < (result === 'loss' ? flagsInLosses : 0.2) ? 'time' : 'resignation';
    const time = { own: [0.3 * chance() + slowStart, 0.4, 0.2], theirs: [0.3 * chance(), 0.4, 0.2] };
    return { ...setting, result, ending, time, moves: '' };
  });
  return finish(findingIn(games, finish(figuresOf(games))));
}

function rate(name: string, player: Player, count: number, players: number, isIt = (_: Finding) => true) {
  const pick = seeded(count + name.length);
  const runs = players * SCALE;
  const verdicts = Array.from({ length: runs }, () => verdictOn(player, count, pick));
  const share = verdicts.filter((verdict) => typeof verdict === 'object' && isIt(verdict)).length / runs;
  if (SCALE > 1) console.log(`${name}, ${count} games: ${(100 * share).toFixed(1)}% of ${runs}`);
  return share;
}

const SOUND: Record<string, Player> = {
  'an even player': { level: 0.5 },
  'one who nearly always wins': { level: 0.84 },
  'one who nearly always loses': { level: 0.16 },
  'one who plays bullet only on a harder site': {
    level: 0.6,
    arrange: (game) => (game.speed === 'bullet' ? { ...game, source: 'chesscom' } : game),
    edge: ({ source }) => (source === 'chesscom' ? -0.3 : 0),
  },
  'one who keeps an opening for stronger opponents': {
    level: 0.6,
    arrange: (game) =>
      game.opponent === 'stronger' && game.speed === 'blitz' ? { ...game, opening: 'Solid' } : game,
    edge: ({ opponent }) => (opponent === 'stronger' ? -0.3 : 0),
  },
};

test.each(Object.entries(SOUND))('%s is seldom told of a weakness', (name, player) => {
  expect(rate(name, player, 7, 50)).toBe(0);
  for (const count of [20, 60, 300]) expect(rate(name, player, count, 100)).toBeLessThanOrEqual(0.05);
});

test("White's usual edge is no weakness with Black, however many games show it", () => {
  expect(rate('an even player', { level: 0.5 }, 10_000, 3)).toBeLessThanOrEqual(0.05);
});

const isScore = (group: object) => (finding: Finding) =>
  finding.kind === 'score' && JSON.stringify(finding.score.group) === JSON.stringify(group);

test.each<[string, Omit<Player, 'level'>, (finding: Finding) => boolean]>([
  [
    '30 points less in their main opening with Black',
    { edge: ({ color, opening }) => (color === 'black' && opening === 'Opening 0' ? -0.3 : 0) },
    isScore({ color: 'black', opening: 'Opening 0' }),
  ],
  [
    '30 points less at bullet',
    { edge: ({ speed }) => (speed === 'bullet' ? -0.3 : 0) },
    isScore({ speed: 'bullet' }),
  ],
  [
    '20 more points less with Black',
    { edge: ({ color }) => (color === 'black' ? -0.2 : 0) },
    isScore({ color: 'black' }),
  ],
  ['half of their losses on time', { flagsInLosses: 0.5 }, ({ kind }) => kind === 'flags'],
  ['an eighth of the clock more in the opening', { slowStart: 0.125 }, ({ kind }) => kind === 'slow-start'],
])('%s is found, given the games', (name, flaw, isIt) => {
  const found = (count: number, players: number) =>
    rate(name, { level: 0.55, ...flaw }, count, players, isIt);
  expect(found(100, 100)).toBeGreaterThan(0);
  expect(found(300, 100)).toBeGreaterThan(0.25);
  expect(found(1000, 20)).toBeGreaterThan(0.8);
});

test('the tests agree with sums that can be done exactly', () => {
  expect(chanceOfAsMany(9, 10, 0.5)).toBeCloseTo(11 / 1024, 10);
  expect(chanceOfAsMany(5001, 10_001, 0.5)).toBeCloseTo(0.5, 6);
  // 5 wins of 20 against 15 of 20. Fisher's exact test gives 0.0019, and the approximation errs on the safe side.
  const games = Array.from({ length: 40 }, (_, index) => ({
    stratum: '',
    isInGroup: index < 20,
    value: Number(index < 5 || index >= 25),
  }));
  expect(chanceOfLower(games, 0)).toBeCloseTo(0.00247, 4);
});
