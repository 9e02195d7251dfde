import { describe, expect, test } from 'vitest';
import { until } from '../../sandbox/bot-process.js';
import { isPrivate } from '../../sandbox/discord/model.js';
import { Table } from '../../sandbox/table.js';
import { readAccountName } from '../../src/features/accounts/typed-name.js';
import { SITES } from '../../src/sites/site.js';
import { DAY, HOUR, MINUTE, SECOND } from '../../src/support/time.js';
import { openClub } from '../helpers/club.js';
import { codeIn, holdAnswers, link } from '../helpers/linking.js';
import { mate, tracesOf } from '../helpers/seasons.js';
import { Sparring } from '../helpers/sparring.js';

async function scene(settings = {}) {
  const club = await openClub(settings);
  const table = club.table();
  const { white: ada, black: boris, channel } = table;
  const profile = async (by = boris, where = channel) =>
    (await by.slash(where, 'profile', { player: ada })).content;
  return { club, table, ada, boris, channel, profile };
}

test.each([
  ['Ada_1', 'Ada_1', undefined],
  [' @Ada_1 ', 'Ada_1', undefined],
  ['\u200bAda-1', 'Ada-1', undefined],
  ['lichess.org/@/Ada_1/all', 'Ada_1', 'lichess'],
  ['<https://lichess.org/@/Ada_1>', 'Ada_1', 'lichess'],
  ['https://www.chess.com/member/ada_1?ref=x', 'ada_1', 'chesscom'],
  ['chess.com/pt-BR/member/ada_1', 'ada_1', 'chesscom'],
  ['../api/account', undefined, undefined],
  ['lichess.org.example/@/Ada', undefined, undefined],
  ['lichess.org/@/..', undefined, undefined],
  ['Ada,Boris', undefined, undefined],
])('the name in %j is %s', (typed, name, site) => {
  expect(readAccountName(typed)).toEqual(name && { name, site });
});

