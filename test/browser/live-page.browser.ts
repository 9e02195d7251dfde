import type { Page, WebSocketRoute } from 'playwright-core';
import { expect, test } from 'vitest';
import { askForLink } from '../../sandbox/live-client.js';
import { MINUTE } from '../../src/support/time.js';
import { NAMES, Tourney } from '../helpers/event.js';
import { liveClub } from '../helpers/live.js';
import { browser, sitDown } from './live-seat.js';
import { LiveTab, PHONE, SCREENS } from './live-tab.js';

test('a mouse drags, clicks, premoves and castles, and a drag outlasts the reply', async () => {
  const { tab, black, reply } = await sitDown();
  await tab.drag('e2', 'e5');
  await tab.drag('e2', 'e4');
  await reply('e2e4');
  await tab.click('d2');
  await tab.square('d4').dblclick();
  await tab.shows('d4, empty, queued');
  await tab.square('a5').click({ button: 'right' });
  await tab.shows('d4, empty');
  await tab.click('g1', 'f3');
  expect(await tab.axeViolations()).toEqual([]);
  await reply('e2e4', 'e5');
  await reply('g1f3');

  await tab.carry('f1', 'c4');
  await reply('g1f3', 'Nc6');
  await tab.shows('c6, black knight');
  await tab.page.mouse.up();
  await reply('f1c4');
  await tab.drag('e4', 'd5');
  await reply('f1c4', 'Bc5');
  await expect.poll(() => tab.announced()).toContain('Premove dropped.');
  await tab.drag('e1', 'g1');
  await reply('e1h1');
  await tab.shows('f1, white rook');
  expect(black.moves).toHaveLength(7);
});

test('a finger taps, drags, castles onto the rook and promotes, and a double tap chooses nothing', async () => {
  const fen = '7k/P6p/8/8/8/8/1P6/R3K3 w Q - 0 1';
  const { tab, reply } = await sitDown({
    device: PHONE,
    terms: { fen },
    prepare: (page) => page.clock.install(),
  });
  await tab.swipe('b2', 'b4');
  await reply('b2b4', 'h6');
  await tab.says('Your move');
  await tab.tap('e1');
  await tab.shows('c1, empty, target');
  await tab.tap('a1');
  await reply('e1a1', 'h5');
  await tab.says('Your move');

  await tab.tap('a7');
  const { x, y } = (await tab.square('a8').boundingBox())!;
  await tab.page.clock.pauseAt((await tab.page.evaluate<number>('Date.now()')) + 2000);
  for (const _ of [1, 2]) await tab.page.touchscreen.tap(x + 24, y + 24);
  await tab.page.clock.resume();
  expect(await tab.button('Queen').boundingBox()).toMatchObject({ x, y });
  await tab.button('Cancel').tap();
  await tab.shows('a7, white pawn');
  await tab.tap('a7', 'a8');
  expect(await tab.axeViolations()).toEqual([]);
  await tab.button('Rook').tap();
  await reply('a7a8r');
  await tab.shows('h8, black king, in check');
});

test('a second click on the promotion square takes the queen', async () => {
  const { tab, black, reply } = await sitDown({ terms: { fen: '7k/P6p/8/8/8/8/8/4K3 w - - 0 1' } });
  await tab.drag('a7', 'a8');
  await tab.button('Queen').click({ trial: true });
  const { x, y } = (await tab.square('a8').boundingBox())!;
  await tab.page.mouse.click(x + 30, y + 30);
  await reply('a7a8q');
  expect(black.moves).toHaveLength(1);
});

test("a tapped promotion does not bring up a phone's keyboard, though the field has been used", async () => {
  const { tab, reply } = await sitDown({ device: PHONE, terms: { fen: '7k/P6p/8/8/8/8/8/4K3 w - - 0 1' } });
  await tab.type('Ke2');
  await reply('e1e2', 'h6');
  await tab.shows('h6, black pawn');
  await tab.tap('a7', 'a8');
  await tab.button('Queen').tap();
  await reply('a7a8q');
  expect(await tab.focused()).not.toBe('move');
});

