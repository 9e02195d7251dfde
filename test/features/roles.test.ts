import { PermissionFlagsBits as Permission } from 'discord.js';
import { describe, expect, test } from 'vitest';
import { isPrivate, POSITIONS } from '../../sandbox/discord/model.js';
import { seeded } from '../../sandbox/random-games.js';
import type { SiteFault } from '../../sandbox/sites/faults.js';
import { SITES } from '../../src/sites/site.js';
import { DAY, HOUR, MINUTE, SECOND } from '../../src/support/time.js';
import { openClub } from '../helpers/club.js';
import { tourney } from '../helpers/event.js';
import { link } from '../helpers/linking.js';
import { tracesOf } from '../helpers/seasons.js';

async function scene(rule: object = { rating: 'lichess-blitz', from: 1800 }) {
  const club = await openClub();
  club.guild.botManagesRoles = true;
  const { white: ada, black: boris, channel } = club.table();
  const moderator = club.moderator();
  const role = club.world.addRole(club.guild, 'Expert');
  const set = async (options = {}, by = moderator) => {
    const answer = await by.slash(channel, 'club roles', options);
    await pass(3 * SECOND);
    expect(answer).toSatisfy(isPrivate);
    return answer.content;
  };
  /** A refresh makes a round due, which the next poll finds. */
  const pass = async (time: number) => {
    await club.pass(time);
    await club.bot.settle();
  };
  const holds = (member = ada, which = role) => member.user.roles?.includes(which.id) ?? false;
  await set({ role, ...rule });
  return { club, ada, boris, channel, moderator, role, set, pass, holds };
}

describe.each(SITES)('by a rating on %s', (site) => {
  async function earned() {
    const all = await scene({ rating: `${site}-blitz`, from: 1800 });
    const account = await link(all.club, all.ada, all.channel, { site, ratings: { blitz: 1900 } });
    expect(all.holds()).toBe(true);
    return { ...all, account };
  }

  test('a role comes with the link, and follows the rating and the standing within a day', async () => {
    const { account, pass, holds } = await earned();
    const steps = [
      [{ ratings: { blitz: 1799 } }, false],
      [{ ratings: { blitz: 1800 } }, true],
      [{ ratings: { blitz: { rating: 2000, rd: 150 } } }, false],
      [{ ratings: { blitz: 2000 } }, true],
      [{ standing: 'marked' }, false],
      [{ standing: 'good' }, true],
      [{ standing: 'closed' }, false],
    ] as const;
    for (const [change, isHeld] of steps) {
      Object.assign(account, change);
      await pass(12 * HOUR);
      expect([change, holds()]).toEqual([change, isHeld]);
    }
  });

  test('no failure of the site takes it, however long', async () => {
    const { club, account, pass, holds } = await earned();
    const faults: SiteFault[] = [
      { status: 500 },
      { status: 429 },
      { status: 403 },
      { status: 'cut' },
      { status: 200, body: 'html' },
      { status: 404, body: 'html' },
      { status: 200, body: 'malformed' },
      { status: 200, body: 'huge' },
      { status: 200, body: { text: '{}' } },
      { status: 200, body: { text: '[{}]' } },
      { redirect: '/maintenance' },
    ];
    for (const fault of faults) {
      const before = club.sites[site].requests.length;
      club.sites[site].inject = () => fault;
      await pass(8 * DAY);
      expect([fault, holds(), club.sites[site].requests.length > before]).toEqual([fault, true, true]);
    }
    club.sites[site].inject = undefined;
    account.ratings = { blitz: 1000 };
    await pass(HOUR);
    expect(holds()).toBe(false);
  });
});

test.each([
  ['unlinking', 'link', { remove: true }],
  ['hiding the account', 'link', { show: false }],
  ['deleting their data', 'privacy', { action: 'delete' }],
])('%s takes the role, and no other', async (_what, name, options) => {
  const { club, ada, channel, pass } = await scene();
  const other = club.world.addRole(club.guild, 'Regular');
  ada.user.roles = [other.id];
  await link(club, ada, channel, { ratings: { blitz: 1900 } });
  expect(ada.user.roles).toHaveLength(2);
  const answer = await ada.slash(channel, name, options);
  if (name === 'privacy') await ada.tap(answer, /Yes, delete/);
  await pass(0);
  expect(ada.user.roles).toEqual([other.id]);
  expect((await tracesOf(club, ada)).filter((row) => row.includes('roleIds'))).toEqual([]);
});