describe.each(SITES)('on %s', (site) => {
  test('an account is linked only once its code is in the profile, which can be checked every 10 s', async () => {
    const { club, ada, channel, profile } = await scene();
    const account = club.sites[site].addAccount('Ada_L', {
      ratings: { blitz: 1900, rapid: { rating: 1700, rd: 200 } },
    });
    const claim = await ada.slash(channel, 'link', { site, name: 'ADA_l' });
    expect(claim).toSatisfy(isPrivate);
    expect((await ada.tap(claim, /^Check$/)).content).toMatch(/I do not see `rookery-/);
    account.location = `Oslo ${codeIn(claim).replace('r', 'R').replace('-', '–')}`;
    await club.pass(9 * SECOND);
    const asked = club.sites[site].requests.length;
    expect((await ada.tap(claim, /^Check$/)).content).toMatch(/a moment ago/);
    expect([club.sites[site].requests.length, await profile()]).toEqual([
      asked,
      expect.not.stringMatching(/1900/),
    ]);
    await club.restart(SECOND);
    expect((await ada.tap(claim, /^Check$/)).content).toMatch(/is linked/);
    expect(await profile()).toMatch(/blitz 1900 · rapid 1700\?/);
  });

  test("another's code proves nothing, and an account goes to whoever proves it last", async () => {
    const { club, ada, boris, channel, profile } = await scene();
    const account = await link(club, ada, channel, { site, ratings: { blitz: 1900 } });
    const claim = await boris.slash(channel, 'link', { site, name: account.name });
    expect((await boris.tap(claim, /^Check$/)).content).toMatch(/I do not see/);
    expect(await profile()).toMatch(/1900/);
    account.location = codeIn(claim);
    await club.pass(10 * SECOND);
    await boris.tap(claim, /^Check$/);
    await club.bot.settle();
    expect(await club.bot.db.linkedAccount.findMany()).toMatchObject([{ userId: boris.id }]);
    expect(club.world.visible(club.world.directChannel(ada.user))).toMatchObject([
      { content: expect.stringMatching(/no longer linked to you/) },
    ]);
    expect(await profile()).not.toMatch(/1900/);
  });

  test('a name that is unknown or closed, or a site in trouble, gives no code and the true cause', async () => {
    const { club, ada, channel } = await scene();
    const answer = async (name: string) => (await ada.slash(channel, 'link', { site, name })).content;
    club.sites[site].addAccount('Left', { standing: 'closed' });
    expect(await answer('Nobody')).toMatch(/has no account named \*\*Nobody/);
    expect(await answer('Left')).toMatch(/is closed/);
    club.sites[site].inject = () => ({ status: 404, body: 'html' });
    expect(await answer('Somebody')).toMatch(/an answer that I cannot read/);
    expect(await club.bot.db.accountClaim.count()).toBe(0);
  });

  test('only an arbiter is told that an account is marked', async () => {
    const { club, ada, channel, profile } = await scene();
    const account = await link(club, ada, channel, { site, ratings: { blitz: 1900 } });
    account.standing = 'marked';
    await club.pass(12 * HOUR);
    const told = () => [...club.world.messages.values()].filter(({ content }) => /marked/.test(content));
    expect(await profile()).not.toMatch(/1900|Ada.?_/i);
    await club.bot.settle();
    expect(told()).toEqual([]);
    const arbiter = club.moderator();
    await profile(arbiter);
    await arbiter.slash(channel, 'club roles');
    await until('both notes', () => told().length === 2);
    expect(told().every(isPrivate)).toBe(true);
  });
});

test('a code that Chess.com shows 12 hours late is found unasked, and an unused one ends after a day', async () => {
  const { club, ada, boris, channel, profile } = await scene();
  const { chesscom } = club.sites;
  chesscom.lag = 12 * HOUR;
  const account = chesscom.addAccount('Ada_C', { ratings: { rapid: 1400 } });
  chesscom.addAccount('Boris_C');
  account.location = codeIn(await ada.slash(channel, 'link', { name: 'chess.com/member/Ada_C' }));
  const unused = await boris.slash(channel, 'link', { site: 'chesscom', name: 'Boris_C' });
  for (let hours = 0; hours < 25; hours++) await club.pass(HOUR);
  expect(await profile()).toMatch(/rapid 1400/);
  expect([...club.world.messages.values()].filter(({ content }) => /is linked/.test(content))).toHaveLength(
    1,
  );
  expect(await club.bot.db.accountClaim.count()).toBe(0);
  expect((await boris.tap(unused, /^Check$/)).content).toMatch(/has expired/);
});

test('an account shows only where its member has shown it', async () => {
  const { club, ada, boris, channel, profile } = await scene();
  const other = club.world.addChannel(club.world.addGuild());
  await link(club, ada, channel, { ratings: { blitz: 1900 } });
  const showsIn = async () => [/1900/.test(await profile()), /1900/.test(await profile(boris, other))];
  expect(await showsIn()).toEqual([true, false]);
  await ada.tap(await ada.slash(other, 'link'), /^Show here/);
  await ada.slash(channel, 'link', { show: false });
  expect(await showsIn()).toEqual([false, true]);
  await ada.tap(await ada.slash(channel, 'link'), /^Hide everywhere/);
  expect(await showsIn()).toEqual([false, false]);
});

test('with two accounts it asks which to unlink, and then leaves that site alone', async () => {
  const { club, ada, channel, profile } = await scene();
  for (const site of SITES) await link(club, ada, channel, { site, ratings: { blitz: 1900 } });
  const asked = await ada.slash(channel, 'link', { remove: true });
  expect(asked.content).toMatch(/Choose the one/);
  await ada.tap(await ada.tap(asked, /Unlink Lichess/), /^Unlink$/);
  expect((await profile()).match(/Lichess|Chess\.com/g)).toEqual(['Chess.com']);
  const before = club.sites.lichess.requests.length;
  await club.pass(2 * DAY);
  expect(club.sites.lichess.requests).toHaveLength(before);
});

test('a second account on a site replaces the first, as it says, and an old Unlink leaves it', async () => {
  const { club, ada, channel } = await scene();
  await link(club, ada, channel, { name: 'First' });
  const question = await ada.tap(await ada.slash(channel, 'link'), /^Unlink/);
  const second = club.sites.lichess.addAccount('Second');
  const claim = await ada.slash(channel, 'link', { site: 'lichess', name: 'Second' });
  expect([question.content, claim.content]).toEqual([
    expect.stringMatching(/^Unlink \[First/),
    expect.stringMatching(/will replace \[First/),
  ]);
  second.bio = codeIn(claim);
  await ada.tap(claim, /^Check$/);
  expect((await ada.tap(question, /^Unlink/)).content).toMatch(/not linked to you any more/);
  expect(await club.bot.db.linkedAccount.findMany()).toMatchObject([{ name: 'Second' }]);
});

test('no site hears of members who play and have linked nothing', async () => {
  const { club, ada, boris, profile } = await scene();
  await mate(club, ada, boris);
  await profile();
  await club.pass(2 * DAY);
  expect(SITES.flatMap((site) => club.sites[site].requests)).toEqual([]);
});

test('a site that is off is named as such', async () => {
  const { ada, channel } = await scene({ LICHESS_URL: 'off' });
  expect((await ada.slash(channel, 'link', { site: 'lichess', name: 'Ada' })).content).toMatch(/turned off/);
  expect((await ada.slash(channel, 'link')).content).not.toMatch(/Lichess/);
});

test('a site that hangs delays no move', async () => {
  const { club, table, ada, channel } = await scene();
  const held = holdAnswers(club.sites.lichess);
  await table.start();
  const asking = ada.slash(channel, 'link', { site: 'lichess', name: 'Ada' });
  await held.reached;
  expect((await table.play('e4', 'e5')).content).toMatch(/e5/);
  held.release();
  expect((await asking).content).toMatch(/no account named/);
});

test('links are in the export, and a deletion leaves none, even of a check that is under way', async () => {
  const { club, ada, channel } = await scene();
  await link(club, ada, channel, { ratings: { blitz: 1900 } });
  const { chesscom } = club.sites;
  const account = chesscom.addAccount('Second');
  const claim = await ada.slash(channel, 'link', { site: 'chesscom', name: 'Second' });
  account.location = codeIn(claim);
  const file = (await ada.slash(channel, 'privacy', { action: 'export' })).attachments[0]?.data;
  expect(JSON.parse(String(file))).toMatchObject({
    linkedAccounts: [{ name: 'Ada_lichess', shownIn: [club.guild.id] }],
    accountsToProve: [{ name: 'second' }],
  });
  const held = holdAnswers(chesscom);
  const checked = ada.tap(claim, /^Check$/);
  await held.reached;
  await ada.tap(await ada.slash(channel, 'privacy', { action: 'delete' }), /Yes, delete/);
  held.release();
  await checked;
  await club.pass(MINUTE);
  expect(await tracesOf(club, ada)).toEqual([]);
});

describe("a newcomer's start", () => {
  const entries = async (club: Awaited<ReturnType<typeof openClub>>, userId: string) =>
    club.bot.db.ratingEntry.findMany({
      where: { userId },
      orderBy: { gameId: 'asc' },
      select: { before: true, after: true },
    });

  test.each([
    [{ ratings: { blitz: 1900 } }, 1900],
    [{ ratings: { bullet: 2200, rapid: 1800 } }, 1800],
    [{ site: 'chesscom', ratings: { rapid: 900 } }, 900],
    [{ ratings: { blitz: { rating: 2400, rd: 200 } } }, 1500],
    [{ ratings: { blitz: 2400 }, standing: 'marked' }, 1500],
  ] as const)('with %j is %i, and provisional', async (traits, start) => {
    const { club, table, ada, channel, profile } = await scene();
    await link(club, ada, channel, traits);
    await table.start();
    await table.play('f3', 'e5', 'g4', 'Qh4');
    await club.bot.settle();
    expect(await entries(club, ada.id)).toMatchObject([{ before: start }]);
    expect(await profile()).toMatch(/orrespondence\D*\d+\?/);
  });

  test('is their first computer opponent too', async () => {
    const club = await openClub();
    const ada = new Sparring(club);
    await link(club, ada.at.member, ada.at.channel, { ratings: { rapid: 1900 } });
    expect(Math.abs((await ada.start())! - 1900)).toBeLessThanOrEqual(200);
  });

  test('changes no rating that has been played for, nor one where the account is hidden', async () => {
    const { club, ada, boris, channel } = await scene();
    await mate(club, ada, boris);
    await link(club, ada, channel, { ratings: { blitz: 2400 } });
    await mate(club, ada, boris);
    const elsewhere = new Table(club.double, club.world.addChannel(club.world.addGuild()), boris, ada);
    await (await elsewhere.start()).play('f3', 'e5', 'g4', 'Qh4');
    await club.bot.settle();
    const [first, second, third] = await entries(club, ada.id);
    expect([second!.before, third!.before]).toEqual([first!.after, 1500]);
  });

  test('stays what it was through rulings, whatever has become of the account', async () => {
    const { club, ada, boris, channel } = await scene();
    await link(club, ada, channel, { ratings: { blitz: 1900 } });
    const first = await mate(club, boris, ada);
    await mate(club, ada, boris);
    await club.bot.settle();
    const played = await entries(club, ada.id);
    await ada.slash(channel, 'link', { remove: true });
    const arbiter = club.moderator();
    await arbiter.tap(await arbiter.slash(first.channel, 'club void'), /Void/);
    await club.pass(MINUTE);
    expect(await entries(club, ada.id)).toMatchObject([{ before: 1900 }]);
    await arbiter.slash(first.channel, 'club result', { game: '1', result: 'black' });
    await club.pass(MINUTE);
    expect(await entries(club, ada.id)).toEqual(played);
  });
});
