import { expect, test } from 'vitest';
import { until } from '../../sandbox/bot-process.js';
import { askForLink } from '../../sandbox/live-client.js';
import { ACCESS_HOLDS_FOR } from '../../src/web/server/access-cache.js';
import { LIMITS } from '../../src/web/server/limits.js';
import { connect, liveGame, pageOf } from '../helpers/live.js';
import { holdRequests } from '../helpers/seasons.js';

test('spectators who arrive at once fill a game to its limit and no further, and all see the next move', async () => {
  const game = await liveGame({ time: 'none' });
  const seats = [];
  while (seats.length < LIMITS.spectators + 20) {
    const link = await askForLink(game.club.member(`Fan ${seats.length}`), game.table.channel);
    seats.push(...Array.from({ length: LIMITS.socketsOfALink }, () => link));
  }
  const pages = [];
  for (const link of seats.slice(0, -40)) pages.push(await connect(link).ready());
  // Discord is slow to say who may watch, so the last of them are all at the door together.
  const sightChecks = holdRequests(game.club, /\/members\//);
  pages.push(...seats.slice(-40).map((link) => connect(link)));
  const player = await connect(game.white.link).ready();
  sightChecks.release();
  await until('each to be let in or turned away', () => pages.every((page) => page.game ?? page.closeCode));
  const watching = pages.filter(({ closeCode }) => !closeCode);
  expect(watching).toHaveLength(LIMITS.spectators);

  expect(await player.move('e2e4')).toMatchObject({ kind: 'done' });
  await until('all to see it', () => watching.every(({ moves }) => moves.length === 1));
});

test('of more spectators than can be checked at once, the one who has waited longest is next', async () => {
  const { club, table } = await liveGame({ time: 'none' });
  const members = Array.from({ length: 6 }, (_, index) => club.member(`Fan ${index}`));
  for (const member of members) await pageOf(table, member);
  const checked: number[] = [];
  club.double.inject = (line) => {
    if (line.includes('/members/')) checked.push(members.findIndex(({ user }) => line.includes(user.id)));
    return undefined;
  };
  await club.pass(ACCESS_HOLDS_FOR);
  await until('a round of checks', () => checked.length >= 5);
  await club.pass(ACCESS_HOLDS_FOR);
  await until('the next check', () => checked.length >= 6);
  expect(checked.slice(0, 6)).toEqual([0, 1, 2, 3, 4, 5]);
});
