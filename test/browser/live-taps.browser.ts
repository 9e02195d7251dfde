import type { Locator } from 'playwright-core';
import { expect, test } from 'vitest';
import { askForLink } from '../../sandbox/live-client.js';
import { SECOND } from '../../src/support/time.js';
import { DOUBLE_TAP } from '../../src/web/page/taps.js';
import { fakeEngine } from '../helpers/fake-engine.js';
import { Lesson } from '../helpers/lesson.js';
import { liveClub } from '../helpers/live.js';
import { browser, sitDown } from './live-seat.js';
import { LiveTab, PHONE } from './live-tab.js';

const open = (link: string) => LiveTab.open(browser, link, PHONE, (page) => page.clock.install());

/** The page's time stands, so the taps are a double one however long the first takes to show its `effect`. */
async function twice({ page }: LiveTab, button: Locator, effect: () => Promise<unknown>, key?: string) {
  await button.tap({ trial: true });
  const { x, y, width, height } = (await button.boundingBox())!;
  const press = () => (key ? page.keyboard.press(key) : page.touchscreen.tap(x + width / 2, y + height / 2));
  if (key) await button.focus();
  await page.clock.pauseAt((await page.evaluate<number>('Date.now()')) + 2 * DOUBLE_TAP);
  await press();
  await effect();
  await page.clock.runFor(DOUBLE_TAP / 2);
  await press();
  await page.clock.runFor(DOUBLE_TAP);
  await page.clock.resume();
}

test.each([
  ['tap', undefined],
  ['Enter', 'Enter'],
])('a double %s on Takeback undoes one move against the computer, and says which', async (_how, key) => {
  const club = await liveClub({ ENGINE_PATH: fakeEngine('e7e5', 'b8c6', 'hang').path });
  const { white, channel } = club.table();
  await white.slash(channel, 'computer', { level: 3, color: 'white' });
  await club.bot.settle();
  const tab = await open(await askForLink(white, channel));
  await tab.type('e4');
  await tab.shows('e5, black pawn');
  await tab.type('Nf3');
  await tab.shows('c6, black knight');
  await twice(tab, tab.button('Ask for a takeback'), () => tab.shows('c6, empty'), key);
  expect(await tab.announced()).toContain('The last move by Ada was taken back. Undone: 2. Nf3 Nc6.');
  // A socket's requests are answered in order, so a second takeback would have shown by now.
  await tab.type('? e4');
  await expect.poll(() => tab.field.inputValue()).toBe('');
  expect((await club.bot.db.game.findFirstOrThrow()).moves).toBe('e2e4 e7e5');
});

test('a double tap on Hint tells only the piece, and a timed game goes on from its move', async () => {
  const club = await liveClub({ ENGINE_PATH: fakeEngine('e7e5', 'g1f3', 'b8c6').path });
  const { white, channel } = club.table();
  await white.slash(channel, 'computer', { level: 3, color: 'white', time: '3+0' });
  await club.bot.settle();
  const tab = await open(await askForLink(white, channel));
  await tab.type('e4');
  await tab.shows('e5, black pawn');
  await twice(tab, tab.button('Hint'), () => tab.says('move the knight on g1'));
  expect(await tab.page.locator('.card').allTextContents()).toEqual(['Hint: move the knight on g1.×']);
  await tab.button('Hint').tap();
  await tab.says('Hint: play');
  await tab.button(/^Nf3 · /).tap();
  await tab.says('Black to move');
  expect(await tab.button('Hint').isDisabled()).toBe(true);
  await club.pass(10 * SECOND);
  await tab.shows('c6, black knight');
  await expect.poll(() => tab.button('Hint').isDisabled()).toBe(false);
});

test('the second tap does not reach what the first has put under the finger, but a step takes both', async () => {
  const { tab, black, reply } = await sitDown({ device: PHONE, prepare: (page) => page.clock.install() });
  await tab.tap('e2', 'e4');
  await reply('e2e4', 'e5');
  await tab.type('Nf3');
  await reply('g1f3');
  await black.do('takeback');
  await tab.says("Black asks for a takeback of both sides' last move.");
  await twice(tab, tab.button('Decline'), () => tab.says('declined the takeback'));
  expect(await tab.page.locator('.card').allTextContents()).toEqual(['Ada declined the takeback.×']);
  await twice(tab, tab.button('Resign'), () => tab.says('Resign this game?'), 'Enter');
  expect(await tab.button('Play on').isVisible()).toBe(true);
  await twice(tab, tab.button('Previous'), () => tab.shows('f3, empty'));
  await tab.shows('e5, empty');
});

test("a double tap on a study's button works once", async () => {
  const pgn = '1. e4 e5 (1... c5 2. Nf3 (2. c3)) *';
  const lesson = await Lesson.open(await liveClub(), { pgn });
  const tab = await open(await askForLink(lesson.coach, lesson.thread));
  await twice(tab, tab.button('Mark'), () => tab.says('No mark'), 'Enter');
  expect(await tab.button('No mark').isVisible()).toBe(true);
  await twice(tab, tab.button('Draw'), () => tab.says('Choose two squares'));
  expect(await tab.button('Draw').getAttribute('aria-expanded')).toBe('true');
  await tab.press('Escape');
  await tab.button(/^2\. c3/).tap();
  await tab.shows('c3, white pawn');
  await twice(tab, tab.button('Promote'), () => tab.says(/promoted/));
  await twice(tab, tab.button('Go alone'), () => tab.button('Follow').waitFor());
  expect(await tab.button('Follow').isVisible()).toBe(true);
  expect(await lesson.moves()).toMatch(/^1\. e4 e5 \( ?1\.\.\. c5 2\. c3 \( ?2\. Nf3 ?\) ?\) \*$/);
});

test('the first tap after a quick drag counts', async () => {
  const { tab, black } = await sitDown({ device: PHONE, terms: { fen: '7k/P6p/8/8/8/8/8/4K3 w - - 0 1' } });
  await tab.swipe('a7', 'a8');
  await tab.button('Rook').tap();
  await expect.poll(() => black.moves).toEqual(['a7a8r']);
});
