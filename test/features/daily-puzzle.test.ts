import { expect, test } from 'vitest';
import { isPrivate } from '../../sandbox/discord/model.js';
import { postingTime } from '../../src/features/puzzles/schedule.js';
import { DAY, HOUR, MINUTE } from '../../src/support/time.js';
import { readDailyTime } from '../../src/text/moment.js';
import { parseZone } from '../../src/text/time-zones.js';
import { openClub } from '../helpers/club.js';

/** The club's clock starts at noon UTC on 4 January 2027. */
async function withDaily(options = {}) {
  const club = await openClub();
  const table = club.table();
  const moderator = club.moderator();
  const set = (given: object) => moderator.slash(table.channel, 'club puzzle', given);
  await set({ time: '14:00', zone: 'Berlin', ...options });
  return { club, table, set };
}

test('times and zones are read as people type them', () => {
  const read = (typed: string) => {
    const time = readDailyTime(typed);
    return time.ok ? time.value.time : time.refusal.code;
  };
  expect(
    ['09', '18.30', '7:15 pm', '12am', '20h', 'noon', '8 in the evening', '7:30', '13pm'].map(read),
  ).toEqual([
    '09:00',
    '18:30',
    '19:15',
    '00:00',
    '20:00',
    '12:00',
    '20:00',
    'moment-am-or-pm',
    'moment-unread',
  ]);
  expect(['europe/berlin', 'new york', 'utc', 'Asia/Kolkata', 'IST', 'Mars/Olympus'].map(parseZone)).toEqual([
    'Europe/Berlin',
    'America/New_York',
    'UTC',
    'Asia/Kolkata',
    undefined,
    undefined,
  ]);
});

test.each([
  ['2027-03-27', '01:30'],
  ['2027-03-28', '01:30'],
  ['2027-03-29', '00:30'],
  ['2027-10-31', '00:30'],
  ['2027-11-01', '01:30'],
])('02:30 in Berlin on %s is %s UTC, also where the clocks skip or repeat it', (day, utc) => {
  expect(new Date(postingTime({ time: '02:30', zone: 'Europe/Berlin' }, day)).toISOString()).toBe(
    `${day}T${utc}:00.000Z`,
  );
});

test('one post a day, through restarts, an outage and a change of time', async () => {
  const { club, table, set } = await withDaily();
  await club.pass(HOUR - 1);
  expect(table.posts()).toEqual([]);
  await club.pass(1);
  await club.restart(MINUTE);
  await set({ time: '15:00' });
  await club.pass(2 * HOUR);
  await club.restart(3 * DAY);
  await set({ off: true });
  await club.pass(2 * DAY);
  expect(table.posts().map(({ content }) => /\d{4}-\d\d-\d\d/.exec(content)?.[0])).toEqual([
    '2027-01-04',
    '2027-01-07',
  ]);
});

test('one post across the night when the clocks go back', async () => {
  const { club, table, set } = await withDaily({ off: true });
  await club.pass(Date.UTC(2027, 9, 30, 22) - club.time);
  await set({ time: '02:30', zone: 'Europe/Berlin' });
  for (let step = 0; step < 10; step++) await club.pass(HOUR / 2);
  expect(table.posts()).toHaveLength(1);
});

test("members solve privately, the post counts them, and the next day's gives the solution", async () => {
  const { club, table } = await withDaily();
  await club.pass(HOUR);
  const [post] = table.posts();
  const peeked = await table.black.tap(await table.black.tap(post!, /Solve/), /Solution/);
  const solution = /`(.+)`/.exec(peeked.content)![1]!;
  for (const member of [table.white, table.white, table.black]) {
    expect(await member.slash(table.channel, 'puzzle', { daily: true })).toSatisfy(isPrivate);
    expect((await member.slash(table.channel, 'solve', { move: solution })).content).toMatch(/Solved!/);
  }
  await club.bot.settle();
  expect([post?.content, post?.attachments.length, table.posts().length]).toEqual([
    expect.stringMatching(/Solved by 1 member\./),
    1,
    1,
  ]);
  await club.pass(DAY);
  expect(table.posts()[1]?.content).toContain(
    `Nobody has solved it yet.\nThe last one's solution: ||\`${solution}\`||`,
  );
});

test('a post that fails is tried again, and a deleted channel switches it off', async () => {
  const { club, table } = await withDaily();
  club.double.inject = (line) => (line.endsWith('/messages') ? { status: 500, afterwards: true } : undefined);
  await club.pass(HOUR);
  club.double.inject = undefined;
  await club.pass(MINUTE);
  expect(table.posts()).toHaveLength(1);
  club.world.deleteChannel(table.channel);
  await club.pass(DAY);
  expect(await club.bot.db.dailyPuzzle.findFirst()).toMatchObject({ dueAt: null });
});

test('a bad time, zone or channel is refused, and so is a member who is no moderator', async () => {
  const { club, table, set } = await withDaily();
  expect((await set({ time: 'soon' })).content).toMatch(/not a time of day/);
  expect((await set({ zone: 'Atlantis' })).content).toMatch(/not a time zone/);
  expect((await set({ channel: club.table({ permissions: 1024n }).channel })).content).toMatch(
    /lack the Send Messages and Attach Files/,
  );
  expect((await table.white.slash(table.channel, 'club puzzle')).content).toMatch(/Manage Server/);
});

test('before the first post, /puzzle daily says when that is due, or how to start it if it is off', async () => {
  const { table, set } = await withDaily();
  const asked = async () => (await table.white.slash(table.channel, 'puzzle', { daily: true })).content;
  expect(await asked()).toContain(`first daily puzzle is due <t:${Date.UTC(2027, 0, 4, 13) / 1000}:R>`);
  await set({ off: true });
  expect(await asked()).toMatch(/no daily puzzle\. A moderator can start one/);
});
