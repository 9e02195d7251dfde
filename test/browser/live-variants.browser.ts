import { join } from 'node:path';
import { expect, test } from 'vitest';
import { askForLink } from '../../sandbox/live-client.js';
import { Lesson } from '../helpers/lesson.js';
import { liveClub } from '../helpers/live.js';
import { browser, sitDown } from './live-seat.js';
import { LiveTab, PHONE, SCREENS } from './live-tab.js';

const CRAZYHOUSE = {
  variant: 'crazyhouse',
  fen: 'r1b1k2r/ppp2ppp/2n5/3p4/4P3/8/PPP2PPP/R2Q~K2R/PPNNBRpbq w KQkq - 0 9',
};

async function look(tab: LiveTab, name: string) {
  expect(await tab.axeViolations()).toEqual([]);
  if (process.env.SHOTS)
    await tab.page.screenshot({ path: join(process.env.SHOTS, `${name}.png`), animations: 'disabled' });
}

const hasPocket = (tab: LiveTab, name: string) => tab.page.getByRole('group', { name }).waitFor();

async function studyOf(pgn: string) {
  const lesson = await Lesson.open(await liveClub(), { pgn, name: 'Club night' });
  const tab = await LiveTab.open(browser, await askForLink(lesson.coach, lesson.thread), PHONE);
  await tab.says('Club night');
  return { lesson, tab };
}

test('a finger drops by taps and by a drag, and lets go without dropping', async () => {
  const { tab, black, reply } = await sitDown({ device: PHONE, terms: CRAZYHOUSE });
  await tab.shows('d1, white queen, promoted');
  await tab.tap('white-rook', 'white-rook', 'a3');
  await tab.swipe('white-rook', 'black-queen');
  await tab.tap('a3', 'white-pawn', 'd8');
  await tab.says('A pawn cannot be dropped on the first or last rank.');
  expect(black.moves).toEqual([]);

  await tab.tap('white-knight');
  await tab.shows('f3, empty, target');
  await tab.tap('f3');
  await reply('N@f3', 'B@b4');
  await tab.shows('e1, white king, in check');
  await tab.tap('white-bishop');
  await tab.shows('c3, empty, target');
  await tab.shows('a3, empty');
  await look(tab, 'crazyhouse');
  await tab.swipe('white-pawn', 'c3');
  await reply('P@c3');
  await hasPocket(tab, "White's pocket: 1 rook, 1 bishop, 1 knight and 1 pawn.");
});

test('a mouse drags and premoves a drop, and the keyboard and the field drop too', async () => {
  const { tab, reply } = await sitDown({ terms: CRAZYHOUSE });
  await tab.drag('white-knight', 'f3');
  await reply('N@f3');
  await tab.drag('white-bishop', 'd5');
  await tab.shows('d5, black pawn, queued');
  await look(tab, 'crazyhouse-desktop');
  await reply('N@f3', 'dxe4');
  await reply('B@d5', 'h6');
  await tab.shows('h6, black pawn');
  expect(await tab.announced()).toEqual(
    expect.arrayContaining([
      'Premove set: drop bishop on d5.',
      "Black's pocket: 1 queen, 1 bishop and 2 pawns.",
      'White: drop bishop on d5.',
    ]),
  );

  await tab.square('e2').focus();
  await tab.press('Tab', 'Tab');
  expect(await tab.focused()).toBe('1 white knight');
  await tab.press('Space', 'ArrowUp');
  expect(await tab.focused()).toBe('e3, empty, target');
  await tab.press('Enter');
  await reply('N@e3', 'a6');
  await tab.shows('a6, black pawn');
  await tab.type('R@d3');
  await reply('R@d3');
});

