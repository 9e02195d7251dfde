import { expect, test } from 'vitest';
import { isPrivate } from '../../sandbox/discord/model.js';
import { isBoard } from '../../sandbox/table.js';
import { mainLineOnlyText } from '../../src/features/viewer/chat/views.js';
import { DAY } from '../../src/support/time.js';
import { english } from '../../src/text/english.js';
import { openClub } from '../helpers/club.js';

const game = (number: number, moves = '1. e4 e5 2. Nf3') =>
  `[Event "Réunion"]\r\n[White "*Player* ${number}"]\r\n\r\n${moves} 1-0\r\n\r\n`;

test('a FEN is shown, and a bad one is refused privately', async () => {
  const { white, channel } = (await openClub()).table();
  expect(await white.slash(channel, 'view', { fen: '7k/8/6K1/8/8/8/8/R7 w' })).toSatisfy(isBoard);
  for (const options of [{ fen: 'chess' }, { pgn: 'hello' }, { pgn: '1. e5' }, {}, { fen: 'a', pgn: 'b' }]) {
    expect(await white.slash(channel, 'view', options)).toSatisfy(isPrivate);
  }
});

test('a pasted game is stepped through, across a restart, until it is no longer kept', async () => {
  const club = await openClub();
  const { white, black, channel } = club.table();
  const view = await white.slash(channel, 'view', { pgn: '```pgn 1. e4 e5 2. Nf3```' });
  await white.tap(view, /Next/);
  await club.restart();
  expect(await white.tap(view, /Next/)).toMatchObject({
    id: view.id,
    content: expect.stringMatching(/1\.\.\. e5[^]*Ply 2 of 3/),
  });

  const copy = await black.tap(view, /End/);
  expect([isPrivate(copy), view.content.includes('Ply 2')]).toEqual([true, true]);
  expect((await black.tap(copy, /Start/)).id).toBe(copy.id);
  expect((await white.slash(channel, 'view', { ply: 99 })).content).toMatch(/2\. Nf3/);

  await club.pass(30 * DAY);
  expect((await white.tap(view, /Back/)).content).toMatch(/no longer have/);
});

test("a file's games can each be picked, and a bad one is named", async () => {
  const club = await openClub();
  const { white, channel } = club.table();
  const text = Array.from({ length: 30 }, (_, index) =>
    game(index + 1, index === 0 ? '1. e5' : undefined),
  ).join('');
  const view = await white.slash(channel, 'view', {
    file: club.world.addFile('games.pgn', Buffer.from(`\ufeff${text}`, 'utf16le')),
  });
  expect(view.content).toMatch(
    /\\\*Player\\\* 2.*Réunion[^]*1 game of 30 cannot be read\. Game 1: Move 1\. `e5`/,
  );
  expect((await white.tap(view, /^1\./)).content).toMatch(/cannot be played/);
  await white.tap(view, /Later games/);
  expect((await white.tap(view, /^30\./)).content).toMatch(/Game 30 of 30/);
  for (const past of [31, 9000])
    expect((await white.slash(channel, 'view', { game: past })).content).toMatch(/only 30 games/);
});

test('an upload that is too large, from elsewhere or not PGN is refused privately', async () => {
  const club = await openClub();
  const table = club.table();
  const large = club.world.addFile('large.pgn', Buffer.alloc(5 * 2 ** 20 + 1, ' '));
  const uploads = [
    [large, /limit is 5 MB/],
    [{ ...large, size: 10 }, /limit is 5 MB/],
    [{ ...large, size: 10, url: large.url.replace('127.0.0.1', 'localhost') }, /only from Discord/],
    [club.world.addFile('notes.txt', Buffer.from('shopping list')), /No chess game/],
    [club.world.addFile('many.pgn', Buffer.from('1. e4 * '.repeat(10_001))), /limit of 10000 games/],
  ] as const;
  for (const [file, cause] of uploads)
    expect((await table.white.slash(table.channel, 'view', { file })).content).toMatch(cause);
  expect(table.posts()).toEqual([]);
});

test('castling rights that a FEN cannot have are dropped, and the board says so', async () => {
  const { white, channel } = (await openClub()).table();
  const fen = 'r3k2r/8/8/8/8/8/8/R5K1 w KQkq - 0 1';
  for (const options of [{ fen: `FEN: ${fen};` }, { pgn: `${fen} 1. Rb1 O-O` }]) {
    expect((await white.slash(channel, 'view', options)).content).toMatch(/dropped.*White on both sides\./);
  }
});

test('a file of huge comments is shown, and so little of them is kept that a step stays cheap', async () => {
  const club = await openClub();
  const { white, channel } = club.table();
  const commented = (length: number) => game(1, `1. e4 {${'a '.repeat(length / 2)}} e5`);
  for (const [text, cause] of [
    [commented(4_900_000), /limit of 100000 moves and remarks, or of 1000000 characters/],
    [commented(300_000).repeat(3), /more annotations than I keep/],
  ] as const) {
    const file = club.world.addFile('games.pgn', Buffer.from(text));
    const view = await white.slash(channel, 'view', { file, game: 3, ply: 2 });
    expect(view.content).toMatch(/^Done|1\.\.\. e5/);
    await club.bot.settle();
    const page = await club.bot.db.viewedPage.findFirstOrThrow({ orderBy: { viewId: 'desc' } });
    const { mainLineOnly } = JSON.parse(page.games).at(-1);
    expect([page.size < 700_000, mainLineOnlyText(english, 0, mainLineOnly)]).toEqual([
      true,
      expect.stringMatching(cause),
    ]);
  }
});
