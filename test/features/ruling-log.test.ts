import { expect, test } from 'vitest';
import { launch } from '../helpers/cli.js';
import { emptyClub } from '../helpers/club.js';

test('the log gives each ruling, by ids and with no name', async () => {
  const club = await emptyClub();
  const bot = await launch(club.settings).ready();
  const { channel } = await club.game();
  const moderator = club.member('Zelda', { isModerator: true });
  await moderator.slash(channel, 'club extend', { game: '1', time: '2h' });
  await moderator.slash(channel, 'club end', { game: '1', result: 'draw' });
  await moderator.tap(await moderator.slash(channel, 'club void'), /Void/);
  await bot.kill('SIGTERM');
  const rulings = bot.output
    .split('\n')
    .filter((line) => line.includes('"ruling"'))
    .map((line) => JSON.parse(line));
  const common = { game: 1, guildId: club.guild.id, moderatorId: moderator.id };
  expect(rulings).toMatchObject([
    { ...common, ruling: 'extend', seconds: 7200 },
    { ...common, ruling: 'end', result: 'draw' },
    { ...common, ruling: 'void' },
  ]);
  expect(bot.output).not.toContain('Zelda');
});