test('the keyboard alone plays, asks and mends a move, and each move is announced once', async () => {
  const { tab, reply } = await sitDown();
  await tab.press('Tab');
  expect(await tab.focused()).toBe('e2, white pawn');
  await tab.press('Enter', 'Escape', 'ArrowLeft', 'Space', 'ArrowUp', 'ArrowUp');
  expect(await tab.focused()).toBe('d4, empty, target');
  await tab.press('Enter');
  await reply('d2d4', 'd5');
  await tab.shows('d5, black pawn');
  expect((await tab.announced()).slice(2)).toEqual(['White: pawn to d4.', 'Black: pawn to d5.']);

  await tab.type('? knights');
  await tab.says(/b1.*g1/);
  await tab.type('Nf4');
  await tab.says('Did you mean');
  expect(await tab.field.inputValue()).toBe('Nf4');
  expect(await tab.axeViolations()).toEqual([]);
  await tab.button(/^Nf3/).click({ trial: true });
  await tab.button(/^Nf3/).press('Enter');
  await reply('g1f3', 'e6');
  expect([await tab.focused(), await tab.field.inputValue()]).toEqual(['move', '']);
  await tab.shows('e6, black pawn');
  await tab.type('c4');
  await reply('c2c4');
  await expect.poll(() => tab.field.inputValue()).toBe('');
});

test('stepping back shows earlier positions, in which nothing can be moved', async () => {
  const { tab, black, reply } = await sitDown();
  await tab.click('e2', 'e4');
  await reply('e2e4', 'e5');
  await tab.shows('e5, black pawn');
  await tab.press('ArrowLeft');
  await tab.shows('e5, empty');
  expect(await tab.axeViolations()).toEqual([]);
  await tab.button('Back to the present').click();
  await tab.button(/^1\. e4/).click();
  await tab.button('Previous').click();
  await tab.shows('e2, white pawn');
  await tab.drag('d2', 'd4');
  await tab.shows('e5, black pawn');
  await tab.button('Flip').click();
  expect(await tab.page.getByRole('gridcell').first().getAttribute('data-square')).toBe('h1');
  await tab.drag('g1', 'f3');
  await reply('g1f3');
  expect(black.moves).toHaveLength(3);
});

test('a takeback, a draw offer, a resignation and a rematch', async () => {
  const { tab, black, reply } = await sitDown({ device: PHONE });
  await tab.tap('e2', 'e4');
  await reply('e2e4', 'e5');
  await tab.shows('e5, black pawn');
  const place = await tab.square('a1').boundingBox();
  await black.do('takeback');
  await tab.says('Black asks for a takeback');
  expect(await tab.square('a1').boundingBox()).toEqual(place);
  expect(await tab.axeViolations()).toEqual([]);
  await tab.button('Accept').tap();
  await tab.shows('e7, black pawn');
  await black.sees(({ moves }) => moves === 'e2e4');
  await reply('e2e4', 'c5');

  const drawPlace = await tab.button('Offer a draw').boundingBox();
  await tab.button('Offer a draw').tap();
  await tab.says('You offered a draw');
  expect([
    await tab.button('Offer a draw').boundingBox(),
    await tab.button('Offer a draw').isDisabled(),
  ]).toEqual([drawPlace, true]);
  await black.sees(({ actions }) => actions.includes('decline-draw'));
  await black.do('decline-draw');
  await tab.says('declined the draw');
  await tab.button('Resign').dblclick();
  await tab.button('Play on').tap();
  expect(black.game?.outcome).toBeNull();
  await tab.button('Resign').tap();
  await tab.button('Yes, resign').tap();
  await tab.says(/resign/i);
  await black.sees(({ outcome }) => outcome?.winner === 'black');
  await tab.button('Rematch').tap();
  expect(await tab.axeViolations()).toEqual([]);
  await black.sees(({ actions }) => actions.includes('decline-rematch'));
  await black.do('rematch');
  await expect.poll(() => tab.announced()).toContain('You play Black.');
  await tab.page.reload();
  await tab.page.getByRole('region', { name: 'Black, you' }).waitFor();
});

test('a member who confirms moves is asked first, on the board and in the field', async () => {
  const { tab, black, reply } = await sitDown({ settings: { confirm: 'always' } });
  await tab.drag('d2', 'd4');
  expect(await tab.axeViolations()).toEqual([]);
  await tab.button('Cancel').click();
  await tab.drag('e2', 'e4');
  await tab.shows('e4, white pawn, not confirmed');
  expect(black.moves).toEqual([]);
  await tab.button('Confirm').click();
  await reply('e2e4', 'e5');
  await tab.shows('e5, black pawn');
  await tab.type('Nf3');
  await tab.shows('f3, white knight, not confirmed');
  await tab.press('Enter');
  await reply('g1f3');
});

