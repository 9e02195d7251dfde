import { PermissionFlagsBits as Permission } from 'discord.js';
import { expect, test } from 'vitest';
import { isPrivate, USUAL_PERMISSIONS } from '../../sandbox/discord/model.js';
import { Table } from '../../sandbox/table.js';
import { DAY } from '../../src/support/time.js';
import { openClub } from '../helpers/club.js';
import { rowTexts } from '../helpers/seasons.js';

const FOOLS_MATE = ['f3', 'e5', 'g4', 'Qh4'];

async function withArbiter() {
  const club = await openClub();
  const role = club.world.addRole(club.guild, 'Arbiters');
  const moderator = club.moderator();
  const { channel: office } = club.table();
  await moderator.slash(office, 'club settings', { 'arbiter-role': role });
  const arbiter = club.member('Zelda', { roles: [role.id] });
  const rule = async (name: string, options = {}) =>
    (await arbiter.slash(office, `club ${name}`, options)).content;
  return { club, role, moderator, arbiter, office, rule };
}

test('the role rules without Manage Server, sets nothing, and loses its power with the setting', async () => {
  const { club, role, moderator, office, rule } = await withArbiter();
  const game = await club.game();
  expect(club.world.commands.find(({ name }) => name === 'club')).not.toHaveProperty(
    'default_member_permissions',
  );
  expect((await game.white.slash(office, 'club log')).content).toContain(`<@&${role.id}>`);
  expect(await rule('settings', { 'keep-boards': true })).toMatch(/Manage Server/);
  await club.restart();
  expect(await rule('end', { game: '1', result: 'draw' })).toMatch(/^Done/);
  await moderator.slash(office, 'club settings', { 'arbiter-role': club.world.roles.get(club.guild.id)! });
  expect(await rule('void', { game: '1' })).toMatch(/named no role/);
});

test.each([
  ['end', { result: 'white' }],
  ['result', { result: 'white' }],
  ['void', {}],
  ['extend', { time: '5m' }],
])(
  'a moderator cannot %s her own rated game, named or not, and can her unrated one',
  async (name, options) => {
    const club = await openClub();
    const moderator = club.moderator();
    const start = (rated: boolean) =>
      new Table(club.double, club.table().channel, moderator).start({ rated });
    const { channel } = await start(true);
    for (const named of [{ game: '1' }, {}]) {
      const answer = await moderator.slash(channel, `club ${name}`, { ...options, ...named });
      expect(answer).toMatchObject({ content: expect.stringMatching(/another arbiter/), components: [] });
    }
    expect(await club.bot.db.ruling.count()).toBe(0);
    await start(false);
    expect((await moderator.slash(channel, `club ${name}`, { ...options, game: '2' })).content).toMatch(
      /^Done/,
    );
  },
);

