import { join } from 'node:path';
import { expect, test } from 'vitest';
import { controlsOf } from '../../../sandbox/discord/member.js';
import { backUp, restore } from '../../../src/operations/backup.js';
import { DAY, HOUR, MINUTE } from '../../../src/support/time.js';
import { openClub } from '../../helpers/club.js';
import { NAMES, Tourney, tourney } from '../../helpers/event.js';
import { scratchFolder, scratchSqliteUrl } from '../../helpers/scratch.js';
import { everyPost, league, notifiedBy, respond, roleMatch } from '../../helpers/teams.js';

const weekly = async (players = 2, options = {}) =>
  (await tourney(players)).begin({ format: 'round-robin', every: '7d', ...options });
const last = (event: Tourney) =>
  everyPost(event).findLast(({ channel_id }) => channel_id !== event.channel.id)!;
const stamp = (time: number) => `<t:${time / 1000}:F>`;

async function agreed(when = 'in 2 days') {
  const event = await weekly();
  await event.send('time', { when }, 'Ada');
  await respond(event, 'Boris', /Accept/);
  return event;
}

test('two players agree a time by taps, are reminded, and the game begins in their thread when both are ready', async () => {
  const event = await weekly();
  const { club } = event;
  const [ada, start] = [event.player('Ada'), club.time];
  const call = last(event);
  expect([event.live, notifiedBy(event, call)]).toEqual([[], ['Ada', 'Boris']]);
  expect(call.content).toContain(stamp(start + 7 * DAY));
  expect(club.world.channels.get(call.channel_id)!.thread_metadata?.auto_archive_duration).toBe(10_080);
  expect(call.content).toMatch(/20 minutes late.*did nothing.*unanswered for 2 days.*both forfeit/);
  expect((await event.organiser.tap(call, /Ready/)).content).toMatch(/for the two players/);

  await ada.slash(event.channel, 'settings', { zone: 'Kolkata' });
  const picker = await ada.tap(call, /Propose a time/);
  expect(controlsOf(picker)).toHaveLength(8);
  for (const label of [/Wednesday/, /19:00/, /19:30/]) await ada.tap(picker, label);
  await event.calm();
  const time = Date.UTC(2027, 0, 6, 14);
  expect([last(event).content, notifiedBy(event, last(event))]).toEqual([
    expect.stringContaining(stamp(time)),
    ['Boris'],
  ]);
  expect((await ada.tap(last(event), /Accept/)).content).toMatch(/for your opponent to accept/);
  expect(await event.say('time', { when: 'wednesday 15:00 Berlin' }, 'Boris')).toMatch(/^Agreed/);

  await event.pass(time - HOUR - club.time);
  expect([last(event).content, notifiedBy(event, last(event))]).toEqual([
    expect.stringMatching(/^Your game is at/),
    ['Ada', 'Boris'],
  ]);
  await event.pass(50 * MINUTE);
  await respond(event, 'Ada', /Ready/);
  await event.pass(10 * MINUTE);
  expect([last(event).content, notifiedBy(event, last(event))]).toEqual([
    expect.stringMatching(/^It is time/),
    ['Boris'],
  ]);
  await event.pass(19 * MINUTE);
  expect(event.live).toEqual([]);
  expect(await event.say('ready', {}, 'Boris')).toMatch(/^Both of you are ready/);
  expect(event.live.map(({ channel }) => channel.id)).toEqual([call.channel_id]);
  expect((await ada.tap(call, /Ready/)).content).toMatch(/^No such game of yours waits/);
  await event.playRound();
  expect(event.final!.content).toMatch(/^\*\*Ada\*\* wins/);
  expect(await event.say('time', { player: ada })).toMatch(
    /Its result is 1-0[^]*Ada\*\* proposed <t:\d+:F>\n.*Boris\*\* accepted[^]*Boris\*\* was ready/,
  );
});

test('readiness lapses, so a game never begins without a player who is there', async () => {
  const event = await weekly();
  await event.send('ready', {}, 'Ada');
  await event.pass(5 * MINUTE);
  expect(await event.say('ready', {}, 'Ada')).toMatch(/ready already/);
  await event.pass(15 * MINUTE);
  await event.send('ready', {}, 'Boris');
  expect([event.live, notifiedBy(event, last(event))]).toEqual([[], ['Ada']]);
  await respond(event, 'Ada', /Ready/);
  expect(event.boards).toEqual(['Ada-Boris']);
});