test('a move that the network loses is shown as unconfirmed, and is played once it is back', async () => {
  let line: WebSocketRoute | undefined;
  let isLosing = true;
  const prepare = (page: Page) =>
    page.routeWebSocket(/socket$/, (route) => {
      const server = route.connectToServer();
      line = route;
      route.onMessage((text) => (isLosing && text.includes('"move"')) || server.send(text));
    });
  const { tab, reply } = await sitDown({ prepare });
  await tab.click('e2', 'e4');
  await tab.shows('e4, white pawn, not confirmed');
  isLosing = false;
  await line?.close({ code: 1012 });
  await reply('e2e4');
  await tab.shows('e4, white pawn');
  expect((await tab.announced()).slice(2)).toEqual([
    'Connection lost. Reconnecting.',
    'Connected again.',
    'White: pawn to e4.',
  ]);
});

test('a short clock shows tenths and warns, and its end waits for the server', async () => {
  const { club, tab, black, reply } = await sitDown({ terms: { time: '1+0' } });
  await tab.says('to begin');
  await tab.click('e2', 'e4');
  await reply('e2e4', 'e5');
  await club.pass(59_000);
  await tab.page.reload();
  await tab.says(/^0:00\.\d$/);
  await tab.says('Time is up');
  expect((await tab.announced()).filter((line) => line.startsWith('Low on time'))).toHaveLength(1);
  expect(await tab.axeViolations()).toEqual([]);
  await club.runOut(1000);
  await tab.says((await black.sees(({ outcome }) => outcome)).outcome!.text);
});

test('a spectator can only watch, and a hostile name stays text', async () => {
  const blackName = '<img src=x onerror=alert(1)>';
  const { club, table, tab, reply } = await sitDown({ blackName });
  const watcher = await LiveTab.open(browser, await askForLink(club.member('Chen'), table.channel), PHONE);
  await watcher.says('You are watching');
  await watcher.tap('d2', 'd4');
  await tab.click('e2', 'e4');
  await reply('e2e4');
  await watcher.shows('e4, white pawn');
  await watcher.shows('d2, white pawn');
  await watcher.says(blackName);
  expect([await watcher.field.isVisible(), await watcher.page.locator('img').count()]).toEqual([false, 0]);
  expect(await watcher.axeViolations()).toEqual([]);
});

test('the secret leaves the address, outlasts a reload, and is withdrawn by a new link', async () => {
  const { club, table, link, tab } = await sitDown();
  const bare = link.split('#')[0]!;
  expect(tab.page.url()).toBe(bare);
  await tab.button('Sound').click();
  await tab.page.reload();
  await tab.says('Your move');
  expect([await tab.page.title(), await tab.button('Sound').getAttribute('aria-pressed')]).toEqual([
    'Your move · Rookery',
    'false',
  ]);
  await (await LiveTab.open(browser, bare)).says('This page needs a link');

  await club.pass(10_000);
  const newer = await askForLink(table.white, table.channel);
  await tab.says('This link has been withdrawn');
  expect(await tab.axeViolations()).toEqual([]);
  await tab.page.goto(newer);
  await tab.says('Your move');
  expect(tab.page.url()).toBe(bare);
});

test('an event shows its standings, and leads on to the next game', async () => {
  const event = await new Tourney(await liveClub(), NAMES.slice(0, 4)).begin({
    time: '3+0',
    format: 'round-robin',
    pause: '1m',
  });
  const { white, channel } = event.live[0]!;
  const tab = await LiveTab.open(browser, await askForLink(white, channel));
  await tab.page.getByRole('table', { name: 'Standings' }).getByText('Boris').waitFor();
  await tab.says(/Round 1/);
  await event.playRound();
  await tab.says('Waiting for your next game');
  await tab.says(/Next round in \d/);
  expect(await tab.axeViolations()).toEqual([]);
  await event.pass(MINUTE);
  await expect.poll(() => tab.announced()).toContain('The next game has begun.');
  await tab.says(/Round 2/);
});

test('the page fits every screen, with the board as large as it can be', async () => {
  const { tab } = await sitDown({ device: PHONE, blackName: 'W'.repeat(32) });
  await tab.type('Nf4');
  await tab.says('Did you mean');
  for (const [width, height, board] of SCREENS) {
    await tab.page.setViewportSize({ width, height });
    await expect.poll(() => tab.overflowing(), { message: `${width}x${height}` }).toEqual([]);
    expect(
      await tab.page.evaluate(
        '[document.documentElement.scrollWidth, document.documentElement.scrollHeight]',
      ),
    ).toEqual([width, height]);
    expect((await tab.page.getByRole('grid').boundingBox())!.width).toBeGreaterThanOrEqual(board);
    await tab.button(/^Nf3/).tap({ trial: true });
    expect(await tab.field.isVisible()).toBe(true);
    expect(await tab.axeViolations()).toEqual([]);
  }
});
