import { join } from 'node:path';
import { expect, test } from 'vitest';
import { askForLink } from '../../sandbox/live-client.js';
import { MINUTE } from '../../src/support/time.js';
import { Lesson } from '../helpers/lesson.js';
import { liveClub } from '../helpers/live.js';
import { browser, sitDown } from './live-seat.js';
import { LiveTab, PHONE } from './live-tab.js';

const SIZES = [
  [320, 568],
  [320, 640],
  [360, 640],
  [360, 740],
  [375, 667],
  [390, 664],
  [390, 720],
  [390, 844],
  [412, 915],
  [667, 375],
  [844, 390],
  [1280, 800],
] as const;
/** In pixels: some eight letters. */
const LEAST_NAME = 72;

/** What is off the screen, clipped or covered, at any size. `SHOTS` names a folder for pictures. */
async function misfits(tab: LiveTab, name: string, check?: () => Promise<string[]>) {
  const faults: string[] = [];
  for (const [width, height] of SIZES) {
    await tab.page.setViewportSize({ width, height });
    const size = `${width}x${height}`;
    if (process.env.SHOTS)
      await tab.page.screenshot({
        path: join(process.env.SHOTS, `${name}-${size}.png`),
        animations: 'disabled',
      });
    const found = [...(await tab.overflowing()), ...(await tab.hiddenParts()), ...((await check?.()) ?? [])];
    faults.push(...found.map((fault) => `${name} at ${size}: ${fault}`));
  }
  await tab.page.setViewportSize(PHONE.viewport);
  return faults;
}

const slivers = (tab: LiveTab) => () =>
  tab.page.evaluate<string[]>(`[...document.querySelectorAll('.name, #title h1')]
    .filter((name) => name.clientWidth < Math.min(name.scrollWidth, ${LEAST_NAME}))
    .map((name) => name.textContent + ' has ' + name.clientWidth + ' px')`);

test.each([
  ['standard', '3+0'],
  ['crazyhouse', '90+30'],
  ['threecheck', '3d'],
])("a game of %s keeps its players' names, and each card whole", async (variant, time) => {
  const blackName = 'Maximiliane von Hohenberg';
  const { tab, black, reply } = await sitDown({ device: PHONE, terms: { variant, time }, blackName });
  for (const [move, expected, answer] of [
    ['e4', 'e2e4', 'd5'],
    ['exd5', 'e4d5', 'Qxd5'],
  ] as const) {
    await tab.type(move);
    await reply(expected, answer);
    await tab.says('Your move');
  }
  await tab.type('Nc3');
  await reply('b1c3');
  await black.do('takeback');
  await tab.says("takeback of both sides' last move");
  expect(await misfits(tab, `${variant}-offer`, slivers(tab))).toEqual([]);
  await black.do('resign');
  await tab.button('Rematch').tap();
  await black.sees(({ actions }) => actions.includes('decline-rematch'));
  await black.do('decline-rematch');
  await tab.says('declined the rematch');
  expect(await misfits(tab, `${variant}-over`, slivers(tab))).toEqual([]);
});

test.each(['Standard', 'Crazyhouse'])(
  "a study of %s shows all of its buttons, and of the engine's lines",
  async (variant) => {
    const pgn = `[Variant "${variant}"]\n\n1. e4 d5 (1... c5 {The Sicilian}) 2. exd5 Qxd5 3. Nc3 Qa5 4. d4 Nf6 5. Nf3 *`;
    const lesson = await Lesson.open(await liveClub(), { pgn, name: 'Club night: the Scandinavian' });
    const tab = await LiveTab.open(browser, await askForLink(lesson.coach, lesson.thread), PHONE);
    await tab.says('Club night');
    expect(await misfits(tab, `study-${variant}`, slivers(tab))).toEqual([]);
    for (const [tool, text] of [
      ['Engine', /The engine, after/],
      ['Draw', /Choose two squares/],
      ['Delete', /Delete 5\. Nf3\?/],
      ['Comment', /Comment on/],
    ] as const) {
      await tab.button(tool).tap();
      await tab.says(text);
      expect(await misfits(tab, `study-${variant}-${tool}`)).toEqual([]);
    }
    // There are more marks than a phone has room for, so they scroll.
    await tab.page.setViewportSize({ width: 320, height: 568 });
    await tab.button('Mark').tap();
    await tab.button('No mark').tap({ trial: true });
  },
);

test('a sixth game says that it is not rated, on the screen and aloud, until that is dismissed', async () => {
  const club = await liveClub();
  const table = club.table();
  for (let game = 1; game <= 5; game++) {
    await table.start({ time: '3+0' });
    await table.play('f3', 'e5', 'g4', 'Qh4#');
    await club.pass(MINUTE);
  }
  await table.start({ time: '3+0' });
  const tab = await LiveTab.open(browser, await askForLink(table.white, table.channel), PHONE);
  await tab.says(/^Not rated, unless/);
  expect((await tab.announced()).at(-1)).toMatch(/^Not rated, unless/);
  expect(await tab.axeViolations()).toEqual([]);
  expect(await misfits(tab, 'unrated')).toEqual([]);
  await tab.page.setViewportSize({ width: 320, height: 568 });
  await tab.says('to begin');
  await tab.button('Dismiss').tap();
  await table.play('f3', 'e5', 'g4');
  await tab.shows('g4, white pawn');
  expect(await tab.page.locator('.card').count()).toBe(0);
  await table.play('Qh4#');
  await tab.says(/^Not rated: only 5 games/);
  expect(await misfits(tab, 'unrated-over')).toEqual([]);
});
