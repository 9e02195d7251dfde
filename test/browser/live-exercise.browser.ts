import type { Browser } from 'playwright-core';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { linkIn } from '../../sandbox/live-client.js';
import { squareName } from '../../src/chess/square.js';
import { rightMove } from '../../src/features/exercises/step.js';
import { STEPS } from '../../src/features/learn/course.js';
import { liveClub } from '../helpers/live.js';
import { BACK_RANK, importText, TWO_MATES } from '../helpers/puzzles.js';
import { launchChromium } from './chromium.js';
import { LiveTab, PHONE } from './live-tab.js';

let browser: Browser;

beforeAll(async () => {
  browser = await launchChromium();
});
afterAll(() => browser.close());

test('a puzzle is answered on a phone, in step with chat', async () => {
  const club = await liveClub();
  const { white, channel } = club.table();
  await importText(club.bot.db, [BACK_RANK, TWO_MATES].join('\n'));
  const shown = await white.slash(channel, 'puzzle', { theme: 'trial', rating: 1200 });
  const tab = await LiveTab.open(browser, linkIn(await white.tap(shown, /Open board/)), PHONE);
  await tab.says('Find the best move for White.');
  expect((await tab.announced()).join('\n')).toMatch(/White: king[^]*Black: king/);

  await tab.swipe('e2', 'e3');
  await tab.says(/Re3 is not it/);
  await tab.shows('e2, white rook');
  await tab.button('Hint').tap();
  await tab.says('Hint: move the rook on e2.');
  await tab.type('Rxe7');
  await tab.button(/^Re7/).waitFor();
  expect([await tab.axeViolations(), await tab.overflowing(), await tab.hiddenParts()]).toEqual([[], [], []]);

  await white.slash(channel, 'solve', { move: 'Re8' });
  await tab.shows('e8, black rook');
  await tab.tap('e1', 'e8');
  await tab.says('Solved!');
  await tab.says(/Solution: .*Rxe8#/);
  expect(await tab.axeViolations()).toEqual([]);
  await tab.button('Next').tap();
  await tab.shows('b1, white rook');
});

test('a lesson with no kings draws its stars, and takes several moves in a row', async () => {
  const { white, channel } = (await liveClub()).table();
  const index = STEPS.findIndex(({ exercise }) => exercise.start.position.extras.stars!.length > 1);
  const { exercise } = STEPS[index]!;
  const shown = await white.slash(channel, 'learn');
  const tab = await LiveTab.open(browser, linkIn(await white.tap(shown, /Open board/)), PHONE);
  for (let skipped = 0; skipped < index; skipped++)
    await white.slash(channel, 'solve', { move: skipped % 2 ? 'skip' : 'next' });
  const stars = exercise.start.position.extras.stars!.map(squareName);
  for (const star of stars) await tab.shows(`${star}, empty, star`);
  expect(await tab.axeViolations()).toEqual([]);

  for (let board = exercise.start; board.position.extras.stars!.length > 0; ) {
    const move = rightMove(exercise, { board })!;
    await tab.square(squareName(move.from)).and(tab.page.locator('.movable')).waitFor();
    await tab.drag(squareName(move.from), squareName(move.to));
    board = board.play(move);
  }
  await tab.says('Solved!');
  expect(await tab.page.locator('.star').count()).toBe(0);
  expect((await tab.announced()).join('\n')).toMatch(/Stars on[^]*White played[^]*Star on[^]*Solved!/);
  await tab.button('Start over').tap();
  await tab.shows(`${stars[0]}, empty, star`);
});
