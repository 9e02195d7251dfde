import type { Member } from '../../sandbox/discord/member.js';
import type { Channel } from '../../sandbox/discord/model.js';
import { everyRow } from '../../sandbox/rows.js';
import { Table } from '../../sandbox/table.js';
import type { Club } from './club.js';

/** A game in a channel of its own, which `winner` wins as Black in two moves. */
export async function mate(club: Club, winner: Member, loser: Member, channel: Partial<Channel> = {}) {
  const table = await new Table(club.double, club.table(channel).channel, loser, winner).start();
  await table.play('f3', 'e5', 'g4', 'Qh4');
  return table;
}

/** Every stored row as text, but for the hashes of erased members, which now and then spell a short name. */
export async function rowTexts(club: Club) {
  return Object.values(await everyRow(club.bot.db))
    .flat()
    .map((row) => JSON.stringify(row).replace(/"memberHash":"[\w-]{43}"/, ''));
}

/** The stored rows that hold the member's id or name. */
export async function tracesOf(club: Club, { id, user }: Member) {
  return (await rowTexts(club)).filter((row) => row.includes(`"${id}`) || row.includes(user.global_name));
}

/** Keeps the requests that match from being answered, until `release`. */
export function holdRequests(club: Club, pattern: RegExp) {
  let release = () => {};
  const released = new Promise<undefined>((resolve) => {
    release = () => resolve(undefined);
  });
  const reached = new Promise<void>((resolve) => {
    club.double.inject = (line) => {
      if (!pattern.test(line)) return undefined;
      resolve();
      return released;
    };
  });
  return { reached, release };
}
