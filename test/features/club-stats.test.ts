import { expect, test } from 'vitest';
import { type Channel, isPrivate } from '../../sandbox/discord/model.js';
import { type PastGame, storePastGames } from '../../sandbox/past-games.js';
import { isBoard } from '../../sandbox/table.js';
import { ANONYMOUS, computerSeat, teamSeat } from '../../src/game/seat.js';
import { DAY } from '../../src/support/time.js';
import { played } from '../helpers/chess.js';
import { type Club, openClub } from '../helpers/club.js';

const history = played('e4 e5');
const player = (number: number) => ({ id: String(number), name: `P${number}` });

function past(club: Club, channel: Channel, daysAgo: number, more: Partial<PastGame> = {}): PastGame {
  return {
    venue: { guildId: channel.guild_id, channelId: channel.id, parentChannelId: null, ownsThread: false },
    white: player(1),
    black: player(2),
    history,
    playedAt: club.time - daysAgo * DAY,
    isRated: false,
    ...more,
  };
}

test('it is for arbiters, privately, and says so if nobody has played', async () => {
  const club = await openClub();
  const { white, channel } = club.table();
  expect((await white.slash(channel, 'club stats')).content).toMatch(/Manage Server/);
  const answer = await club.moderator().slash(channel, 'club stats');
  expect([isPrivate(answer), answer.content]).toEqual([true, expect.stringMatching(/^No games/)]);
});

test('it counts played games by week, and only members as players', async () => {
  const club = await openClub();
  const mod = club.moderator();
  const voided = await club.game();
  await voided.play('f3', 'e5', 'g4', 'Qh4');
  await mod.slash(voided.channel, 'club void', { game: '1' });
  await (await club.game()).play('e4');
  await (await club.game()).play('e4', 'e5');
  const { channel } = voided;
  await storePastGames(club.bot.db, [
    past(club, channel, 100),
    ...Array.from({ length: 5100 }, () => past(club, channel, 30)),
    past(club, channel, 1, { black: computerSeat({ level: 1 }), white: { id: '1', name: 'Renamed' } }),
    past(club, channel, 1, { white: ANONYMOUS, black: teamSeat(player(9)) }),
    past(club, club.world.addChannel(club.world.addGuild()), 1),
  ]);

  const { content, attachments } = await mod.slash(channel, 'club stats');
  expect(content).toMatch(
    /^\*\*5103 games by 4 players\*\*[^]*computer: 1 game\n[^]*\*\*Renamed\*\*: 5101 games/,
  );
  expect(attachments[0]?.description).toMatch(
    /day. 30 Nov: 5100 games, 2 players. 7 Dec: 0 games.* 28 Dec: 2 games, 1 player. 4 Jan: 1 game, 2 players.$/,
  );
});

test('an arbiter is told nothing of others in a hidden channel', async () => {
  const club = await openClub();
  const role = club.world.addRole(club.guild, 'Arbiters');
  const [mod, arbiter] = [club.moderator(), club.member('Arb', { roles: [role.id] })];
  const [open, hidden] = [club.table().channel, club.table({ isHidden: true }).channel];
  await mod.slash(open, 'club settings', { 'arbiter-role': role });
  await storePastGames(club.bot.db, [
    past(club, open, 0),
    past(club, hidden, 0, { white: player(3) }),
    past(club, hidden, 0, { white: { id: arbiter.id, name: 'Arb' } }),
  ]);
  const { content } = await arbiter.slash(open, 'club stats');
  expect(content).toContain('2 games by 3 players');
  expect(content).not.toContain('P3');
  expect((await mod.slash(open, 'club stats')).content).toContain('3 games by 4 players');
});

test('a game between servers counts in each, live or over, with only its own side as a player', async () => {
  const club = await openClub();
  const mod = club.moderator();
  const sides = [
    { name: 'Wanda', color: 'white', channel: club.table().channel, move: 'e4' },
    { name: 'Bruno', color: 'black', channel: club.world.addChannel(club.world.addGuild()), move: 'e5' },
  ].map((side) => ({ ...side, member: club.member(side.name) }));
  for (const { member, channel, color } of sides) {
    await mod.slash(channel, 'club settings', { open: true });
    await member.slash(channel, 'challenge', { time: '1d', color });
  }
  await club.bot.settle();
  for (const { member, channel, move } of sides) {
    expect(club.world.visible(channel).some(isBoard)).toBe(true);
    await member.slash(channel, 'move', { move });
  }
  const expectCounted = async () => {
    for (const { name, channel } of sides) {
      const { content } = await mod.slash(channel, 'club stats');
      expect(content).toMatch(/1 game by 1 player[^]*elsewhere: 1 game/);
      expect(content.match(/Wanda|Bruno/g)).toEqual([name]);
    }
  };
  await expectCounted();
  await sides[0]!.member.slash(sides[0]!.channel, 'resign', { confirm: true });
  await expectCounted();
});
