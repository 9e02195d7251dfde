import { expect, test } from 'vitest';
import { seeded } from '../../sandbox/random-games.js';
import { Table } from '../../sandbox/table.js';
import type { PersonalTransaction } from '../../src/db/database.js';
import { type Standing, Standings } from '../../src/features/ratings/standings.js';
import { afterIdling, NEWCOMER, ratingText } from '../../src/support/glicko.js';
import { DAY, HOUR } from '../../src/support/time.js';
import { type Club, openClub } from '../helpers/club.js';

async function enrol(club: Club, standings: ReadonlyMap<string, Standing>) {
  const members = [...standings].map(([name, standing]) => ({
    member: club.member(name),
    name,
    ...standing,
  }));
  await (club.bot.db as unknown as PersonalTransaction).rating.createMany({
    data: members.map(({ member, ...row }) => ({ ...row, guildId: club.guild.id, userId: member.id })),
  });
  return members;
}

test('one win, however great the upset, stands below seven from ten', async () => {
  const club = await openClub();
  const standings = new Standings();
  const play = (userId: string, opponentId: string, score: number, daysAgo: number) =>
    standings.play(
      'correspondence',
      [
        { userId, opponentId, score },
        { userId: opponentId, opponentId: userId, score: 1 - score },
      ],
      club.time - daysAgo * DAY,
    );
  standings
    .byUser('correspondence')
    .set('Master', { ...NEWCOMER, rating: 1900, deviation: 50, games: 80, ratedAt: club.time });
  for (let game = 0; game < 10; game++) play('Steady', 'Rival', game < 7 ? 1 : 0, 10 - game);
  play('Lucky', 'Master', 1, 0);
  const [first] = await enrol(club, standings.byUser('correspondence'));

  const { content } = await first!.member.slash(club.table().channel, 'leaderboard');
  expect(content).toMatch(
    /\n1\. \*\*Master\*\* · \d+ · .*\n\n\*\*Provisional\*\*\n2\. .*\n3\. .*\n\n\*\*Provisional, with fewer than 5 games\*\*\n4\. \*\*Lucky\*\* · 2200\? · 1 game\n/,
  );
});

test('the order, the question marks and every own rank agree across pages, also after idling', async () => {
  const club = await openClub();
  const pick = seeded(7);
  const standing = (): Standing => ({
    rating: 1400.1 + 33.3 * pick(6),
    deviation: [45, 80, 109.99, 110, 250][pick(5)]!,
    volatility: 0.06 + pick(4) / 100,
    games: 1 + pick(9),
    ratedAt: club.time - [-1, 0, 0, 30, 400][pick(5)]! * DAY,
  });
  const members = await enrol(
    club,
    new Map(Array.from({ length: 35 }, (_, index) => [`M${index}`, standing()])),
  );
  const expected = members
    .map((one) => {
      const shown = ratingText(afterIdling(one, club.time - one.ratedAt));
      return { ...one, shown, tier: shown.endsWith('?') ? (one.games < 5 ? 2 : 1) : 0 };
    })
    .sort((a, b) => a.tier - b.tier || b.rating - a.rating || a.member.id.localeCompare(b.member.id));
  expect(new Set(expected.map(({ tier }) => tier)).size).toBe(3);
  expect(expected.some(({ tier, deviation }) => tier > 0 && deviation < 100)).toBe(true);

  const { channel } = club.table();
  for (const [index, { member, name, shown, tier }] of expected.entries()) {
    const { content } = await member.slash(channel, 'leaderboard', { page: Math.floor(index / 10) + 1 });
    const [above, below] = content.split(`\n${index + 1}. **${name}** · ${shown} · `);
    expect(below).toContain(`you are number ${index + 1} of 35`);
    expect(above!.includes('**Provisional')).toBe(tier > 0);
    expect((await member.slash(channel, 'profile')).content).toContain(`number ${index + 1} in this server`);
  }
});

test('a banned member leaves every ladder, the ranks close up, and they return when the ban ends', async () => {
  const club = await openClub();
  const standing = (rating: number) => ({
    ...NEWCOMER,
    rating,
    deviation: 50,
    games: 20,
    ratedAt: club.time,
  });
  const [cheat, second] = await enrol(
    club,
    new Map([
      ['Cheat', standing(2000)],
      ['Second', standing(1800)],
    ]),
  );
  await (club.bot.db as unknown as PersonalTransaction).rating.create({
    data: {
      ...standing(1700),
      guildId: club.guild.id,
      userId: cheat!.member.id,
      name: 'Cheat',
      kind: 'atomic',
    },
  });
  const { channel } = club.table();
  const read = async (by: typeof cheat, name: string, options = {}) =>
    (await by!.member.slash(channel, name, options)).content;
  const before = await read(second, 'leaderboard');
  expect(before).toMatch(/1\. \*\*Cheat[^]*number 2 of 2[^]*atomic/);

  const moderator = club.moderator();
  await moderator.slash(Table.in(club.double, club.world.addGuild()).channel, 'club ban', {
    player: second!.member,
  });
  await moderator.slash(channel, 'club ban', { player: cheat!.member, time: '1h' });
  const during = await read(second, 'leaderboard');
  expect(during).toMatch(/1\. \*\*Second[^]*number 1 of 1/);
  expect(during + (await read(second, 'leaderboard', { rating: 'atomic' }))).not.toContain('Cheat');
  expect(await read(second, 'profile')).toContain('number 1 in this server');
  expect(await read(cheat, 'leaderboard')).toContain('you are not ranked at present (2000)');
  const profile = await read(cheat, 'profile');
  expect(profile).toContain('**2000** · not ranked at present');
  expect(profile).not.toMatch(/number \d|\bban/);

  await club.pass(HOUR);
  expect(await read(second, 'leaderboard')).toBe(before);
});
