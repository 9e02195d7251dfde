import type { Browser } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { Member } from '../../sandbox/discord/member.js';
import { freePort } from '../../sandbox/free-port.js';
import { linkIn } from '../../sandbox/live-client.js';
import { mistakeIn, solutionOf } from '../../sandbox/solve-client.js';
import { Stage } from '../../sandbox/stage.js';
import { Table } from '../../sandbox/table.js';
import { openDatabase } from '../../src/db/database.js';
import type { RushMessage } from '../../src/features/puzzles/live/protocol.js';
import { launchChromium } from './chromium.js';
import { DESKTOP, LiveTab, PHONE } from './live-tab.js';

let browsers: Browser[];

beforeAll(async () => {
  browsers = await Promise.all([launchChromium(), launchChromium(), launchChromium()]);
});
afterAll(() => Promise.all(browsers.map((browser) => browser.close())));

type Way = 'drag' | 'tap' | 'keys' | 'type';

/** A racer who knows the solutions, and reads the board from the socket. */
async function racer(browser: Browser, link: string, device: typeof DESKTOP) {
  const seen: { state?: RushMessage } = {};
  const tab = await LiveTab.open(browser, link, device, async (page) =>
    page.on('websocket', (socket) =>
      socket.on('framereceived', ({ payload }) => {
        if (payload.includes('"type":"rush"')) seen.state = JSON.parse(String(payload)) as RushMessage;
      }),
    ),
  );
  const play = async (way: Way, isRight = true) => {
    await tab.page.locator('#board[aria-readonly=false] .movable').first().waitFor();
    const { task, seen: turn } = seen.state!;
    const move = isRight ? solutionOf(task!)[0]! : mistakeIn(task!)!;
    const [from, to] = [move.slice(0, 2), move.slice(2, 4)];
    if (way === 'type' || move.length > 4) await tab.type(move);
    else if (way === 'drag') await tab.drag(from, to);
    else if (way === 'tap') await tab.tap(from, to);
    else for (const square of [from, to]) await tab.square(square).press('Enter');
    await expect.poll(() => seen.state!.seen).not.toBe(turn);
  };
  return { tab, seen, play };
}

test('three browsers race through a kill -9, and lose no point and no time', async () => {
  const settings = { PUBLIC_URL: `http://127.0.0.1:${await freePort()}` };
  const stage = await Stage.prepare();
  onTestFinished(() => stage.close());
  await stage.start(settings);
  const table = Table.in(stage.double, stage.guild);
  const third = new Member(stage.double, stage.double.world.addUser('<b>Cy</b>'));
  const opening = await table.white.slash(table.channel, 'puzzle', { mode: 'race' });
  const card = await table.post(/puzzle race/);
  const ada = await racer(browsers[0]!, linkIn(opening), DESKTOP);
  await ada.tab.says('Waiting for a second player.');
  const bo = await racer(browsers[1]!, linkIn(await table.black.tap(card, /Join/)), PHONE);
  const cy = await racer(browsers[2]!, linkIn(await third.tap(card, /Join/)), PHONE);
  const all = [ada, bo, cy];
  await Promise.all([bo.tab.says('<b>Cy</b>'), cy.tab.says(/3 players/)]);
  expect(await bo.tab.axeViolations()).toEqual([]);
  await bo.tab.button('Start').tap();

  for (let moves = 0; moves < 3; moves++) await ada.play('drag');
  await bo.play('tap');
  await bo.play('tap');
  await cy.play('keys');
  await cy.tab.type('? my pieces');
  await cy.tab.says(/king on [a-h]\d|king [a-h]\d/i);
  expect((await cy.tab.announced()).join('\n')).toMatch(
    /Find the best move for[^]*White: king[^]*Black: king/i,
  );
  expect([await bo.tab.axeViolations(), await bo.tab.overflowing(), await bo.tab.hiddenParts()]).toEqual([
    [],
    [],
    [],
  ]);

  await stage.kill('SIGKILL');
  await Promise.all(all.map(({ tab }) => tab.says(/Connection lost/)));
  const before = all.map(({ seen }) => seen.state!);
  await stage.start(settings);
  for (const [index, { tab, seen }] of all.entries()) {
    await expect.poll(() => tab.announced()).toContain('Connected again.');
    const { timeLeft, score, seen: turn } = before[index]!;
    // The last write may have been stored and never sent, and is at most a checkpoint later.
    expect(Math.abs(seen.state!.timeLeft - timeLeft)).toBeLessThan(1500);
    expect(seen.state).toMatchObject({ score, seen: turn });
  }

  await ada.play('drag');
  await ada.play('type');
  await bo.play('tap');
  await cy.tab.button('Skip').tap();
  await cy.tab.says(/Skipped/);
  await cy.play('type');
  await cy.tab.says('6 points');

  // Nobody needs to watch the rest of 90 seconds go by.
  const database = await openDatabase(stage.databaseUrl, 'tool');
  await database.db.rushPlayer.updateMany({ data: { timeLeft: 0 } });
  await database.close();
  await Promise.all([ada.tab.says(/number 1 of 3/), cy.tab.says(/number 3 of 3/)]);
  const result = await table.post(/wins the puzzle race/);
  expect(result.content.match(/\d+(?= point)/g)).toEqual(['6', '3', '2']);
  expect([await ada.tab.axeViolations(), await cy.tab.axeViolations()]).toEqual([[], []]);
  expect(stage.output).not.toMatch(/"level":"(error|warn)"/);
});
