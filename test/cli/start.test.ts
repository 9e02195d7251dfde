import { expect, test } from 'vitest';
import { packageFile } from '../../src/support/package-file.js';
import { launch, rookery } from '../helpers/cli.js';
import { emptyClub } from '../helpers/club.js';

test('games and challenges survive kill -9, and the next start is at once', async () => {
  const club = await emptyClub();
  // This one is the build as it is shipped, with no modules joined.
  const first = await launch(club.settings, undefined, [packageFile('dist/cli/main.js')]).ready();
  expect(first.output).toContain(`oauth2/authorize?client_id=${club.world.bot.id}`);
  expect(JSON.parse(first.output.split('\n')[0]!).version).toBe((await rookery(['--version'])).stdout.trim());
  const game = await club.game();
  await game.play('e4', 'c5');
  const waiting = club.table();
  const challenge = await waiting.challenge();
  await first.kill();

  await launch(club.settings).ready();
  await game.play('Nf3');
  expect(await game.fen()).toBe('rnbqkbnr/pp1ppppp/8/2p5/4P3/5N2/PPPP1PPP/RNBQKB1R b KQkq - 1 2');
  await waiting.black.tap(challenge, /Accept/);
  expect((await waiting.post(/game is on/)).notified).toEqual([waiting.white.id]);
});

test('a wrong token is explained, without the token or a stack trace', async () => {
  const club = await emptyClub();
  const bot = launch({ ...club.settings, DISCORD_TOKEN: 'wrong.token.entirely' });
  expect(await bot.exited).toBe(1);
  expect(bot.output).toMatch(/^{[^\n]*"Starting Rookery"}\nDiscord does not accept DISCORD_TOKEN[^\n]*\n$/);
});