test('a spectator sees the pockets of each position, either way up, and cannot pick from them', async () => {
  const { club, table, tab, reply } = await sitDown({ terms: { variant: 'crazyhouse' } });
  const watcher = await LiveTab.open(browser, await askForLink(club.member('Chen'), table.channel), PHONE);
  await hasPocket(watcher, "White's pocket: empty.");
  const places = () => Promise.all(['a1', 'white-queen'].map((name) => watcher.square(name).boundingBox()));
  const before = await places();
  await tab.click('e2', 'e4');
  await reply('e2e4', 'd5');
  await tab.shows('d5, black pawn');
  await tab.click('e4', 'd5');
  await hasPocket(watcher, "White's pocket: 1 pawn.");
  expect(await places()).toEqual(before);
  await watcher.square('white-pawn').tap({ force: true });
  await watcher.shows('e3, empty');

  await watcher.button('Flip').tap();
  await watcher.page.locator('#top').getByRole('button', { name: '1 white pawn' }).waitFor();
  await watcher.button('Previous').tap();
  await hasPocket(watcher, "White's pocket: empty.");
  expect((await watcher.announced()).at(-1)).toBe("White's pocket: empty.");
  await look(watcher, 'crazyhouse-spectator');
});

test('pockets, clocks and rules fit every screen, and cost the board nothing', async () => {
  const { tab } = await sitDown({ device: PHONE, terms: CRAZYHOUSE, blackName: 'W'.repeat(32) });
  for (const [width, height, board] of SCREENS) {
    await tab.page.setViewportSize({ width, height });
    await look(tab, `crazyhouse-${width}x${height}`);
    await tab.button('Crazyhouse rules').tap();
    await tab.says('Pawns are not dropped on rank 1 or 8.');
    await expect.poll(() => tab.overflowing(), { message: `${width}x${height}` }).toEqual([]);
    expect((await tab.page.getByRole('grid').boundingBox())!.width).toBeGreaterThanOrEqual(board);
    expect((await tab.page.locator('#top .name').boundingBox())!.width).toBeGreaterThan(40);
    await look(tab, `crazyhouse-${width}x${height}-rules`);
    await tab.button('Dismiss').tap();
  }
});

test('Antichess says why a piece is stuck, and promotes to a king', async () => {
  const terms = { variant: 'antichess', fen: '1n2k3/P5pp/8/8/8/8/6PP/4K2R w - - 0 1' };
  const { tab, reply } = await sitDown({ device: PHONE, terms });
  await tab.swipe('h2', 'h4');
  await tab.says('You must capture: pawn takes knight on b8.');
  expect((await tab.announced()).filter((line) => line.startsWith('You must'))).toHaveLength(1);
  await tab.tap('a7', 'b8');
  await look(tab, 'antichess');
  await tab.button('King').tap();
  await reply('a7b8k');
  await tab.shows('b8, white king');
  expect(await tab.page.locator('.points').allTextContents()).toEqual(['', '']);
});

