import { expect, test } from 'vitest';
import { isPrivate } from '../../../sandbox/discord/model.js';
import { Table } from '../../../sandbox/table.js';
import { DAY, HOUR, MINUTE, SECOND } from '../../../src/support/time.js';
import { tourney } from '../../helpers/event.js';

test('only those who check in, or join in the last quarter of an hour, are paired', async () => {
  const event = await tourney(5);
  const card = await event.announce({ start: 'in 2 hours', rounds: 3 }, 3);
  expect(card.content).toContain(`<t:${(event.club.time + 2 * HOUR) / SECOND}:F>`);
  await event.send('bye', {}, 'Chen');
  await event.pass(105 * MINUTE);
  const [reminder] = event.posts(/^Check in/);
  expect(reminder?.notified).toEqual(event.players.slice(0, 3).map(({ id }) => id));
  await event.player('Ada').tap(reminder!, /Check in/);
  expect(await event.say('join', {}, 'Boris')).toMatch(/checked in/);
  await event.send('join', {}, 'Dara');
  await event.pass(15 * MINUTE);
  expect(event.boards).toEqual(['Ada-Boris']);
  expect(await event.say('standings')).not.toMatch(/Chen/);
  expect(await event.say('join', {}, 'Chen')).toMatch(/half a point/);
  expect(await event.say('standings', { player: event.player('Chen') })).toMatch(
    /\n- Round 1: had a bye for ½ point$/,
  );
});

test('an outage takes nothing from a check-in, a pause or an arena, and moves no date that is still far off', async () => {
  const event = await tourney(2);
  const { club } = event;
  const card = await event.announce({ format: 'arena', minutes: 30, time: '60+0', start: 'in 3 hours' });
  const announced = card.content;
  await club.restart(HOUR);
  await event.calm();
  expect(card.content).toBe(announced);
  await club.restart(5 * HOUR);
  await event.calm();
  for (const name of ['Ada', 'Boris']) await event.send('join', {}, name);
  await club.restart(HOUR);
  await event.pass(10 * MINUTE - 1);
  expect(event.tables).toEqual([]);
  await event.pass(1);
  await event.live[0]!.play('e4', 'e5');
  await club.restart(DAY);
  await event.calm();
  expect(event.standings[0]?.content).toContain(`ends <t:${(club.time + 30 * MINUTE) / SECOND}:R>`);
  await event.pass(30 * MINUTE - 1);
  expect(event.final).toBeUndefined();
  await event.pass(1);
  expect(event.final).toBeDefined();
});

test('members join late, sit a round out, withdraw and return', async () => {
  const event = await (await tourney(7)).begin({ rounds: 4 }, 5);
  expect(await event.say('join', {}, 'Farah')).toMatch(/half a point/);
  expect(await event.say('bye', {}, 'Ada')).toMatch(/round 2.*half a point/);
  expect(await event.say('bye', { round: 3 }, 'Ada')).toMatch(/round 3.*no point/);
  expect(await event.say('bye', { round: 3, cancel: true }, 'Ada')).toMatch(/taken back/);
  expect(await event.say('bye', { round: 1 }, 'Ada')).toMatch(/rounds 2 to 4/);
  expect(await event.say('withdraw', {}, 'Boris')).toMatch(/game under way goes on/);
  await event.playRound();
  expect(event.boards.join('-').split('-').sort()).toEqual(['Chen', 'Dara', 'Emil', 'Farah']);
  expect(await event.say('standings')).toMatch(/Ada\*\* · 1½ points[^]*Boris\*\* · 1 point · withdrawn/);
  expect(await event.say('join', {}, 'Boris')).toMatch(/You are back/);
  await event.playRound();
  expect(event.live).toHaveLength(3);
  expect(await event.say('join', {}, 'Goran')).toMatch(/too late/);
});