test('one who waits at the agreed time can claim after 20 minutes in which the bot was up', async () => {
  const event = await agreed();
  await event.pass(2 * DAY);
  await event.send('ready', {}, 'Boris');
  await event.pass(10 * MINUTE);
  await event.club.restart(3 * HOUR);
  await event.pass(9 * MINUTE);
  expect(await event.say('ready', { claim: true }, 'Boris')).toMatch(/^You can claim the win only if/);
  await event.pass(MINUTE);
  expect((await respond(event, 'Ada', /Claim/)).content).toMatch(/^You can claim the win only if/);
  await respond(event, 'Boris', /Claim/);
  expect(last(event).content).toMatch(
    /^\*\*Boris\*\* wins by forfeit, as \*\*Ada\*\* missed the agreed time/,
  );
  expect([event.final?.content, await event.club.bot.db.game.count()]).toEqual([
    expect.stringMatching(/^\*\*Boris\*\* wins/),
    0,
  ]);
});

type Deed = [hour: number, player: string, deed: 'ready' | 'accept' | `in ${number} hours`];

test.each<[string, Deed[], RegExp]>([
  ['nobody does anything', [], /^Both forfeit(?!.*withdrawn)/],
  [
    'only one proposes, however late',
    [[167, 'Boris', 'ready']],
    /^\*\*Boris\*\* wins.*did nothing(?!.*withdrawn)/,
  ],
  [
    'one answers only at the last moment',
    [
      [1, 'Ada', 'in 70 hours'],
      [166, 'Boris', 'in 1 hours'],
    ],
    /^\*\*Ada\*\* wins.*left a proposal unanswered/,
  ],
  [
    'each keeps the other waiting',
    [
      [1, 'Ada', 'in 70 hours'],
      [60, 'Boris', 'in 20 hours'],
    ],
    /^Both forfeit/,
  ],
  [
    'both miss their time',
    [
      [1, 'Ada', 'in 70 hours'],
      [55, 'Boris', 'accept'],
    ],
    /^Both forfeit(?!.*withdrawn)/,
  ],
  [
    'one accepts at the last minute, and alone turns up',
    [
      [1, 'Ada', 'in 70 hours'],
      [70.9, 'Boris', 'accept'],
      [71, 'Boris', 'ready'],
    ],
    /^\*\*Ada\*\* wins.*left a proposal unanswered/,
  ],
  [
    'one accepts at the last minute, and does not turn up',
    [
      [1, 'Ada', 'in 30 hours'],
      [30.9, 'Boris', 'accept'],
      [31, 'Ada', 'ready'],
    ],
    /^\*\*Ada\*\* wins.*missed the agreed time/,
  ],
  [
    'one answers only with a gesture',
    [
      [1, 'Ada', 'in 120 hours'],
      [20, 'Boris', 'in 1 hours'],
      [30, 'Boris', 'ready'],
    ],
    /^\*\*Ada\*\* wins.*left a proposal unanswered/,
  ],
  [
    'one misses their time, and comes when the other has gone',
    [
      [1, 'Ada', 'in 9 hours'],
      [2, 'Boris', 'accept'],
      [10, 'Boris', 'ready'],
      [11, 'Ada', 'ready'],
    ],
    /^\*\*Boris\*\* wins.*missed the agreed time/,
  ],
  [
    'a missed time is replaced by one that the other misses',
    [
      [1, 'Ada', 'in 9 hours'],
      [2, 'Boris', 'accept'],
      [10, 'Boris', 'ready'],
      [11, 'Ada', 'in 9 hours'],
      [12, 'Boris', 'accept'],
      [20, 'Ada', 'ready'],
    ],
    /^\*\*Ada\*\* wins.*missed the agreed time/,
  ],
])('at the end of the round, when %s', async (_what, deeds, verdict) => {
  const event = await weekly();
  const start = event.club.time;
  const goTo = (hour: number) => event.pass(start + hour * HOUR - event.club.time);
  for (const [hour, player, deed] of deeds) {
    await goTo(hour);
    if (deed === 'accept') await respond(event, player, /Accept/);
    else
      await (deed === 'ready' ? event.send('ready', {}, player) : event.send('time', { when: deed }, player));
  }
  await goTo(167.9);
  expect(event.final).toBeUndefined();
  await goTo(168);
  expect(last(event).content).toMatch(verdict);
});