test('a role that was given by hand to one who has not earned it stays, also when its rule goes', async () => {
  const { club, ada, boris, channel, role, set, pass, holds } = await scene();
  boris.user.roles = [role.id];
  await link(club, boris, channel, { ratings: { blitz: 1200 } });
  await link(club, ada, channel, { ratings: { blitz: 1900 } });
  await pass(DAY);
  expect(await set({ role, remove: true })).toMatch(/no longer give/);
  expect([holds(ada), holds(boris)]).toEqual([false, true]);
  await pass(2 * HOUR);
  expect(await club.bot.db.roleRound.count()).toBe(0);
});

test.each(['rule', 'link', 'rating', 'data'])(
  'a role that they had before stays when the %s goes',
  async (what) => {
    const { club, ada, channel, role, set, pass, holds } = await scene();
    ada.user.roles = [role.id];
    const account = await link(club, ada, channel, { ratings: { blitz: 1900 } });
    await pass(DAY);
    if (what === 'rule') await set({ role, remove: true });
    if (what === 'link') await ada.slash(channel, 'link', { remove: true });
    if (what === 'rating') account.ratings = { blitz: 1000 };
    if (what === 'data') await ada.slash(channel, 'privacy', { action: 'delete', confirm: true });
    await pass(DAY);
    expect([holds(), await club.bot.db.roleHolder.count()]).toEqual([true, 0]);
  },
);

test('a ban takes it until it ends, and one who leaves and returns has it again', async () => {
  const { club, ada, channel, moderator, pass, holds } = await scene();
  await link(club, ada, channel, { ratings: { blitz: 1900 } });
  await moderator.slash(channel, 'club ban', { player: ada, reason: 'Engine', time: '3h' });
  await pass(HOUR);
  expect(holds()).toBe(false);
  await pass(3 * HOUR);
  expect(holds()).toBe(true);
  Object.assign(ada.user, { hasLeft: true, roles: [] });
  await pass(DAY);
  ada.user.hasLeft = false;
  await pass(DAY);
  expect(holds()).toBe(true);
});

test("generated ratings of the server's own earn just the roles whose ranges hold them", async () => {
  const { club, set, pass, role } = await scene({ rating: 'live', to: 1499 });
  const roles = [role, ...['Middle', 'Top'].map((name) => club.world.addRole(club.guild, name))];
  const pick = seeded(31);
  const members = Array.from({ length: 60 }, (_, index) => ({
    member: club.member(`Player ${index}`),
    rating: [1499, 1500, 1799.4, 1799.5][index] ?? 1200 + pick(900),
    deviation: index < 4 || pick(4) ? 60 : 200,
  }));
  for (const { member, rating, deviation } of members)
    await club.bot.db.$executeRawUnsafe(
      `INSERT INTO "Rating" ("guildId", "userId", "kind", "name", "rating", "deviation", "volatility", "games", "ratedAt")
      VALUES ('${club.guild.id}', '${member.id}', 'live', 'Player', ${rating}, ${deviation}, 0.06, 30, ${club.time})`,
    );
  await set({ role: roles[1], rating: 'live', from: 1500, to: 1799 });
  await set({ role: roles[2], rating: 'live', from: 1800 });
  await pass(HOUR);
  expect(members.map(({ member }) => member.user.roles ?? [])).toEqual(
    members.map(({ rating, deviation }) =>
      deviation > 100 ? [] : [roles[rating < 1500 ? 0 : rating < 1799.5 ? 1 : 2]!.id],
    ),
  );
});

