import { expect, test } from 'vitest';
import type { Member } from '../../../sandbox/discord/member.js';
import { isPrivate } from '../../../sandbox/discord/model.js';
import { Table } from '../../../sandbox/table.js';
import { DAY, HOUR, MINUTE } from '../../../src/support/time.js';
import { arbitratedClub } from '../../helpers/arbitration.js';
import { type Club, emptyClub } from '../../helpers/club.js';
import { tracesOf } from '../../helpers/seasons.js';

async function inbox(club: Club, member: Member) {
  await club.bot.settle();
  return club.world.visible(club.world.directChannel(member)).map(({ content }) => content);
}

async function scene() {
  const setting = await arbitratedClub();
  const { club, channel, arbiter } = setting;
  await arbiter.slash(channel, 'club log');
  await club.bot.settle();
  const [reporter, accused] = [club.member('Rhea'), club.member('Carlos')];
  return {
    ...setting,
    reporter,
    accused,
    report: (reason: string, player = accused, by = reporter, where = channel) =>
      by.slash(where, 'report', { player, reason }),
    read: (options = {}, by = arbiter) => by.slash(channel, 'club reports', options),
  };
}

test('with nothing set up, the owner is told, and nobody else sees anything', async () => {
  const club = await emptyClub();
  const [owner, reporter, accused] = [
    club.member('Olga', { isModerator: true }),
    club.member('Rhea'),
    club.member('Carlos'),
  ];
  club.guild.ownerId = owner.id;
  await club.start();
  const table = club.table();
  const answer = await reporter.slash(table.channel, 'report', {
    player: accused,
    reason: 'Engine in game 4',
  });
  expect(answer).toSatisfy(isPrivate);
  expect(answer.content).toMatch(/with your name[^]*never show it to \*\*Carlos[^]*server's owner/);
  expect(await inbox(club, owner)).toEqual([
    expect.stringMatching(
      /^\*\*Carlos\*\* has been reported in \*\*Chess club\*\*[^]*Rhea[^]*`Engine in game 4`/,
    ),
  ]);
  expect([table.posts(), await inbox(club, accused)]).toEqual([[], []]);
  expect((await accused.slash(table.channel, 'club reports')).content).toMatch(/needs the Manage Server/);
});

test('the reporter is told when nobody can be, and the report waits', async () => {
  const club = await (await emptyClub()).start();
  const accused = club.moderator();
  const { channel } = club.table();
  club.guild.ownerId = accused.id;
  await club.restart();
  const answer = await club.member('Rhea').slash(channel, 'report', { player: accused, reason: 'Unfair' });
  expect(answer.content).toMatch(/know of no other arbiter/);
  expect(await inbox(club, accused)).toEqual([]);
  expect((await club.moderator().slash(channel, 'club reports')).content).toContain('`Unfair`');
});

test('an arbiter who has only used /event is told too', async () => {
  const { club, channel, role, report } = await scene();
  const other = club.member('Farah', { roles: [role.id] });
  await other.slash(channel, 'event create', { name: 'Cup', format: 'swiss' });
  await club.bot.settle();
  await report('Engine');
  expect(await inbox(club, other)).toEqual([expect.stringContaining('has been reported')]);
});

test('only those who are arbiters still are told', async () => {
  const { club, role, channel, moderator, arbiter, report } = await scene();
  const former = ['Demoted', 'Gone', 'Banned'].map((name) => club.member(name, { roles: [role.id] }));
  const plain = club.member('Plain');
  for (const member of [...former, plain]) await member.slash(channel, 'club games');
  await club.bot.settle();
  former[0]!.user.roles = [];
  former[1]!.user.hasLeft = true;
  await moderator.slash(channel, 'club ban', { player: former[2]! });
  await report('Too good');
  for (const told of [moderator, arbiter]) expect(await inbox(club, told)).toHaveLength(1);
  for (const other of [...former, plain]) expect(await inbox(club, other)).toEqual([]);
  expect(await club.bot.db.knownArbiter.count()).toBe(2);
});

test('a notice outlasts an outage and a restart, and comes once', async () => {
  const { club, arbiter, report } = await scene();
  club.double.inject = (line) => (line.startsWith('POST /users/@me') ? { status: 503, body: {} } : undefined);
  await report('Too good');
  expect(await inbox(club, arbiter)).toEqual([]);
  await club.stop();
  club.double.inject = () => undefined;
  await club.restart(MINUTE);
  await club.pass(HOUR);
  expect(await inbox(club, arbiter)).toHaveLength(1);
});

test('an accused arbiter is shown nothing, by any road', async () => {
  const { club, channel, moderator, arbiter, report, read } = await scene();
  const asks = async () => {
    const answers = [];
    for (const options of [{}, { player: moderator }, { close: moderator }])
      answers.push(await read(options, moderator));
    answers.push(
      await moderator.slash(channel, 'club log'),
      await moderator.slash(channel, 'club dossier', { player: moderator }),
    );
    return answers.map(({ content }) => content);
  };
  const before = await asks();
  await report('Throws games', moderator);
  expect(await asks()).toEqual(before);
  expect(await inbox(club, moderator)).toEqual([]);
  const exported = await moderator.slash(channel, 'privacy', { action: 'export' });
  expect(JSON.parse(String(exported.attachments[0]?.data))).toMatchObject({
    reportsMade: [],
    directMessagesOwed: [],
  });
  expect(String(exported.attachments[0]?.data)).not.toMatch(/Rhea|Throws/);
  expect((await read()).content).toMatch(/Rhea[^]*Throws games/);
  expect(await inbox(club, arbiter)).toHaveLength(1);
});

test('a reason stays text, stays in its hidden channel, and is not seen from another server', async () => {
  const { club, moderator, arbiter, reporter, accused, report, read } = await scene();
  await report('` @everyone **x**\n# y\u202e');
  const hidden = await report('Whispered', accused, reporter, club.table({ isHidden: true }).channel);
  expect(hidden.content).toMatch(/only moderators and the arbiters who can see it/);
  for (const texts of [[(await read()).content], await inbox(club, arbiter)]) {
    expect(texts.join('\n')).toContain("Reason: `' @everyone **x** # y`");
    expect(texts.join('\n')).toContain('a channel that you cannot see');
    expect(texts.join('\n')).not.toContain('Whispered');
  }
  expect((await read({}, moderator)).content).toContain('Whispered');
  expect([...club.world.messages.values()].flatMap(({ notified }) => notified)).toEqual([]);
  const elsewhere = Table.in(club.double, club.world.addGuild()).channel;
  expect((await moderator.slash(elsewhere, 'club reports')).content).toMatch(/no open report/);
});

test('a report of nobody, or of nothing, is refused', async () => {
  const { club, channel, reporter, report } = await scene();
  expect((await report('Me', reporter)).content).toMatch(/cannot report yourself/);
  expect((await report('\u200b ')).content).toMatch(/Say what happened/);
  expect((await reporter.slash(channel, 'report', { player: club.world.bot, reason: 'x' })).content).toMatch(
    /A bot/,
  );
  expect(await club.bot.db.report.count()).toBe(0);
});

test('a member makes three a day, whatever is closed or restarted, and a crowd sends five notices an hour', async () => {
  const { club, arbiter, accused, report, read } = await scene();
  const answers = await Promise.all(['a', 'b', 'c', 'd'].map((reason) => report(reason)));
  expect(answers.filter(({ content }) => /3 reports here within a day/.test(content))).toHaveLength(1);
  await club.bot.settle();
  await read({ close: accused });
  await club.restart();
  expect((await report('e')).content).toMatch(/within a day/);

  for (const name of ['Ann', 'Bea']) await report('f', accused, club.member(name));
  expect((await report('g', accused, club.member('Cy'))).content).toMatch(/had several this hour/);
  expect(await inbox(club, arbiter)).toHaveLength(5);
  await club.pass(DAY);
  expect((await report('h')).content).toMatch(/I also send it/);
});

test('closing leaves a report that came since, and the closed ones can be read until they expire', async () => {
  const { club, moderator, arbiter, accused, report, read } = await scene();
  await report('First');
  const [list, another] = [await read(), await read({}, moderator)];
  await report('Second');
  const after = (await arbiter.tap(list, /^Close: Carlos/)).content;
  expect(after).toMatch(/^Closed one report[^]*Second/);
  expect(after).not.toContain('First');
  expect((await moderator.tap(another, /^Close/)).content).toMatch(/no open report about/);
  expect((await read({ player: accused })).content).toMatch(
    /R>\. Reason: `Second`\n.* \(closed\)\. Reason: `First`/,
  );
  await club.pass(90 * DAY);
  expect(await club.bot.db.report.count()).toBe(0);
});

test('the longest reports fit a page whole', async () => {
  const { club, arbiter, report, read } = await scene();
  const wide = (mark: string) => club.member(mark.repeat(32));
  for (const letter of 'abcd') await report(letter.repeat(300), wide('_'), wide('*'));
  const first = await read();
  expect(first.content).toMatch(/d{300}[^]*c{300}[^]*b{300}[^]*shows them then\.$/);
  expect((await arbiter.tap(first, /Next/)).content).toMatch(/a{300}/);
});

test.each(['reporter', 'accused', 'arbiter'] as const)(
  "the %s's deletion leaves no trace of them",
  async (who) => {
    const setting = await scene();
    const { club, channel, reporter, arbiter, accused, report } = setting;
    await report('Too good');
    const exportOf = async (member: Member) =>
      JSON.parse(String((await member.slash(channel, 'privacy', { action: 'export' })).attachments[0]?.data));
    expect(await exportOf(reporter)).toMatchObject({
      reportsMade: [{ subjectId: accused.id, reason: 'Too good' }],
    });
    expect(await exportOf(arbiter)).toMatchObject({ knownAsArbiter: [{ guildId: club.guild.id }] });
    await setting[who].slash(channel, 'privacy', { action: 'delete', confirm: true });
    await club.bot.settle();
    expect(await tracesOf(club, setting[who])).toEqual([]);
  },
);
