import type { Browser, Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, beforeEach, expect, test } from 'vitest';
import { type Demo, startDemo } from '../../sandbox/demo/demo.js';
import { launchChromium } from './chromium.js';

let browser: Browser;
let demo: Demo;
let page: Page;
let errors: string[];

beforeAll(async () => {
  browser = await launchChromium();
});
afterAll(() => browser.close());

beforeEach(async () => {
  demo = await startDemo(0);
  page = await browser.newPage({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });
  page.setDefaultTimeout(10_000);
  errors = [];
  page.on('console', (entry) => entry.type() === 'error' && errors.push(entry.text()));
  page.on('pageerror', (error) => errors.push(error.message));
  await page.goto(demo.address);
  await shown('I am Rookery');
});

afterEach(async () => {
  await page.close();
  await demo.stop();
});

const input = () => page.getByRole('combobox', { name: 'Command' });
const messages = () => page.getByRole('article');
const boards = () => messages().locator('img');
const member = (name: string) => page.getByRole('group', { name: 'You are' }).getByRole('button', { name });
const server = (name: string) => page.getByRole('group', { name: 'Servers' }).getByRole('button', { name });
const tabs = (list: string) => page.locator(`#${list} .name`).allTextContents();
const tap = (name: string | RegExp) => messages().getByRole('button', { name }).last().tap();
const shown = (text: string | RegExp) => messages().filter({ hasText: text }).last().waitFor();

async function send(line: string) {
  await input().fill(line);
  await input().press('Enter');
}

/** Waits for the badge that calls a member, and answers it. */
async function heed(name: string) {
  await member(name)
    .getByRole('img', { name: /unread/ })
    .waitFor();
  await member(name).tap();
}

async function expectSoundPage() {
  const overflow = `Math.max(...[document.documentElement, document.getElementById('scroller')].map(
    (box) => box.scrollWidth - box.clientWidth))`;
  expect(await page.evaluate(overflow)).toBe(0);
  expect([...errors, ...demo.double.violations]).toEqual([]);
}

test('a conditional move, the link to the next game, and a vote, on a phone', async () => {
  for (const time of ['7d', '1d']) {
    await send(`/challenge opponent:Boris color:white time:${time}`);
    await shown(time === '7d' ? /challenges you.*7 days/ : /challenges you.*1 day/);
  }
  await heed('Boris');
  await messages().getByRole('button', { name: 'Accept' }).first().tap();
  await shown('The game is on');
  await tap('Accept');
  await shown('The game is in');
  await member('Ada').tap();
  await send('/move e4');
  await tap('Next game');
  await shown('1 day a move');
  await send('/premove line:d4 d5 c4');
  await tap('Play d4');
  await shown('to move');
  await heed('Boris');
  await send('/move d5');
  await shown('2. c4 · by Ada, a conditional move');
  await send('/resign confirm:true');
  await shown('resigned');

  await send('/vote start color:white window:15s level:1');
  await tap('Choose a piece to vote for');
  await page
    .getByRole('button', { name: /Knight g1/ })
    .last()
    .tap();
  await tap('f3');
  await shown('Your vote for Chess club on move 1: Nf3');
  await messages().filter({ hasText: '1 for Nf3' }).last().waitFor({ timeout: 30_000 });
  expect(await boards().last().getAttribute('alt')).toContain('Arrows show the last vote');
  await expectSoundPage();
});

