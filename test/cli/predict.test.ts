import { expect, test } from 'vitest';
import { rookery } from '../helpers/cli.js';

const SCHOLARS = '1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0\n\n';
const rated = (white: string, black: string) => `[WhiteElo "${white}"]\n[BlackElo "${black}"]\n\n${SCHOLARS}`;

async function predict(input: string) {
  const { stdout, ...rest } = await rookery(['predict', '-', '--json'], { input });
  return {
    ...rest,
    games: stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line)),
  };
}

test('predict gives each move played, the likeliest, and the chance at its mover’s rating', async () => {
  const { games, status, stderr } = await predict(rated('1500', '800') + rated('1500?', '2000'));
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  const [weak, strong] = games;
  expect([weak.index, strong.index]).toEqual([0, 1]);
  expect(weak.moves.map(({ san }) => san).join(' ')).toBe('e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7#');
  expect(weak.moves[6]).toEqual({ san: 'Qxf7#', likeliest: 'Qxf7#', chance: expect.closeTo(0.9, 0.5) });
  expect(weak.moves[5].chance).toBeGreaterThan(strong.moves[5].chance);
  expect(weak.moves[4]).toEqual(strong.moves[4]);
});

test('a rating that is missing or unreadable is named, and 1500 is used', async () => {
  const { games, stderr } = await predict(rated('1500', '1500') + rated('?', '15OO'));
  expect(games[1].moves).toEqual(games[0].moves);
  expect(stderr).toMatch(/^Game 2: WhiteElo .*1500.*\nGame 2: BlackElo .*1500.*\n$/);
});

test('a variant or an unreadable game gets an error, and the others are still done', async () => {
  const { games, status } = await predict(`[Variant "Atomic"]\n\n1. e4 *\n\n1. e5 *\n\n${SCHOLARS}`);
  expect(games).toEqual([
    { index: 0, error: expect.stringContaining('standard chess and Chess960') },
    { index: 1, error: expect.stringContaining('`e5`') },
    { index: 2, moves: expect.any(Array) },
  ]);
  expect(status).toBe(1);
});

test('without --json it prints a table', async () => {
  const { stdout } = await rookery(['predict', '-'], { input: rated('1200', '1200') });
  expect(stdout).toMatch(/Move +Played +Chance +Likeliest\n1\. +e4 +\d\d\.\d% +e4\n/);
  expect(stdout).toMatch(/The likeliest move was played in \d of 7\./);
});