test('a role that must not or cannot be given is refused with its cause, and nothing is stored', async () => {
  const { club, ada, moderator, channel, set } = await scene();
  const refusal = (change: object, by = moderator, range = {}) => {
    const role = club.world.addRole(club.guild, 'Other');
    club.world.changeRole(role, change);
    return club.pass(0).then(() => set({ role, rating: 'live', ...range }, by));
  };
  for (const power of [
    'Administrator',
    'ManageRoles',
    'BanMembers',
    'ManageMessages',
    'ModerateMembers',
  ] as const)
    expect(await refusal({ permissions: Permission[power] })).toMatch(/moderator's or an arbiter's powers/);
  expect(await refusal({ managed: true })).toMatch(/belongs to a bot/);
  expect(await refusal({ position: POSITIONS.moderators + 1 })).toMatch(/ranks above your highest/);
  expect(await refusal({}, ada)).toMatch(/arbiter|Manage Server/);
  expect(await refusal({}, moderator, { from: 2000, to: 1000 })).toMatch(/nobody could earn/);
  expect(await set({ role: club.world.roles.get(club.guild.id), rating: 'live' })).toMatch(/Everybody has/);

  const arbiters = club.world.addRole(club.guild, 'Arbiters');
  await moderator.slash(channel, 'club settings', { 'arbiter-role': arbiters });
  expect(await set({ role: arbiters, rating: 'live' })).toMatch(/arbiter's powers/);

  const top = club.world.addRole(club.guild, 'Founders');
  club.world.changeRole(top, { position: POSITIONS.bot + 2 });
  moderator.user.roles = [top.id];
  expect(await refusal({ position: POSITIONS.bot + 1 })).toMatch(/drag mine above it/);
  club.guild.botManagesRoles = false;
  expect(await refusal({})).toMatch(/I lack \*\*Manage Roles/);
  expect(await club.bot.db.roleRule.count()).toBe(1);
});

test('a role that later gains powers is taken back, and one that is deleted loses its rule', async () => {
  const { club, ada, boris, channel, role, set, pass, holds } = await scene();
  await link(club, ada, channel, { ratings: { blitz: 1900 } });
  club.world.changeRole(role, { permissions: Permission.KickMembers });
  await link(club, boris, channel, { ratings: { blitz: 1900 } });
  expect([holds(), holds(boris), await set()]).toEqual([false, false, expect.stringMatching(/taken back/)]);
  club.world.changeRole(role, { permissions: 0n });
  await set();
  await pass(HOUR);
  expect(holds()).toBe(true);
  club.world.deleteRole(role);
  await set();
  await pass(HOUR);
  expect([await set(), await club.bot.db.roleHolder.count()]).toEqual([expect.stringMatching(/no roles/), 0]);
});

test('with Manage Roles lost it says so, asks Discord once a round, and catches up afterwards', async () => {
  const { club, channel, set, pass, holds } = await scene();
  club.guild.botManagesRoles = false;
  const members = ['Chen', 'Dara', 'Emil'].map((name) => club.member(name));
  for (const member of members) await link(club, member, channel, { ratings: { blitz: 1900 } });
  expect(await set()).toMatch(/^I lack \*\*Manage Roles/);
  const before = club.double.requests.length;
  await pass(HOUR);
  expect(club.double.requests.slice(before).filter((line) => line.startsWith('PUT'))).toHaveLength(1);
  club.guild.botManagesRoles = true;
  await set();
  expect(members.map((member) => holds(member))).toEqual([true, true, true]);
});

test('a role whose giving was never confirmed is still taken back, after a restart', async () => {
  const { club, ada, channel, role, pass, holds } = await scene();
  club.double.inject = (line) => {
    if (!line.startsWith('PUT /guilds')) return undefined;
    ada.user.roles = [role.id];
    return { status: 500 };
  };
  await link(club, ada, channel, { ratings: { blitz: 1900 } });
  await ada.slash(channel, 'link', { remove: true });
  club.double.inject = undefined;
  await club.restart(MINUTE);
  await pass(0);
  expect(holds()).toBe(false);
});

describe('an event', () => {
  test("gives its winner a role, which follows a correction and passes to the next event's winner", async () => {
    const event = await tourney(2);
    const { club } = event;
    club.guild.botManagesRoles = true;
    const prize = club.world.addRole(club.guild, 'Champion');
    const moderator = club.moderator();
    const holders = async () => {
      await event.pass(MINUTE);
      return event.players
        .filter(({ user }) => user.roles?.includes(prize.id))
        .map(({ user }) => user.global_name);
    };
    const asked = { name: 'Cup', format: 'round-robin', prize };
    expect(await event.say('create', asked, 'Ada')).toMatch(/Manage Server/);
    const hold = async (name: string, winner: string) => {
      const card = await moderator.slash(event.channel, 'event create', { ...asked, name });
      for (const player of event.players) await player.tap(card, /^Join$/);
      await moderator.slash(event.channel, 'event start');
      await event.calm();
      await moderator.slash(event.channel, 'club roles', { role: prize, rating: 'live', from: 3000 });
      const remove = () => moderator.slash(event.channel, 'club roles', { role: prize, remove: true });
      expect((await remove()).content).toMatch(/no longer give/);
      await event.pass(5 * SECOND);
      expect((await remove()).content).toMatch(/the prize of an event that has not ended/);
      const [table] = event.live;
      await table!.play('e4', 'e5');
      await event.playRound(({ white }) => (white.user.global_name === winner ? 'white' : 'black'));
      return table!;
    };
    const table = await hold('Cup', 'Ada');
    expect(await holders()).toEqual(['Ada']);
    const result = table.white.user.global_name === 'Ada' ? 'black' : 'white';
    await moderator.slash(event.channel, 'club result', { game: '1', result });
    expect(await holders()).toEqual(['Boris']);
    await hold('Second cup', 'Ada');
    expect(await holders()).toEqual(['Ada']);
    await moderator.slash(event.channel, 'club roles', { role: prize, remove: true });
    expect(await holders()).toEqual([]);
  });

  test("admits and seeds by a site's rating, and never by another", async () => {
    const event = await tourney(7);
    const accounts = [
      { ratings: { blitz: 1650 } },
      { ratings: { blitz: 1900 } },
      { ratings: { blitz: 1599 } },
      { ratings: { blitz: { rating: 1700, rd: 200 } } },
      { site: 'chesscom', ratings: { blitz: 1700 } },
      { ratings: { rapid: 1700 } },
      { ratings: { blitz: 1700 }, standing: 'marked' },
    ] as const;
    for (const [index, traits] of accounts.entries())
      await link(event.club, event.players[index]!, event.channel, traits);
    await event.announce({ rating: 'lichess-blitz', 'min-rating': 1600, format: 'round-robin' }, 2);
    expect(await event.say('join', {}, 'Chen')).toMatch(/1600 or more.* is 1599/);
    const causes = {
      Dara: /provisional/,
      Emil: /linked no Lichess account/,
      Farah: /have none/,
      Goran: /marked/,
    };
    for (const [name, cause] of Object.entries(causes))
      expect(await event.say('join', {}, name)).toMatch(cause);
    await event.send('start');
    expect(await event.club.bot.db.entrant.findMany({ orderBy: { rating: 'desc' } })).toMatchObject([
      { name: 'Boris', rating: 1900 },
      { name: 'Ada', rating: 1650 },
    ]);
  });

  test('leaves out one who has lost that rating by the start, and tells only them why', async () => {
    const event = await tourney(4);
    const { club, channel, players } = event;
    for (const player of players) await link(club, player, channel, { ratings: { blitz: 1700 } });
    await event.announce({ rating: 'lichess-blitz', format: 'round-robin' }, 4);
    await players[2]!.slash(channel, 'link', { show: false });
    await players[3]!.slash(channel, 'link', { remove: true });
    await event.send('start');
    await event.calm();
    const field = await club.bot.db.entrant.findMany({ where: { isInField: true }, orderBy: { id: 'asc' } });
    expect(field.map(({ name }) => name)).toEqual(['Ada', 'Boris']);
    const told = players.map(
      ({ user }) => club.world.visible(club.world.directChannel(user)).at(-1)?.content,
    );
    expect(told[2]).toMatch(/begun without you.*hidden.*show:True/);
    expect(told[3]).toMatch(/begun without you.*linked no Lichess account/);
  });
});
