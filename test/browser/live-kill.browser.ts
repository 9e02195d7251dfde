import type { Browser } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { freePort } from '../../sandbox/free-port.js';
import { askForLink } from '../../sandbox/live-client.js';
import { Stage } from '../../sandbox/stage.js';
import { isBoard } from '../../sandbox/table.js';
import { launchChromium } from './chromium.js';
import { DESKTOP, LiveTab, PHONE } from './live-tab.js';

let browsers: Browser[];

beforeAll(async () => {
  browsers = await Promise.all([launchChromium(), launchChromium()]);
});
afterAll(() => Promise.all(browsers.map((browser) => browser.close())));

async function secondsOn(tab: LiveTab) {
  const [minutes, seconds] = (await tab.page.locator('#bottom .clock').innerText()).split(':').map(Number);
  return minutes! * 60 + seconds!;
}

test('two browsers play a 1+0 game through a kill -9, and lose no move, no time and no link', async () => {
  const settings = { PUBLIC_URL: `http://127.0.0.1:${await freePort()}` };
  const stage = await Stage.prepare();
  onTestFinished(() => stage.close());
  stage.double.world.keepsFiles = true;
  await stage.start(settings);
  const [table] = await stage.games(1, { time: '1+0' });
  if (!table) throw new Error('No game was started');
  const white = await LiveTab.open(browsers[0]!, await askForLink(table.white, table.channel), DESKTOP);
  const black = await LiveTab.open(browsers[1]!, await askForLink(table.black, table.channel), PHONE);
  await Promise.all([white.says('Your move'), black.says('White to move')]);

  await white.drag('e2', 'e4');
  await black.shows('e4, white pawn');
  await black.tap('e7', 'e5');
  await white.shows('e5, black pawn');
  await white.type('Bc4');
  await black.shows('c4, white bishop');
  await black.swipe('b8', 'c6');
  await white.shows('c6, black knight');

  const before = await secondsOn(white);
  await stage.kill('SIGKILL');
  await Promise.all([white.says(/Connection lost/), black.says(/Connection lost/)]);
  await white.drag('d1', 'h5');
  await white.shows('h5, white queen, not confirmed');
  await black.tap('g8', 'f6');
  // By the page's own count, the outage lasts long enough to show on a clock.
  await expect.poll(() => secondsOn(white), { timeout: 20_000 }).toBeLessThan(before - 5);
  await stage.start(settings);

  // The move that was made meanwhile is played, and Black's premove answers it.
  await white.shows('f6, black knight');
  expect(await secondsOn(white)).toBeGreaterThanOrEqual(before - 2);
  await white.drag('h5', 'f7');
  await Promise.all([white.says('Ada wins by checkmate.'), black.says('Ada wins by checkmate.')]);

  await table.post(/wins by checkmate/);
  const pgn = (await table.pgn()).replace(/\{[^}]*\}|\d+\.+/g, '').replace(/\s+/g, ' ');
  expect(pgn).toContain('e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7# 1-0');
  expect([...stage.double.world.messages.values()].filter(isBoard)).toHaveLength(2);
  expect([await white.axeViolations(), await black.axeViolations()]).toEqual([[], []]);
  expect(stage.output).not.toMatch(/"level":"(error|warn)"/);
});
