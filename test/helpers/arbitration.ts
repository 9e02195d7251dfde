import type { Member } from '../../sandbox/discord/member.js';
import type { Channel } from '../../sandbox/discord/model.js';
import type { PastGame } from '../../sandbox/past-games.js';
import { Table } from '../../sandbox/table.js';
import type { History } from '../../src/chess/history.js';
import { HOUR } from '../../src/support/time.js';
import { type Club, openClub } from './club.js';
import { pastGame } from './past-game.js';

/** A club whose moderator has named a role for arbiters, which Zelda has. */
export async function arbitratedClub(settings: Record<string, string> = {}) {
  const club = await openClub(settings);
  const role = club.world.addRole(club.guild, 'Arbiters');
  const moderator = club.moderator();
  const { channel } = club.table();
  await moderator.slash(channel, 'club settings', { 'arbiter-role': role });
  await club.bot.settle();
  return { club, role, moderator, channel, arbiter: club.member('Zelda', { roles: [role.id] }) };
}

export type Meeting = readonly [winner: Member, loser: Member, history: History, channel: Channel];

/** Rated games that White won, six hours apart, so that no pair passes its daily limit. The last has just ended. */
export function ratedWins(
  { double, time }: Pick<Club, 'double' | 'time'>,
  meetings: readonly Meeting[],
): PastGame[] {
  return meetings.map(([winner, loser, history, channel], index) => ({
    ...pastGame(new Table(double, channel, winner, loser), history, 'white'),
    isRated: true,
    playedAt: time - (meetings.length - index) * 6 * HOUR,
  }));
}