test('whoever owes an answer is nudged once, and a time must be within the round and still on offer', async () => {
  const event = await weekly();
  expect(await event.say('time', { when: 'in 8 days' }, 'Ada')).toMatch(/after the round's end/);
  expect(await event.say('time', { when: 'friday 7pm' }, 'Ada')).toMatch(/depends on a time zone/);
  await event.send('time', { when: 'in 3 days' }, 'Ada');
  const first = last(event);
  await event.send('time', { when: 'in 4 days' }, 'Ada');
  for (const _ of [1, 2, 3]) await event.pass(12 * HOUR);
  expect(everyPost(event, /waits for you/).map((one) => notifiedBy(event, one))).toEqual([['Boris']]);
  await respond(event, 'Boris', /Accept/);
  expect((await event.player('Boris').tap(first, /Accept/)).content).toMatch(/no longer stands/);
  expect(await event.say('pairings')).toContain(stamp(Date.UTC(2027, 0, 8, 12)));
});

test('two who only ever press Ready are nudged, and called a last time', async () => {
  const event = await weekly();
  await event.send('ready', {}, 'Ada');
  for (const days of [1, 4, 1]) await event.pass(days * DAY);
  expect(
    everyPost(event, /^Your game has/).map((one) => [one.content.slice(14, 27), notifiedBy(event, one)]),
  ).toEqual([
    ['no time yet. ', ['Ada', 'Boris']],
    ['still to be p', ['Ada', 'Boris']],
  ]);
});

test('an outage puts the end of the round back, and so does the organiser, who cannot bring it forward', async () => {
  const event = await weekly(4);
  await event.send('ready', {}, 'Ada');
  await event.club.restart(6 * DAY);
  await event.pass(6 * DAY);
  expect(await event.say('edit', { start: 'in 2 hours' })).toMatch(/can only be put later/);
  expect(await event.say('edit', { every: 'none' })).toMatch(/`every` can no longer be changed/);
  await event.send('edit', { start: 'in 3 days' });
  expect(notifiedBy(event, event.posts(/has been changed/)[0])).toEqual(NAMES.slice(0, 4));
  await event.pass(3 * DAY - MINUTE);
  expect(everyPost(event, /forfeit(,|, as) /)).toEqual([]);
  await event.pass(MINUTE);
  expect(everyPost(event, /^(Both forfeit|\S+ wins by forfeit)/)).toHaveLength(2);
});

test('a thread that is gone loses no message and no game, and a ruling there is on the board that waits', async () => {
  const event = await weekly(2, { double: true });
  const { world } = event.club;
  world.deleteChannel(world.threadsOf(event.channel)[0]!);
  await event.send('ready', {}, 'Ada');
  expect(notifiedBy(event, event.posts(/is ready to play now/)[0])).toEqual(['Boris']);
  await respond(event, 'Boris', /Ready/);
  await event.playRound();
  await event.pass(MINUTE);
  expect(await event.say('start')).toMatch(/next round .* starts now/);
  const thread = world.channels.get(last(event).channel_id)!;
  expect(thread).toBe(event.tables[0]!.channel);
  expect((await event.organiser.slash(thread, 'event result', { result: 'draw' })).content).toMatch(
    /in round 2 .* is now ½-½/,
  );
});

test('a player is asked before giving a game up, by withdrawing or for a reserve', async () => {
  const event = await weekly();
  const asked = await event.send('withdraw', {}, 'Ada');
  expect([asked.content, event.final]).toEqual([
    expect.stringMatching(/give up your game of round 1\?/),
    undefined,
  ]);
  expect(await event.say('withdraw', { confirm: true }, 'Ada')).toMatch(
    /is given up, and its thread says what comes of it\.$/,
  );
  expect(last(event).content).toMatch(
    /^\*\*Boris\*\* wins by forfeit, as \*\*Ada\*\* is no longer in the event/,
  );

  const { event: teams } = await league([1, 1], { boards: 1, every: '7d' });
  await teams.send('start');
  const question = await respond(teams, 'A1', /I cannot play/);
  expect([question.content, await teams.say('bye', {}, 'B1'), teams.final]).toEqual([
    expect.stringMatching(/^Give up/),
    expect.stringMatching(/^Give up/),
    undefined,
  ]);
  await teams.player('A1').tap(question, /Miss round 1/);
  await teams.calm();
  expect(teams.final!.content).toMatch(/won by \*\*Team B/);
});

test('a level knockout match is called again for its next game, and the other boards keep their week', async () => {
  const event = await weekly(4, { format: 'knockout' });
  const ready = async () => {
    for (const name of ['Ada', 'Dara']) await respond(event, name, /Ready/);
  };
  await ready();
  await event.pass(MINUTE);
  await event.playRound(() => 'draw');
  await event.pass(2 * DAY);
  expect([event.live, everyPost(event, /^Agree a time/).length, everyPost(event, /^Both forfeit/)]).toEqual([
    [],
    3,
    [],
  ]);
  await ready();
  expect(event.boards).toEqual(['Dara-Ada']);
});

test('a player who has missed the agreed time cannot hand the board to a reserve', async () => {
  const { event } = await league([2, 1], { boards: 1, every: '7d' });
  await event.send('start');
  await event.send('time', { when: 'in 1 hour' }, 'A1');
  await respond(event, 'B1', /Accept/);
  await event.pass(HOUR);
  await respond(event, 'B1', /Ready/);
  await event.pass(20 * MINUTE);
  await event.send('bye', { round: 1 }, 'A1');
  expect([last(event).content, event.posts(/needs a reserve/)]).toEqual([
    expect.stringMatching(/^\*\*B1\*\* wins.*missed the agreed time/),
    [],
  ]);
});

test('one who does nothing is withdrawn only the second time running', async () => {
  const event = await weekly(4);
  for (const count of [0, 1]) {
    for (const name of ['Ada', 'Boris', 'Chen']) {
      await event.send('ready', {}, name);
      await event.pass(HOUR);
    }
    await event.pass(7 * DAY - 3 * HOUR);
    expect(everyPost(event, /\*\*Dara\*\* has now missed two games and is withdrawn/)).toHaveLength(count);
  }
  expect(await event.say('join', {}, 'Dara')).toMatch(/^You are back/);
});

async function weeklyMatch() {
  const { event } = await league([2, 1], { boards: 1, every: '7d' });
  await event.send('start');
  await event.send('time', { when: 'in 3 days' }, 'B1');
  return event;
}

test.each([
  ['has ignored a proposal', /left a proposal unanswered/],
  ['is being waited for', /missed the agreed time/],
])('a player who %s forfeits by giving the seat up, and is told so', async (what, verdict) => {
  const event = await weeklyMatch();
  if (what.includes('waited')) await respond(event, 'A1', /Accept/);
  await event.pass(3 * DAY);
  await event.send('ready', {}, 'B1');
  expect(await event.say('bye', { round: 1 }, 'A1')).toMatch(/your board is forfeited/);
  expect([last(event).content, event.posts(/needs a reserve/)]).toEqual([expect.stringMatching(verdict), []]);
  expect(event.final!.content).toMatch(/won by \*\*Team B/);
});

test('when a seat is given up in time, the opponent is told and keeps their record, and the reserve bears the risk', async () => {
  const event = await weeklyMatch();
  await respond(event, 'A1', /Accept/);
  expect(await event.say('pairings')).toMatch(/Board 1: .*<t:\d+/);
  expect(await event.say('bye', { round: 1 }, 'A1')).toMatch(/reserves are asked in turn/);
  expect([last(event).content, notifiedBy(event, last(event))]).toEqual([
    expect.stringMatching(/any agreed time is off/),
    ['B1'],
  ]);
  await respond(event, 'A2', /I can play/);
  expect(last(event).content).toMatch(/^Agree a time[^]*parts you, \*\*A2\*\* alone forfeits/);
  expect(await event.say('pairings')).toMatch(/Board 1: .*A2.*no time agreed/);
  await event.pass(3 * DAY);
  await event.send('ready', {}, 'A2');
  expect(await event.say('time', {}, 'B1')).toMatch(/B1\*\* proposed[^]*A1\*\* accepted[^]*gave the seat up/);
  await event.pass(4 * DAY);
  expect(last(event).content).toMatch(/^\*\*B1\*\* wins by forfeit, as the other seat was given up/);
});

test('an organiser who plays cannot put their own forfeit off', async () => {
  const event = await tourney(1);
  await event.organiser.tap(await event.announce({ format: 'knockout', every: '7d' }), /Join/);
  await event.send('start');
  expect(await event.say('edit', { start: 'in 30 days' })).toMatch(/could help you there/);

  const { event: match, card, team } = await roleMatch(['B1'], { every: '7d' });
  match.organiser.user.roles = [team.id];
  await match.organiser.tap(card, /Join/);
  await match.send('start');
  expect(await match.say('cancel', { confirm: true })).toMatch(/only an arbiter can call it off/);
});

test('after a restore the players are called again, and a time from before it is held against nobody', async () => {
  const url = scratchSqliteUrl();
  const event = await new Tourney(await openClub({ DATABASE_URL: url }), NAMES.slice(0, 2)).begin({
    every: '7d',
    rounds: 1,
  });
  await event.send('time', { when: 'in 2 days' }, 'Ada');
  await respond(event, 'Boris', /Accept/);
  const file = join(scratchFolder(), 'backup.db');
  await backUp(url, file);
  await event.club.stop();
  await restore(url, file);
  await event.club.start();
  await event.calm();
  expect(everyPost(event, /^Agree a time/).map(({ channel_id }) => channel_id)).toEqual([
    last(event).channel_id,
    last(event).channel_id,
  ]);
  expect(await event.say('time', {}, 'Ada')).toMatch(/Neither player has proposed a time/);
});