test('a no-show loses unrated and is withdrawn, and a Swiss with one player left ends', async () => {
  const event = await (await tourney(4)).begin({ rounds: 3 });
  const [first, second] = event.live;
  await first!.play('e4');
  await second!.play('e4', 'e5');
  await event.pass(5 * MINUTE + 3 * SECOND);
  expect(first!.board.content).toMatch(/Ada\*\* wins by forfeit[^]*Chen\*\* is withdrawn/);
  expect(await event.club.bot.db.ratingEntry.count()).toBe(0);
  await event.playRound();
  expect(event.boards).toEqual(['Boris-Ada']);
  for (const name of ['Boris', 'Dara']) await event.send('withdraw', {}, name);
  await event.playRound();
  expect(event.final?.content).toMatch(/Ada\*\* wins.*\nIt ended early, as fewer than two/);
});

test('a field that has run out of legal pairings ends, and says why', async () => {
  const event = await (await tourney(2)).begin({ rounds: 3 });
  await event.playRound(() => 'draw');
  expect(event.final?.content).toMatch(
    /Ada\*\* and \*\*Boris\*\* share first.*\n.*no further round could be paired/,
  );
});

test('a round that byes have left with no legal game is sat out by all, and the Swiss goes on', async () => {
  const event = await (await tourney(4)).begin({ rounds: 3 });
  for (const name of ['Ada', 'Chen']) await event.send('bye', {}, name);
  await event.playRound();
  expect(event.posts(/^Round 2 of/)[0]?.content).toMatch(/no game can be paired.*\n.*half a point/);
  expect(event.boards).toEqual(['Boris-Ada', 'Chen-Dara']);
  expect(await event.say('standings')).toMatch(/Ada\*\* · 1½ points[^]*Dara\*\* · ½ point/);
});

test('one whose opponent has withdrawn is told of the forfeit', async () => {
  const event = await (await tourney(4)).begin({ format: 'round-robin' });
  await event.send('withdraw', {}, 'Dara');
  await event.playRound();
  expect(event.posts(/wins by forfeit/)).toMatchObject([{ notified: [event.player('Chen').id] }]);
});

test('a bare command that could mean either of two events does nothing, and says how to name one', async () => {
  const event = await (await tourney(3)).begin({ name: 'League', time: '3d' }, 2);
  await event.announce({ name: 'Blitz', start: 'in 1 hour' }, 1);
  expect(await event.say('start')).toMatch(/More than one event[^]*`event:#2` for \*\*Blitz/);
  await event.pass(50 * MINUTE);
  expect(event.posts(/^Check in/)[0]?.content).toContain('/event join event:#2');
  for (const step of ['join', 'withdraw'])
    expect(await event.say(step, {}, 'Ada')).toMatch(/More than one event/);
  expect(await event.say('join', { event: '2' }, 'Ada')).toMatch(/checked in for \*\*Blitz/);
});

test('doubled and crossed taps enter a member once, and start an event once', async () => {
  const event = await tourney(4);
  const card = await event.announce({}, 0);
  const taps = event.players.flatMap((player) => [
    player.press(card, /Join/),
    player.press(card, /Join/),
    player.send(event.channel, 'event join'),
  ]);
  await Promise.all(taps.map(({ acknowledged }) => acknowledged));
  await Promise.all(
    [event.organiser, event.club.moderator()].map((one) => one.slash(event.channel, 'event start')),
  );
  await event.calm();
  expect(event.boards.join('-').split('-').sort()).toEqual(['Ada', 'Boris', 'Chen', 'Dara']);
  expect(card.content).toMatch(/4 players/);
});

test('a range of ratings is kept to, and seeds go by the ratings at the start', async () => {
  const event = await tourney(4);
  const { club } = event;
  const beat = async (winner: string, loser: string) =>
    (
      await new Table(club.double, club.table().channel, event.player(loser), event.player(winner)).start()
    ).play('f3', 'e5', 'g4', 'Qh4');
  await beat('Chen', 'Dara');
  await event.announce({ 'min-rating': 1400 }, 3);
  expect(await event.say('join', {}, 'Dara')).toMatch(/1400 or more, and yours in this server is 1\d\d\d/);
  await beat('Boris', 'Ada');
  await event.send('start');
  expect(event.boards).toEqual(['Boris-Chen']);
});

