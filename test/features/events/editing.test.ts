import { expect, test } from 'vitest';
import { DAY, HOUR, MINUTE } from '../../../src/support/time.js';
import { tourney } from '../../helpers/event.js';
import { notifiedBy } from '../../helpers/teams.js';

test('a slip in the name is mended in silence, and all that was not named stays', async () => {
  const event = await tourney(2);
  const card = await event.announce({
    name: 'Firday',
    time: '3+2',
    rounds: 3,
    rated: false,
    'min-rating': 1000,
    pause: '5m',
  });
  const before = card.content;
  expect(await event.say('edit', { name: 'Friday' }, 'Ada')).toMatch(/^Only \*\*Organiser/);
  expect(await event.say('edit')).toMatch(/^That changes nothing/);
  expect(await event.say('edit', { name: 'Friday', time: 'soon' })).not.toMatch(/is changed/);
  expect(card.content).toBe(before);
  await event.send('edit', { name: 'Friday' });
  expect([card.content, event.posts().length]).toEqual([before.replace('Firday', 'Friday'), 1]);
  await event.send('edit', { 'min-rating': 0 });
  expect(card.content).not.toContain('ratings');
});

test('an event whose weekly games begin by themselves stays so when it is renamed', async () => {
  const event = await tourney(2);
  await event.announce({ every: '7d' });
  await event.club.bot.db.$executeRawUnsafe(
    `UPDATE "Event" SET "terms" = REPLACE("terms", ',"agreesTimes":true', '')`,
  );
  await event.send('edit', { name: 'Friday' });
  await event.send('start');
  expect(event.boards).toEqual(['Ada-Boris']);
});

test('a postponement calls the entrants, who check in again for the new time', async () => {
  const event = await tourney(2);
  const card = await event.announce({ start: 'in 10 minutes' });
  await event.send('edit', { start: 'in 2 hours' });
  expect(notifiedBy(event, event.posts(/has been changed/)[0])).toEqual(['Ada', 'Boris']);
  await event.pass(HOUR);
  expect([event.live, card.content]).toEqual([[], expect.stringContaining('Check-in opens')]);
  await event.pass(45 * MINUTE);
  for (const player of event.players) await player.tap(event.posts(/^Check in/).at(-1)!, /Check in/);
  await event.pass(15 * MINUTE);
  expect(event.boards).toEqual(['Ada-Boris']);
});

test('a format changes before the start, with the options and byes that it has no use for', async () => {
  const event = await tourney(4);
  const card = await event.announce({ rounds: 3, start: 'in 1 day' });
  await event.send('bye', { round: 1 }, 'Ada');
  expect(await event.say('edit', { format: 'knockout', rounds: 2 })).toMatch(/^Leave out `rounds`/);
  await event.send('edit', { format: 'knockout', start: 'none' });
  expect(card.content).toMatch(/Knockout\nIt begins when the organiser/);
  await event.send('start');
  expect(event.boards).toHaveLength(2);
  for (const option of [{ format: 'swiss' }, { time: '1+0' }, { rated: false }])
    expect(await event.say('edit', option)).toContain(
      `\`${Object.keys(option)[0]}\` can no longer be changed`,
    );
});

test('under way, rounds and the next one’s date can change, but not for an organiser who plays', async () => {
  const event = await tourney(3);
  await event.organiser.tap(await event.announce({ rounds: 3 }), /Join/);
  await event.send('start');
  expect(await event.say('edit', { rounds: 1 })).toMatch(/could help you there/);
  await event.club.moderator().slash(event.channel, 'event edit', { rounds: 2 });
  await event.send('edit', { start: 'in 1 hour' });
  await event.playRound();
  await event.pass(HOUR - MINUTE);
  expect(event.live).toEqual([]);
  await event.pass(MINUTE);
  expect(await event.say('edit', { start: 'in 1 hour' })).toMatch(
    /only give a date to a round that is still to come/,
  );
  await event.playRound();
  expect(await event.say('edit', { name: 'Late' })).toMatch(/is over/);
});

test('an arena can be made longer, but not ended in the past', async () => {
  const event = await (await tourney(2)).begin({ format: 'arena', minutes: 10, pause: '1h' });
  await event.playRound();
  await event.pass(5 * MINUTE);
  expect(await event.say('edit', { minutes: 4 })).toMatch(/has run that long/);
  await event.send('edit', { minutes: 20 });
  await event.pass(14 * MINUTE);
  expect(event.final).toBeUndefined();
  await event.pass(MINUTE);
  expect(event.final).toBeDefined();
});

test('an event is handed over with its powers, but not to a banned member or with rulings in its table', async () => {
  const event = await (await tourney(2)).begin({ rounds: 2, time: '3d', format: 'swiss' });
  const [heir, banned] = ['Heir', 'Banned'].map((name) => event.club.member(name));
  await event.club.moderator().slash(event.channel, 'club ban', { player: banned! });
  expect(await event.say('edit', { organiser: banned })).toMatch(/is banned/);
  await event.send('edit', { organiser: heir });
  expect(event.posts(/you now organise/)).toMatchObject([{ notified: [heir!.id] }]);
  expect(await event.say('cancel', { confirm: true })).toMatch(/^Only \*\*Heir/);
  await event.club.moderator().slash(event.channel, 'event edit', { pause: '1d' });
  await heir!.slash(event.channel, 'event result', { result: 'draw', board: 1, round: 1 });
  expect((await heir!.slash(event.channel, 'event edit', { organiser: event.organiser })).content).toMatch(
    /rulings in its organiser's name/,
  );
});

test('an event that is for a role takes only its holders, until that is lifted', async () => {
  const event = await tourney(2);
  const { world, guild } = event.club;
  const juniors = world.addRole(guild, 'Juniors');
  event.player('Ada').user.roles = [juniors.id];
  const card = await event.announce({ for: juniors });
  expect(card.content).toMatch(new RegExp(`for <@&${juniors.id}>\n1 player: Ada`));
  expect([card.notified, await event.say('join', {}, 'Boris')]).toEqual([
    [],
    expect.stringContaining(`need the role <@&${juniors.id}>`),
  ]);
  await event.send('edit', { for: world.roles.get(guild.id) });
  expect(await event.say('join', {}, 'Boris')).toMatch(/^You have joined/);
});

test('putting off a later edition leaves the series on its day, and a banned member leaves the season', async () => {
  const event = await tourney(2);
  await event.announce({ start: 'in 5 minutes', repeat: 'weekly' });
  const first = event.club.time + 5 * MINUTE;
  await event.pass(5 * MINUTE);
  await event.playRound();
  await event.pass(MINUTE);
  expect(await event.say('edit', { start: 'in 8 days' })).toMatch(/Later editions keep their dates/);
  await event.pass(8 * DAY);
  await event.pass(MINUTE);
  expect(event.posts(/Event 3 ·/)[0]!.content).toContain(`<t:${(first + 14 * DAY) / 1000}:F>`);
  await event.club.moderator().slash(event.channel, 'club ban', { player: event.player('Ada') });
  expect(await event.say('standings', { season: true, event: '#1' })).toMatch(
    /^Season of .*\n1st \*\*Boris\*\*[^\n]*$/,
  );
});
