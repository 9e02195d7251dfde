import { expect, test } from 'vitest';
import { until } from '../../sandbox/bot-process.js';
import type { Fault } from '../../sandbox/discord/double.js';
import { isPrivate } from '../../sandbox/discord/model.js';
import { isBoard } from '../../sandbox/table.js';
import { MINUTE } from '../../src/support/time.js';
import { emptyClub, openClub } from '../helpers/club.js';

test.each<[string, Fault]>([
  ['before it arrives', { status: 'closed' }],
  ['after it took effect', { status: 'closed', afterwards: true }],
  ['within its response', { status: 'cut', afterwards: true }],
])('with every request losing its socket once, %s, a whole game is played', async (_when, fault) => {
  const club = await emptyClub();
  const failed = new Set<string>();
  club.double.inject = (line) => {
    if (failed.delete(line)) return undefined;
    failed.add(line);
    // A follow-up takes no nonce, so nothing can tell that one has arrived.
    return line.startsWith('POST /webhooks') ? { status: 'closed' } : fault;
  };
  await club.start();
  const game = await club.game({ time: '1+0' });
  await game.play('e4', 'e5');
  await game.black.tap(await game.challenge(), /Accept/);
  await club.runOut(MINUTE);

  await until('one board', () => game.posts().filter(isBoard).length === 1);
  expect(game.posts().map(({ content }) => /accepted|0-1/.exec(content)?.[0])).toEqual([
    'accepted',
    'accepted',
    '0-1',
  ]);
  expect(club.world.threadsOf(game.channel).map((thread) => club.world.visible(thread).length)).toEqual([1]);
  const file = club.world.addFile('game.pgn', Buffer.from('1. e4 *'));
  expect(await game.white.slash(game.channel, 'view', { file })).toSatisfy(isBoard);
  await club.bot.settle();
  // An answer that did arrive is refused when it is sent again, which is how the bot learns of it.
  expect(club.double.violations.splice(0).filter((line) => !line.includes('40060'))).toEqual([]);
});

test('a socket that always closes is given up', async () => {
  const club = await openClub();
  const { white, channel } = club.table();
  club.double.inject = () => ({ status: 'closed' });
  white.send(channel, 'help');
  await until('a try', () => club.double.requests.some((line) => line.endsWith('/callback')));
  await club.bot.settle();
  club.double.inject = undefined;
  expect(club.double.requests.filter((line) => line.endsWith('/callback'))).toHaveLength(8);
  expect(club.warnings.filter((line) => line.includes('An interaction failed'))).toEqual([
    expect.stringContaining('UND_ERR_SOCKET'),
  ]);
  expect(await white.slash(channel, 'help')).toSatisfy(isPrivate);
});
