import { PermissionFlagsBits as Permission } from 'discord.js';
import { expect, test } from 'vitest';
import { CHANNEL_TYPES, type Channel, USUAL_PERMISSIONS } from '../../sandbox/discord/model.js';
import { Table } from '../../sandbox/table.js';
import { DAY, MINUTE } from '../../src/support/time.js';
import { type Club, openClub } from '../helpers/club.js';
import { fakeEngine } from '../helpers/fake-engine.js';

const { text, voice, stage, announcement, announcementThread, publicThread, privateThread } = CHANNEL_TYPES;
const without = (permission: bigint) => USUAL_PERMISSIONS & ~permission;

function tableIn(club: Club, fields: Partial<Channel>) {
  const isThread = [announcementThread, publicThread, privateThread].some((type) => type === fields.type);
  return isThread
    ? new Table(club.double, club.world.addThread(club.table().channel, fields))
    : club.table(fields);
}

test.each<[string, Partial<Channel>, RegExp]>([
  [
    'a text channel',
    { type: text, permissions: without(Permission.SendMessages) },
    /Send Messages permission/,
  ],
  ['a thread', { type: publicThread, permissions: without(Permission.SendMessagesInThreads) }, /in Threads/],
  ['a private thread', { type: privateThread }, /private thread.*[Mm]ention/],
  ["a voice channel's chat", { type: voice, permissions: without(Permission.Connect) }, /Connect permission/],
  ["a stage's chat", { type: stage, permissions: without(Permission.Connect) }, /Connect permission/],
])(
  'where the bot cannot post in %s, all that needs it is refused with the cause',
  async (_where, fields, cause) => {
    const club = await openClub();
    const table = tableIn(club, fields);
    expect((await table.challenge({ time: '5+3' })).content).toMatch(cause);
    expect((await table.white.slash(table.channel, 'computer')).content).toMatch(cause);
    expect((await club.moderator().slash(table.channel, 'club puzzle')).content).toMatch(cause);
    expect(table.posts()).toEqual([]);
    await table.start({ time: 'none' });
    expect((await table.play('e4')).notified).toEqual([table.black.id]);
  },
);

test.each<[string, Partial<Channel>]>([
  ['a thread, without Send Messages', { type: publicThread, permissions: without(Permission.SendMessages) }],
  ['an announcement thread', { type: announcementThread, permissions: without(Permission.SendMessages) }],
  ['a private thread that it is in', { type: privateThread, hasBot: true }],
  [
    'a private thread that it manages',
    { type: privateThread, permissions: USUAL_PERMISSIONS | Permission.ManageThreads },
  ],
  ["a voice channel's chat", { type: voice }],
  ["a stage's chat", { type: stage }],
])("in %s, a flag, the computer's move and the daily puzzle appear", async (_where, fields) => {
  const club = await openClub({ ENGINE_PATH: fakeEngine('e2e4').path });
  const table = await tableIn(club, fields).start({ time: '1+0' });
  await table.play('d4', 'd5');
  await club.runOut(MINUTE);
  expect(table.board.content).toMatch(/0-1/);
  await table.white.slash(table.channel, 'computer', { level: 3, color: 'black' });
  await table.post(/1\. e4/);
  await club.moderator().slash(table.channel, 'club puzzle', { time: '13:00' });
  await club.pass(DAY / 24);
  expect(table.posts().at(-1)?.content).toMatch(/Daily puzzle/);
});

test('a private thread serves once the bot is mentioned, also when it was archived at start-up', async () => {
  const club = await openClub();
  const table = tableIn(club, { type: privateThread });
  expect((await table.challenge()).content).toContain(`<@${club.world.bot.id}>`);
  club.world.addBotTo(table.channel);
  table.channel.thread_metadata!.archived = true;
  await club.restart();
  await table.start({ time: '1d' });
  await table.play('e4', 'e5');
  await club.pass(0.9 * DAY);
  expect(table.board.notified).toEqual([table.white.id]);
  expect(await club.bot.db.game.findFirst()).toMatchObject({
    reminded: true,
    parentChannelId: table.channel.parent_id,
  });
});

test('no thread is opened in a private thread, even where the server always wants one', async () => {
  const club = await openClub();
  const table = tableIn(club, { type: privateThread });
  await club.moderator().slash(table.channel, 'club settings', { 'always-thread': true });
  await table.start({ time: 'none' });
  expect((await table.challenge({ time: 'none' })).content).toMatch(/no thread can be made/);
  expect(club.double.requests.filter((line) => line.endsWith('/threads'))).toEqual([]);
});

test("an announcement channel's games get announcement threads, with or without a message", async () => {
  const club = await openClub({ ENGINE_PATH: fakeEngine('e2e4').path });
  const table = await club.table({ type: announcement }).start();
  await table.black.tap(await table.challenge(), /Accept/);
  await table.white.slash(table.channel, 'computer', { color: 'white' });
  expect(club.world.threadsOf(table.channel).map(({ type }) => type)).toEqual([10, 10]);
});

test("the daily puzzle's own channel is checked when its time is changed from another", async () => {
  const club = await openClub();
  const { channel: thread } = tableIn(club, { type: privateThread, hasBot: true });
  const moderator = club.moderator();
  await moderator.slash(thread, 'club puzzle');
  const retime = async (time: string) =>
    (await moderator.slash(club.table().channel, 'club puzzle', { time })).content;
  expect(await retime('10:00')).toContain(`is posted in <#${thread.id}> at 10:00`);
  thread.hasBot = false;
  expect(await retime('11:00')).toMatch(/private thread/);
});