test('two members play to checkmate on a phone, by typing, suggestions and taps', async () => {
  await send('/challenge opponent:Boris color:white time:10+5');
  await heed('Boris');
  await tap('Accept');
  await heed('Ada');
  await send('/move 6 4 4 4');

  await heed('Boris');
  await page.locator('.message.notified img').waitFor();
  await send('/move e7 e3');
  await shown('Only you can see this');
  await member('Ada').tap();
  expect(await page.getByText('Only you can see this').count()).toBe(0);
  await member('Boris').tap();
  await tap('Dismiss message');

  await input().fill('/move e5');
  await page.getByRole('option', { name: /^e5/ }).tap();
  await page.getByRole('button', { name: 'Send' }).tap();

  await heed('Ada');
  await input().fill('/move Bc4');
  await page.getByRole('option', { name: /^Bc4/ }).waitFor();
  for (const key of ['ArrowDown', 'Enter', 'Enter']) await input().press(key);

  await heed('Boris');
  await send('/move knight to c6');
  await heed('Ada');
  await expect.poll(() => boards().count()).toBe(1);
  await page.locator('.menu').tap();
  await tap(/d1/);
  await tap('Dismiss message');
  await page.locator('.menu').tap();
  await tap(/d1/);
  await shown('Only you can see this');
  await expectSoundPage();
  await tap(/h5/);

  await heed('Boris');
  await send('/move Nf6');
  await heed('Ada');
  await send('/challenge @Boris');
  await heed('Boris');
  await tap('Accept');
  await tap(/^#/);
  await page.locator('.thread[aria-current=true]').waitFor();
  await expect.poll(() => boards().count()).toBe(1);

  await page.getByRole('navigation').getByRole('button').first().tap();
  await member('Ada').tap();
  await send('/move Qxf7');
  await shown(/checkmate/i);
  await expect.poll(() => boards().count()).toBe(1);
  expect(await boards().getAttribute('alt')).toMatch(/f7/);
  await expectSoundPage();
});

test('a wrong command is explained, and stays in the input to be mended', async () => {
  await send('/challenge colour:white');
  await page.getByRole('alert').getByText('no option “colour”').waitFor();
  expect(await input().inputValue()).toBe('/challenge colour:white');
  await member('Boris').tap();
  await send('/club settings');
  await shown('needs the Manage Server permission');
  await expectSoundPage();
});

test('five members are called to a Swiss by their role, and play it to the podium on a phone', async () => {
  const channels = page.getByRole('navigation');
  await send('/event create name:Club night format:swiss rounds:1 role:Players');
  await shown('@Players');
  await tap('Join');
  for (const name of ['Boris', 'Chen', 'Dara', 'Emil']) {
    await heed(name);
    await tap('Join');
    await shown('You have joined');
  }
  await member('Ada').tap();
  await send('/event start');
  for (const [index, name] of ['Chen', 'Dara'].entries()) {
    await heed(name);
    await channels.getByRole('button', { name: `Board ${index + 1}` }).tap();
    await send('/resign confirm:True');
    await shown(`${name} resigned`);
  }
  await tap('#chess');
  await shown('Ada, 1 point: beat Chen');
  expect(await boards().last().getAttribute('alt')).toMatch(/^The podium of Club night/);
  await expectSoundPage();
});

test('markdown and files are drawn, markup is not, and an open menu survives news', async () => {
  const { world } = demo.double;
  const channel = [...world.channels.values()][0]!;
  const content = [
    '**bold *both*** \\*plain\\* `**code**` <img src=x> ||secret|| [bad](javascript:alert(1))',
    `- <@${world.bot.id}> <t:${Math.round(Date.now() / 1000) + 7300}:R> </help:1> [site](<https://example.com>)`,
    '```\n- block\n```',
  ].join('\n');
  const menu = { type: 3 as const, custom_id: 'menu', options: [{ label: 'One', value: '1' }] };
  world.create(channel, { content, components: [{ type: 1, components: [menu] }] }, [
    { index: '0', name: 'game.pgn', data: Buffer.from('*') },
  ]);

  await shown('bold both *plain* **code** <img src=x>');
  expect(await messages().locator('strong em, pre, li').allTextContents()).toEqual([
    'both',
    '@Rookery in 2 hours /help site',
    '- block',
  ]);
  expect(await messages().getByRole('link').allTextContents()).toEqual(['site', 'game.pgn 1 KB']);
  expect(await page.getByText('secret').isVisible()).toBe(false);
  await tap('Reveal spoiler');
  expect(await page.getByText('secret').isVisible()).toBe(true);
  await tap('/help');
  expect(await input().inputValue()).toBe('/help ');

  await input().press('Escape');
  await tap('Make a selection');
  world.create(channel, { flags: 1 << 7 }, []);
  await shown('is thinking');
  expect(await page.getByRole('button', { name: 'One' }).isVisible()).toBe(true);
  await expectSoundPage();
});

test('an attachment option opens a file picker', async () => {
  const { world } = demo.double;
  const options = [{ name: 'file', description: 'A file', type: 11 }];
  world.commands = [...world.commands, { id: '1', name: 'upload', description: 'Upload', options }];
  await input().fill('/upload ');
  const picker = page.waitForEvent('filechooser');
  await page.getByRole('option', { name: 'Choose a file' }).tap();
  await (await picker).setFiles({
    name: 'my game.pgn',
    mimeType: 'text/plain',
    buffer: Buffer.from('1. e4'),
  });
  await expect.poll(() => input().inputValue()).toBe('/upload file:my_game.pgn ');
  expect([...world.files.values()].map(({ data }) => data.toString())).toEqual(['1. e4']);
});

test('an uploaded file reaches the bot', async () => {
  await input().fill('/view file:');
  const chooser = page.waitForEvent('filechooser');
  await page.getByText('Choose a file').tap();
  await (await chooser).setFiles({
    name: 'game.pgn',
    mimeType: 'text/plain',
    buffer: Buffer.from('[White "Cleo"]\n1. c4'),
  });
  await expect.poll(() => input().inputValue()).toContain('game.pgn');
  await input().press('Enter');
  await tap('Next');
  await shown('1. c4');
  expect(errors).toEqual([]);
});

test('Open board leads to the live page, whose moves reach the channel', async () => {
  await send('/computer level:1 color:white');
  await tap('Open board');
  const opened = page.context().waitForEvent('page');
  await messages().getByRole('link', { name: /^Play/ }).tap();
  const live = await opened;
  for (const square of ['e2', 'e4']) await live.locator(`[data-square=${square}]`).tap();
  await shown(/is being played on the live board/);
  await live.close();
  expect(errors).toEqual([]);
});

test('a lesson in a study, on a phone', async () => {
  await send('/study name:The Italian pgn:1. e4 e5 2. Nf3 Nc6 3. Bc4 {Aims at f7.} Bc5 (3... Nf6 4. Ng5!?)');
  await tap(/Study: The Italian/);
  await shown('opened a study');
  await tap('Back');
  await shown('Next: 3... Bc5 or 3... Nf6');
  await send('/line arrow from:c4 to:f7 color:red');
  await shown('Ada drew');
  await send('/line circle square:d5');
  await shown('a green circle on d5');
  await member('Boris').tap();
  await send('/line comment text:Can I kick the bishop?');
  await shown('Boris commented on 3. Bc4');
  await send('/move Na5');
  await shown('Boris played 3... Na5, a new variation');
  await send('/line mark mark:?');
  await shown('knight to a5 · mistake');
  await tap('Engine');
  await messages().filter({ hasText: 'The engine, after 3... Na5?' }).waitFor({ timeout: 30_000 });
  await tap(/^Play /);
  await shown('Boris played 4.');
  await tap('Moves');
  await shown('(3... Nf6 4. Ng5!?)');
  await expect.poll(() => boards().count()).toBe(1);
  await expectSoundPage();
});

test('a lesson from a review to homework and its report, on a phone', { timeout: 180_000 }, async () => {
  await send('/view pgn:1. e4 e5 2. Nf3 Nc6 3. Bc4 Nd4 4. Nxe5 Qg5 5. Nxf7 Qxg2 6. Rf1 Qxe4+ 7. Be2 Nf3#');
  await tap('Review');
  await messages().filter({ hasText: 'accuracy' }).waitFor({ timeout: 120_000 });
  await tap('Turning points');
  await shown('black is the reply');
  await tap('Retry as White');
  await shown('White went wrong here');
  await send('/solve Ba6');
  await messages().filter({ hasText: 'is not it' }).waitFor({ timeout: 30_000 });

  await send(
    '/homework set name:Knight forks role:Players due:3d fen:q3k3/8/8/3N4/8/8/4P3/4K3 w solution:Nc7+ Kd7 Nxa8',
  );
  await shown('Only you see the solutions');
  await member('Boris').tap();
  await tap('Solve');
  await shown('position 1 of 1');
  await send('/solve e4');
  await messages().filter({ hasText: 'e4 is not it' }).waitFor({ timeout: 30_000 });
  await tap('Hint');
  await shown('Hint: move the knight');
  await tap('Hint');
  await shown('Look for a fork');
  await send('/solve Nc7 Nxa8');
  await shown('Solved!');
  await tap('Back');
  await shown('On the board: Black played');
  await member('Ada').tap();
  await send('/homework report');
  await shown('Report on Knight forks');
  expect(await messages().last().innerText()).toContain('Boris: 1 of 1 · hints in #1 · tried 1. e4 in #1');
  await expectSoundPage();
});

test('a piece is dropped by taps on a phone', async () => {
  await send('/challenge opponent:Boris color:white variant:crazyhouse');
  await heed('Boris');
  await shown('goes into your pocket');
  await tap('Accept');
  for (const [ply, move] of ['e4', 'd5', 'exd5', 'Qxd5'].entries()) {
    await heed(ply % 2 === 0 ? 'Ada' : 'Boris');
    await send(`/move ${move}`);
  }
  await heed('Ada');
  await expect.poll(() => boards().count()).toBe(1);
  await tap('Choose a piece to move');
  await tap(/Drop a pawn/);
  await tap('On file e or f');
  await tap('e6');
  await shown('3. P@e6');
  await expectSoundPage();
});

test('two open servers pair their members from the welcome, and each sees only their own', async () => {
  expect(await tabs('servers')).toEqual(['Chess club', 'Direct messages']);
  await send('/club settings open:true');
  await shown('Open to other servers: on');
  await tap('Quick game');
  await shown('Ada is looking for a game');

  await member('Greta').tap();
  expect(await tabs('servers')).toEqual(['Night owls', 'Direct messages']);
  await send('/challenge opponent:Ada');
  await page.getByRole('alert').getByText('one of Rookery, Chen, Dara, Greta, Hugo').waitFor();
  await send('/club setup');
  for (let step = 1; step <= 5; step++) {
    await shown(`Step ${step} of 6`);
    await tap('Skip');
  }
  await tap('Share seeks');
  await shown('This server is set up');
  await tap('Quick game');
  await boards().waitFor();

  await member('Chen').tap();
  expect(await tabs('channels')).toEqual(['general']);
  await server('Chess club').tap();
  await shown(/Greta/);
  await expectSoundPage();
});

test('direct messages have badges and links, and a friend without the app plays by taps', async () => {
  const { world } = demo.double;
  await member('Boris').tap();
  await server('Direct messages').tap();
  expect(await tabs('channels')).toEqual(['Rookery', 'Hugo']);
  await input().fill('/c');
  await page.getByRole('option', { name: '/computer' }).waitFor();
  expect(await page.getByRole('option', { name: '/club' }).count()).toBe(0);
  await page.getByRole('navigation').getByRole('button', { name: 'Hugo' }).tap();
  await send('/challenge opponent:Hugo color:white time:1d');

  await heed('Hugo');
  await send('/help');
  await page.getByRole('alert').getByText('Hugo has not added the app').waitFor();
  await tap('Accept');
  await boards().waitFor();

  const hugo = [...world.users.values()].find((user) => user.global_name === 'Hugo')!;
  const board = [...world.messages.values()].findLast(({ attachments }) => attachments.length > 0)!;
  const url = `https://discord.com/channels/@me/${board.channel_id}/${board.id}`;
  const components = [{ type: 1 as const, components: [{ type: 2 as const, style: 5, label: 'Go', url }] }];
  await server('Night owls').tap();
  world.create(world.directChannel(hugo), { content: `See ${url}`, components }, []);
  await server('Direct messages').getByRole('img', { name: '1 unread' }).waitFor();
  for (const link of ['@Boris', 'Go']) {
    await server('Direct messages').tap();
    await tap(link);
    await boards().waitFor();
  }
  await expectSoundPage();
});

test('an account on a stand-in site is linked, earns a role and is unlinked, on a phone', async () => {
  const roles = (text: RegExp) => page.locator('#roles', { hasText: text }).waitFor();
  await send('/club roles role:Expert rating:lichess-blitz from:2000');
  await shown('@Expert goes to');
  const openAccount = async () => {
    await page.getByRole('button', { name: 'Chess sites' }).tap();
    await page.getByText('AdaPlays Lichess').tap();
    return page.getByRole('form', { name: 'AdaPlays' });
  };
  await (await openAccount()).getByRole('button', { name: 'Link it' }).tap();
  await input().press('Enter');
  await shown('rookery-');
  const code = await messages().last().locator('code', { hasText: 'rookery-' }).innerText();

  const form = await openAccount();
  await form.getByLabel('Bio').fill(code);
  await form.getByLabel('blitz').fill('2001');
  await form.getByRole('button', { name: 'Save' }).tap();
  await form.getByText('Saved').waitFor();
  await page.keyboard.press('Escape');
  await tap('Check');
  await shown('2001');
  await roles(/@Expert/);
  await tap('Unlink');
  await shown('Unlink AdaPlays on Lichess');
  await tap('Unlink');
  await roles(/^@Players @Knights$/);
  expect(demo.sites.violations).toEqual([]);
  await expectSoundPage();
});

test('View chess opens a link that a member has posted, on a phone', async () => {
  await send(`Look at my game ${demo.sites.lichess.games[0]!.url}/black#7!`);
  await shown('Look at my game');
  await member('Boris').tap();
  await tap('Apps');
  await tap('View chess');
  await shown(/AdaPlays.*BorisB.*Ply 7 of/s);
  expect(await messages().last().innerText()).toContain('Only you can see this');
  await expectSoundPage();
});