test('a role is told once, and only one that the organiser could mention', async () => {
  const event = await tourney(2);
  const { world, guild } = event.club;
  for (const role of [world.addRole(guild, 'Staff', false), world.roles.get(guild.id)!])
    expect(await event.send('create', { name: 'Cup', format: 'swiss', role })).toSatisfy(isPrivate);
  const role = world.addRole(guild, 'Players');
  const card = await event.announce({ role });
  world.delete(card);
  await event.send('withdraw', {}, 'Ada');
  expect([card, ...event.posts()].map(({ notified }) => notified)).toEqual([[role.id], []]);
});

test('a weekly event keeps its hour through a change of the clocks, adds up a season, and stops once nobody comes', async () => {
  const event = await tourney(2);
  const { club } = event;
  club.time = Date.UTC(2027, 2, 19, 17, 50);
  await event.announce({ start: '19:00 Berlin', repeat: 'weekly' });
  await event.pass(10 * MINUTE);
  await event.playRound();
  for (const start of [Date.UTC(2027, 2, 26, 18), Date.UTC(2027, 3, 2, 17)]) {
    // In two steps, since a rate limit can hold the result for some of the seconds that the next card waits.
    await event.pass(9 * SECOND);
    await event.pass(SECOND);
    expect(event.posts().at(-2)?.content).toMatch(/The season is led by/);
    expect(event.posts(/It begins/).map(({ content }) => content)).toEqual([
      expect.stringContaining(`<t:${start / SECOND}:F>`),
    ]);
    await event.pass(start - 5 * MINUTE - club.time);
    for (const name of ['Ada', 'Boris']) await event.send('join', {}, name);
    await event.pass(5 * MINUTE);
    await event.playRound(() => 'draw');
  }
  expect(await event.say('standings', { season: true })).toMatch(
    /1st \*\*Ada\*\* · 2 points · 3 editions, 3 won\n2nd \*\*Boris\*\* · 1 point/,
  );
  await club.moderator().slash(event.channel, 'club result', { result: 'black', game: '1' });
  await event.calm();
  expect(await event.say('standings', { season: true })).toMatch(/1st \*\*Boris\*\* · 2 points/);
  expect(await event.exported('pgn')).toMatch(/1\/2-1\/2/);

  for (let week = 0; week < 5; week++) await event.pass(7 * DAY);
  expect(event.posts(/is cancelled/).map(({ content }) => content.includes('does not repeat'))).toEqual([
    false,
    false,
    true,
  ]);
});

test('an event in a hidden channel is hidden', async () => {
  const event = await tourney(2);
  const { club } = event;
  const moderator = club.moderator();
  await moderator.slash(club.table({ isHidden: true }).channel, 'event create', {
    name: 'Secret',
    format: 'swiss',
  });
  expect(await event.say('list')).toMatch(/no events/);
  for (const named of ['1', 'secret'])
    expect(await event.say('join', { event: named }, 'Ada')).toMatch(/There is no event/);
  expect(await event.organiser.suggest(event.channel, 'event join', { event: '' })).toEqual([]);
  expect((await moderator.slash(event.channel, 'event join', { event: 'secret' })).content).toMatch(
    /You have joined/,
  );
});

test.each([
  [{ time: 'none' }, /needs a clock/],
  [{ format: 'arena', time: '3d' }, /live clock/],
  [{ format: 'knockout', rounds: 3 }, /Leave out `rounds`/],
  [{ minutes: 30 }, /Leave out `minutes`/],
  [{ pause: '5' }, /number and a unit/],
  [{ every: '0s' }, /number and a unit/],
  [{ repeat: 'weekly' }, /needs a `start`/],
  [{ 'min-rating': 1600, 'max-rating': 1500 }, /nobody could join/],
  [{ start: 'friday 19:00' }, /time zone/],
  [{ start: 'friday 19:00', zone: 'Atlantis' }, /not a time zone/],
  [{ name: ' ' }, /a name/],
])('%o is refused with its cause, and makes nothing', async (options, cause) => {
  const event = await tourney(0);
  const answer = await event.send('create', { name: 'Cup', format: 'swiss', ...options });
  expect(answer).toSatisfy(isPrivate);
  expect(answer.content).toMatch(cause);
  expect(await event.club.bot.db.event.count()).toBe(0);
});
