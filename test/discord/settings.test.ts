import { expect, test } from 'vitest';
import { isBoard } from '../../sandbox/table.js';
import { boardPng } from '../../src/render/board-png.js';
import { MINUTE } from '../../src/support/time.js';
import { english } from '../../src/text/english.js';
import { played } from '../helpers/chess.js';
import { openClub } from '../helpers/club.js';

test('a board is seen from the side to move, in the theme and orientation that this player chose', async () => {
  const game = await (await openClub()).game();
  const picture = (moves: string, degrees: number, theme: 'brown' | 'colorblind') => {
    const { position, lastPly } = played(moves);
    const players = { white: { name: 'Ada', rating: '1500?' }, black: { name: 'Boris', rating: '1500?' } };
    return boardPng(english, { position, lastPly, degrees, theme, players });
  };
  expect((await game.play('e4')).attachments[0]?.data.equals(picture('e4', 180, 'brown'))).toBe(true);
  await game.black.slash(game.channel, 'settings', {
    theme: 'colorblind',
    orientation: 'white',
    notifications: false,
  });
  const board = await game.play('e5', 'Nf3');
  expect(board.attachments[0]?.data.equals(picture('e4 e5 Nf3', 0, 'colorblind'))).toBe(true);
  expect(board.notified).toEqual([]);
});

test('/club needs Manage Server, and sets the default time and keep-boards', async () => {
  const club = await openClub();
  const table = club.table();
  expect((await table.white.slash(table.channel, 'club settings', { time: 'none' })).content).toMatch(
    /Manage Server/,
  );
  await club.moderator().slash(table.channel, 'club settings', { time: '10+5', 'keep-boards': true });
  await table.start();
  expect((await table.play('e4', 'e5')).content).toContain('10+5');
  await club.stop();
  expect(table.posts().filter(isBoard)).toHaveLength(3);
});

test('a moderator extends, ends and voids a game, announced by name where it is played', async () => {
  const club = await openClub();
  const game = await club.game({ time: '1+0' });
  const moderator = club.moderator();
  await game.play('e4', 'e5');
  expect((await moderator.slash(game.channel, 'club extend', { time: 'lots' })).content).toMatch(
    /number and a unit/,
  );
  expect((await moderator.slash(game.channel, 'club extend', { time: '5m', game: '1' })).content).toMatch(
    /\*\*Mod\*\* gave each side 5 minutes more/,
  );
  await club.pass(5 * MINUTE);
  await moderator.slash(club.table().channel, 'club end', { result: 'white', game: '1' });
  expect((await game.post(/\*\*Mod\*\* ended this game[^]*1-0/)).notified).toHaveLength(2);
  expect((await moderator.slash(game.channel, 'club void', { game: '1' })).content).toMatch(
    /\*\*Mod\*\* voided/,
  );
  expect(await game.result()).toBe('*');
});
