import { until } from '../../sandbox/bot-process.js';
import { Table } from '../../sandbox/table.js';
import { SECOND } from '../../src/support/time.js';
import type { Club } from './club.js';
import { nameOf, Tourney } from './event.js';

/** A simul that has begun. Its host has White, and 48 seconds more for each guest. Guest 1 has the first board. */
export async function simulBoards(club: Club, count: number) {
  const hall = new Tourney(
    club,
    Array.from({ length: count }, (_, index) => `Guest ${index + 1}`),
  );
  const { organiser: host, players: guests, channel } = hall;
  const card = await hall.send('create', { name: 'Simul', format: 'simul', extra: '48s' });
  for (const guest of guests) await guest.tap(card, /^Join$/);
  await hall.send('start');

  const threadOf = (name: string) =>
    club.world
      .threadsOf(channel)
      .find((thread) => club.world.visible(thread).some(({ content }) => content.includes(`v **${name}**`)));
  const tables: Table[] = [];
  for (const guest of guests) {
    // The last boards of a large simul wait for Discord's limit on new threads.
    const thread = await until('a board', async () => {
      if (!threadOf(nameOf(guest))) await hall.pass(10 * SECOND);
      return threadOf(nameOf(guest));
    });
    tables.push(new Table(club.double, thread, host, guest));
  }
  await club.pass(3 * SECOND);
  return { host, hall, tables };
}