test('undoing a void leaves every rating as it was, though later games were rated meanwhile', async () => {
  const { club, rule } = await withArbiter();
  const first = await club.game();
  await first.play(...FOOLS_MATE);
  for (const [white, black] of [
    [first.black, first.white],
    [first.white, club.member('Chen')],
  ]) {
    await club.pass(DAY);
    await (await new Table(club.double, club.table().channel, white, black).start()).play(...FOOLS_MATE);
  }
  const ratings = async () => {
    await club.bot.settle();
    const { db } = club.bot;
    return [
      await db.rating.findMany({ orderBy: { userId: 'asc' } }),
      await db.ratingEntry.findMany({ orderBy: { id: 'asc' } }),
    ];
  };
  const before = await ratings();
  await club.pass(DAY);
  await rule('void', { game: '1' });
  expect(await ratings()).not.toEqual(before);
  await rule('result', { game: '1', result: 'white' });
  expect(await first.result()).toBe('1-0');
  expect(await ratings()).not.toEqual(before);
  await rule('result', { game: '1', result: 'black' });
  expect(await ratings()).toEqual(before);
  expect(await rule('result', { game: '1', result: 'black' })).toMatch(/that result already/);
  await first.post(/Zelda.* changed this game's result/);
});

test('the log has each ruling with its maker and reason, also one that was confirmed after a restart', async () => {
  const { club, arbiter, rule } = await withArbiter();
  const game = await club.game();
  await rule('extend', { game: '1', time: '2h' });
  await game.play(...FOOLS_MATE);
  const ask = (result: string) =>
    arbiter.slash(game.channel, 'club result', { result, reason: 'a `slip`\n@everyone **said** so' });
  const [question, overtaken] = [await ask('draw'), await ask('white')];
  await club.restart();
  await arbiter.tap(question, /Change game 1/);
  expect((await arbiter.tap(overtaken, /Change/)).content).toMatch(/did nothing/);
  expect((await rule('log')).split('\n').slice(1)).toEqual([
    expect.stringMatching(/Zelda.* changed game 1 from 0-1 to ½-½.*`a 'slip' @everyone \*\*said\*\* so`$/),
    expect.stringMatching(/Zelda.* gave each side of game 1 2 hours more.*No reason/),
  ]);
});

test("an arbiter lists and completes everyone's games, but none that is hidden from her", async () => {
  const { club, arbiter, moderator, office, rule } = await withArbiter();
  await (await club.game()).play(...FOOLS_MATE);
  await new Table(club.double, club.table().channel, club.member('Chen')).start();
  await club.table({ isHidden: true }).start();
  expect(await rule('games')).toMatch(/\n- Game 2 .*Chen.* live .*\n- Game 1 .*0-1[^\n]*$/);
  const suggested = async (member: typeof arbiter, game: string) =>
    (await member.suggest(office, 'club void', { game })).map(({ value }) => value);
  expect(await suggested(arbiter, 'che')).toEqual(['2']);
  expect(await suggested(arbiter, '')).toEqual(['2', '1']);
  expect(await suggested(moderator, '')).toEqual(['3', '2', '1']);
});

test('a ban stops challenges both ways until it ends or is lifted, and outlasts a deletion', async () => {
  const { club, rule } = await withArbiter();
  const table = club.table();
  const { white, black, channel } = table;
  const open = await table.challenge();
  await rule('ban', { player: black, reason: 'Boris used an engine', time: '2h' });
  expect((await black.tap(open, /Accept/)).content).toMatch(/banned you.*ends/);
  expect((await black.slash(channel, 'challenge')).content).toMatch(/banned you/);
  expect((await table.challenge({ time: '1d' })).content).toMatch(/cannot play/);
  await club.pass(DAY / 12);
  expect(await black.slash(channel, 'challenge')).not.toSatisfy(isPrivate);

  await rule('ban', { player: white, reason: 'Ada was rude' });
  const exported = await white.slash(channel, 'privacy', { action: 'export' });
  expect(String(exported.attachments[0]?.data)).toMatch(/Ada was rude/);
  await white.slash(channel, 'privacy', { action: 'delete', confirm: true });
  await club.bot.settle();
  expect((await rowTexts(club)).join().match(/Ada[^"]*/g)).toEqual(['Ada was rude']);
  expect((await white.slash(channel, 'challenge')).content).toMatch(/banned you/);
  expect(await rule('unban', { player: white })).toMatch(/may play again/);
  expect(await rule('unban', { player: white })).toMatch(/not banned/);
  expect(await white.slash(channel, 'challenge')).not.toSatisfy(isPrivate);
});

test.each([
  ['Send Messages', Permission.SendMessages, 2],
  ['Attach Files', Permission.AttachFiles, 2],
  ['Create Public Threads', Permission.CreatePublicThreads, 1],
  ['Send Messages in Threads', Permission.SendMessagesInThreads, 1],
])('a check names a missing %s, here or elsewhere', async (name, bit, times) => {
  const { club, arbiter, rule } = await withArbiter();
  expect(await rule('check')).toMatch(/^I have all/);
  const { channel } = club.table({ permissions: USUAL_PERMISSIONS & ~bit });
  const here = (await arbiter.slash(channel, 'club check')).content;
  expect(here.split(`lack the ${name} permission`)).toHaveLength(times + 1);
  expect(await rule('check', { channel })).toBe(here);
});
