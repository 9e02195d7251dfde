import { GifReader } from 'omggif';
import { expect, test } from 'vitest';
import { isPrivate } from '../../sandbox/discord/model.js';
import { MINUTE } from '../../src/support/time.js';
import { openClub } from '../helpers/club.js';
import { passForLimits } from '../helpers/limits.js';

test('the Replay button posts a described GIF for all to see', async () => {
  const game = await (await openClub()).game();
  const replay = await game.black.tap(await game.play('f3', 'e5', 'g4', 'Qh4'), /Replay/);
  const [gif] = replay.attachments;
  expect([isPrivate(replay), new GifReader(gif!.data).numFrames()]).toEqual([false, 5]);
  expect(gif?.description).toMatch(/White is checkmated/);
});

test('a member has ten heavy requests a minute, and the queue is bounded', async () => {
  const club = await openClub();
  const game = await club.game();
  const ask = async (member = game.white) =>
    (await member.slash(game.channel, 'export', { format: 'gif' })).content;
  const crowd = await Promise.all(Array.from({ length: 40 }, () => ask(club.member('Fan'))));
  expect(new Set(crowd.map((text) => text.slice(0, 15)))).toEqual(
    new Set(['Replay of game ', 'I have too many']),
  );

  for (let count = 0; count < 10; count++) expect(await ask()).toMatch(/^Replay/);
  expect(await ask()).toMatch(/limit of 10 replays, .* a minute/);
  expect(await ask(game.black)).toMatch(/^Replay/);
  passForLimits(MINUTE);
  expect(await ask()).toMatch(/^Replay/);
});
