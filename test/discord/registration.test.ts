import { expect, test } from 'vitest';
import { until } from '../../sandbox/bot-process.js';
import { ENTRY_POINT_COMMAND, type Guild } from '../../sandbox/discord/model.js';
import { Table } from '../../sandbox/table.js';
import { HOUR, MINUTE } from '../../src/support/time.js';
import { type Club, emptyClub, openClub } from '../helpers/club.js';

const LAUNCH = { id: '7', type: ENTRY_POINT_COMMAND, name: 'launch', description: 'Launch', handler: 2 };

const timesOffered = (club: Club, guild: Guild) =>
  club.world.commandsIn(guild.id).filter(({ name }) => name === 'move').length;
const commandRequests = (club: Club) => club.double.requests.filter((line) => line.endsWith('/commands'));
const only = (guild: Guild) => ({ DISCORD_GUILD_ID: guild.id });

test('an entry point command is kept, whatever becomes of the others', async () => {
  const club = await emptyClub();
  club.world.commands = [LAUNCH];
  await club.start();
  expect(timesOffered(club, club.guild)).toBe(1);
  expect(club.world.commands).toContainEqual(expect.objectContaining(LAUNCH));
  await club.restart(0, only(club.guild));
  expect(club.world.commands).toMatchObject([LAUNCH]);
});

test('a rate limit on registering holds up neither the start, nor play, nor the stop, and is waited out', async () => {
  const club = await openClub();
  const limit = () => {
    club.double.inject = (line) =>
      /^PUT .*commands$/.test(line) ? { status: 429, retryAfter: 3600 } : undefined;
  };
  limit();
  await club.restart();
  await (await club.game()).play('e4');
  await club.restart();
  const { white, channel } = club.table();
  expect((await white.slash(channel, 'help')).content).toMatch(/<\/move:\d+>/);

  club.double.inject = undefined;
  club.world.commands = [];
  await club.pass(HOUR - MINUTE);
  expect(timesOffered(club, club.guild)).toBe(0);
  await club.pass(2 * MINUTE);
  expect(timesOffered(club, club.guild)).toBe(1);
});

test('a registration that is never answered holds up neither the start nor the stop', async () => {
  const club = await emptyClub();
  club.double.inject = (line) => (line.endsWith('/commands') ? new Promise(() => {}) : undefined);
  const starting = club.start();
  await until('the start', () => club.bot);
  await club.stop();
  await starting;
  expect(commandRequests(club)).toHaveLength(1);
});

test('commands are offered once as DISCORD_GUILD_ID is set, changed and unset', async () => {
  const club = await openClub();
  await club.restart(0, only(club.guild));
  expect([timesOffered(club, club.guild), club.world.commands]).toEqual([1, []]);
  const other = club.world.addGuild();
  const offered = () => [club.guild, other].map((guild) => timesOffered(club, guild));
  await club.restart(0, only(other));
  expect(offered()).toEqual([0, 1]);
  await club.restart();
  expect(offered()).toEqual([1, 1]);
});

test('DISCORD_GUILD_ID is obeyed, though the bot is in other servers', async () => {
  const club = await openClub();
  const other = club.world.addGuild();
  await club.restart(0, only(club.guild));
  expect([club.guild, other].map((guild) => timesOffered(club, guild))).toEqual([1, 0]);
});

test('the global commands stay while the bot has yet to be invited to that server', async () => {
  const club = await openClub();
  club.guild.hasBot = false;
  await club.restart(0, only(club.guild));
  expect(club.world.commands.length).toBeGreaterThan(0);
  club.world.addGuild(club.guild.id);
  await club.pass(MINUTE);
  expect([timesOffered(club, club.guild), club.world.commands]).toEqual([1, []]);
});

test('a bot in many servers asks none of them, and clears a leftover when it is used', async () => {
  const club = await emptyClub();
  for (let count = 0; count < 40; count++) club.world.addGuild();
  await club.start(only(club.guild));
  club.double.requests.length = 0;
  await club.restart();
  expect([timesOffered(club, club.guild), commandRequests(club).length]).toEqual([2, 2]);
  await Table.in(club.double, club.guild).challenge();
  await club.bot.settle();
  expect(timesOffered(club, club.guild)).toBe(1);
});
