import { expect, test } from 'vitest';
import { until } from '../../sandbox/bot-process.js';
import { askForLink, type LiveClient } from '../../sandbox/live-client.js';
import type { Table } from '../../sandbox/table.js';
import { MINUTE, SECOND } from '../../src/support/time.js';
import { type Club, openClub } from '../helpers/club.js';
import { closeOf, connect, liveClub, pageOf } from '../helpers/live.js';
import { simulBoards } from '../helpers/simul-boards.js';

/** The table to which the last private message in this one's thread leads that side. */
async function pointedTo(club: Club, tables: Table[], { channel, ...sides }: Table, side: 'white' | 'black') {
  await club.bot.settle();
  const pointer = club.world
    .visible(channel, sides[side].user)
    .findLast(({ content }) => content.startsWith('Your move against'));
  return tables.findIndex(
    (table) => pointer && JSON.stringify(pointer.components).includes(`/${table.channel.id}/`),
  );
}

async function followed(page: LiveClient) {
  const link = await until('the next board', () => page.nextLink);
  await page.leave();
  return connect(link).ready();
}

const guestOn = (page: LiveClient) => page.info?.players.black.name;

test('in chat a host goes round 50 boards, each time to the one that has waited longest', async () => {
  const club = await openClub();
  const { tables } = await simulBoards(club, 50);
  for (const [index, table] of tables.entries()) {
    // At this pace the last board waits far longer than an ordinary game's countdown.
    await club.pass(20 * SECOND);
    await table.play('e4');
    expect(await pointedTo(club, tables, table, 'white')).toBe((index + 1) % tables.length);
    await table.play('e5');
  }
  expect(await pointedTo(club, tables, tables[0]!, 'black')).toBe(-1);
  expect(await club.bot.db.game.count({ where: { reason: null } })).toBe(50);
  expect(await tables[0]!.pgn()).toContain('[WhiteTimeControl "3600+60"]');
}, 60_000);

test('a host is not pointed to a game outside the simul', async () => {
  const club = await openClub();
  const { host, tables } = await simulBoards(club, 1);
  const other = club.table();
  await other.black.tap(
    await host.slash(other.channel, 'challenge', { opponent: other.black, color: 'white' }),
    /^Accept$/,
  );
  await tables[0]!.play('e4');
  expect(await pointedTo(club, [other], tables[0]!, 'white')).toBe(-1);
});

test('the page takes a host to the board that has waited longest, and then to the first that answers', async () => {
  const club = await liveClub();
  const { host, hall, tables } = await simulBoards(club, 2);
  const guest = await pageOf(tables[0]!, tables[0]!.black);
  const first = await connect(await askForLink(host, hall.channel)).ready();
  expect([guestOn(first), first.game?.clock?.running]).toEqual(['Guest 1', 'white']);
  await club.pass(SECOND);
  expect(first.nextLink).toBeUndefined();

  // A reply that comes at once does not keep the host from the other board.
  await first.type('e4');
  await guest.sees(({ moves }) => moves === 'e2e4');
  await guest.type('e5');
  await club.pass(SECOND);
  const second = await followed(first);
  expect(guestOn(second)).toBe('Guest 2');
  await second.type('d4');
  await club.pass(SECOND);
  const third = await followed(second);
  expect(guestOn(third)).toBe('Guest 1');
  await third.type('Nf3');
  await club.pass(10 * SECOND);
  expect(third.nextLink).toBeUndefined();

  tables[1]!.turn = 'black';
  const board = await tables[1]!.play('d5');
  expect(board.notified).toEqual([]);
  await club.pass(SECOND);
  expect(guestOn(await followed(third))).toBe('Guest 2');
  await club.pass(SECOND);
  expect([guest.nextLink, guest.game?.presence.white]).toEqual([undefined, 'here']);
});

test("a host's clock runs at a board that they are yet to be taken to, and they are called if they leave", async () => {
  const club = await liveClub();
  const { host, tables } = await simulBoards(club, 2);
  await tables[0]!.play('e4');
  const guest = await pageOf(tables[0]!, tables[0]!.black);
  const page = await pageOf(tables[1]!, host);
  const before = tables[0]!.board;
  await guest.type('e5');
  await club.pass(MINUTE);
  expect(guest.game?.clock?.running).toBe('white');
  expect(tables[0]!.board.id).toBe(before.id);

  await page.leave();
  await until('the call', async () => {
    await club.pass(6 * SECOND);
    return tables[0]!.board.id !== before.id;
  });
  expect(tables[0]!.board.notified).toEqual([host.user.id]);
});

test("a host's new link to any board ends the old one, and leads past a game that has ended", async () => {
  const club = await liveClub();
  const { host, tables } = await simulBoards(club, 2);
  const old = await pageOf(tables[0]!, host);
  const page = await pageOf(tables[1]!, host);
  expect(await closeOf(old)).toBe('revoked');
  await tables[1]!.black.slash(tables[1]!.channel, 'resign', { confirm: true });
  await club.pass(SECOND);
  expect(guestOn(await followed(page))).toBe('Guest 1');
});