test('an explosion is marked and told, and bursts only for those who want motion', async () => {
  const { tab, reply } = await sitDown({ device: PHONE, terms: { variant: 'atomic' } });
  await tab.tap('g1', 'f3');
  await reply('g1f3', 'a6');
  await tab.shows('a6, black pawn');
  await tab.tap('f3', 'e5');
  await reply('f3e5', 'a5');
  await tab.shows('a5, black pawn');
  await tab.tap('e5', 'f7');
  await tab.says('Ada wins by blowing up the king.');
  await tab.shows('e8, empty, exploded');
  expect((await tab.announced()).at(-2)).toMatch(/The explosion on f7 also removed .*Black's king e8/);
  await look(tab, 'atomic');
  const animation = () =>
    tab.page.evaluate('getComputedStyle(document.querySelector(".blast .piece")).animationName');
  expect(await animation()).toBe('burst');
  await tab.page.emulateMedia({ reducedMotion: 'reduce' });
  expect(await animation()).toBe('none');
});

test('Three-check counts the checks given', async () => {
  const fen = 'rnbqkbnr/ppp2ppp/8/3pp3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 3 +1+1';
  const { tab, reply } = await sitDown({ device: PHONE, terms: { variant: 'threecheck', fen } });
  await tab.tap('f1', 'b5');
  await reply('f1b5', 'c6');
  await tab.shows('c6, black pawn');
  await tab.page.getByRole('img', { name: 'Checks by White: 2 of 3' }).waitFor();
  expect(await tab.announced()).toContain('Checks given, of 3: White 2, Black 1.');
  await look(tab, 'threecheck');
  await tab.tap('b5', 'c6');
  await tab.says('Ada wins by the third check.');
});

test.each([
  [
    'kingofthehill',
    'rnbq1bnr/ppp2ppp/3k4/8/8/3PK3/PPP2PPP/RNBQ1BNR w - - 0 9',
    'e3',
    'e4',
    'reaching the hill',
  ],
  ['racingkings', '8/6K1/8/8/1k6/8/1rbnNBR1/qrbnNBRQ w - - 0 9', 'g7', 'g8', 'reaching the finish first'],
])('%s frames its goal, where the king wins', async (variant, fen, from, to, reason) => {
  const { tab } = await sitDown({ device: PHONE, terms: { variant, fen } });
  await tab.shows(`${to}, empty, goal`);
  await look(tab, variant);
  await tab.button('Flip').tap();
  const [frame, square] = [
    (await tab.page.locator('#goal').boundingBox())!,
    (await tab.square(to).boundingBox())!,
  ];
  expect(frame.y).toBeCloseTo(square.y, 0);
  await tab.tap(from, to);
  await tab.says(`Ada wins by ${reason}.`);
  await look(tab, `${variant}-won`);
});

test('the horde has no king, and premoves a double step from the first rank', async () => {
  const fen = 'rnbqkbnr/pppppppp/8/1PP2PP1/PPPPPPPP/1PPPPPPP/1PPPPPPP/PPPPPPPP w kq - 0 1';
  const { tab, reply } = await sitDown({ device: PHONE, terms: { variant: 'horde', fen } });
  await tab.tap('h4', 'h5');
  await reply('h4h5');
  await tab.tap('a1', 'a3');
  await reply('h4h5', 'e6');
  await reply('a1a3');
  await tab.shows('a3, white pawn');
  expect(await tab.announced()).toContain('Premove set: a1 to a3.');
  await look(tab, 'horde');
});

test('a study drops for both sides, and shows the pockets of the move on the board', async () => {
  const { lesson, tab } = await studyOf('[Variant "Crazyhouse"]\n\n1. e4 d5 2. exd5 Qxd5 *');
  await tab.tap('white-pawn', 'e4');
  await tab.shows('e4, white pawn');
  await look(tab, 'study-crazyhouse');
  await tab.swipe('black-pawn', 'h3');
  await tab.shows('h3, black pawn');
  expect(await lesson.moves()).toMatch(/3\. P?@e4 P?@h3/);
  await tab.press('ArrowLeft');
  await hasPocket(tab, "Black's pocket: 1 pawn.");
  expect((await tab.announced()).at(-1)).toContain("White's pocket: empty. Black's pocket: 1 pawn.");
  await tab.button('Crazyhouse rules').tap();
  await tab.says('What you capture goes into your pocket.');
  for (const [width, height] of [
    [320, 568],
    [390, 664],
    [844, 390],
    [1280, 800],
  ] as const) {
    await tab.page.setViewportSize({ width, height });
    await expect.poll(() => tab.overflowing(), { message: `${width}x${height}` }).toEqual([]);
    await look(tab, `study-crazyhouse-${width}x${height}`);
  }
});

test('a study counts checks', async () => {
  const { tab } = await studyOf('[Variant "Three-check"]\n\n1. e4 d5 2. Bb5+ *');
  await tab.page.getByRole('img', { name: 'Checks by White: 1 of 3' }).waitFor();
  expect((await tab.announced()).at(-1)).toContain('Checks given, of 3: White 1, Black 0.');
  await look(tab, 'study-threecheck');
});

test('castling is never broken across lines', async () => {
  const { tab } = await studyOf('1. e4 e5');
  await tab.type('castle me somehow');
  const castling = tab.page.locator('#cards').getByText('O-O', { exact: true }).first();
  await castling.waitFor();
  await tab.page.evaluate('document.querySelector("#cards p").style.maxWidth = "1px"');
  expect(await castling.evaluate((span) => span.getClientRects().length)).toBe(1);
});
