import { PermissionFlagsBits as Permission } from 'discord.js';
import { expect, test } from 'vitest';
import { until } from '../../../sandbox/bot-process.js';
import { USUAL_PERMISSIONS } from '../../../sandbox/discord/model.js';
import { Table } from '../../../sandbox/table.js';
import { DAY, HOUR, MINUTE, SECOND } from '../../../src/support/time.js';
import { launch } from '../../helpers/cli.js';
import { emptyClub } from '../../helpers/club.js';
import { NAMES, Tourney, tourney } from '../../helpers/event.js';
import { rowTexts } from '../../helpers/seasons.js';

test.each([
  ['Create Public Threads', Permission.CreatePublicThreads],
  ['Send Messages in Threads', Permission.SendMessagesInThreads],
])('without %s the pairings stand, no clock runs, and the organiser is told once', async (name, bit) => {
  const event = await tourney(4);
  const { club, channel } = event;
  const card = await event.announce();
  channel.permissions &= ~bit;
  await event.send('start');
  for (let tries = 0; tries < 5; tries++) await event.pass(HOUR);
  expect(event.posts(/needs you/)).toMatchObject([
    { content: expect.stringContaining(name), notified: [event.organiser.id] },
  ]);
  expect(card.content).toContain(name);
  expect(await event.say('pairings')).toMatch(/Ada\*\* v \*\*Chen[^]*Dara\*\* v \*\*Boris/);
  expect(await club.bot.db.game.count({ where: { isClockHeld: false } })).toBe(0);

  for (const place of [channel, ...club.world.threadsOf(channel)]) place.permissions = USUAL_PERMISSIONS;
  await event.pass(5 * MINUTE);
  expect(event.boards.sort()).toEqual(['Ada-Chen', 'Dara-Boris']);
  expect(club.world.threadsOf(channel)).toHaveLength(2);
  expect(card.content).not.toContain(name);
});

test.each(['deleteChannel', 'lockThread'] as const)(
  'after %s, a game goes on in another thread, with its moves and clocks',
  async (loss) => {
    const event = await (await tourney(2)).begin({ time: '10+0' });
    const [lost] = event.live;
    await lost!.play('e4', 'e5');
    await event.pass(20 * SECOND);
    await lost!.play('Bc4');
    event.club.world[loss](lost!.channel);
    const table = await until('the new thread', () => event.live[0]);
    expect(table.board.content).toMatch(/Last move: \*\*2\. Bc4[^]*9m 40s[^]*Game 1 /);
    await table.play('Nc6', 'Qh5', 'Nf6', 'Qxf7');
    await event.calm();
    expect(event.final?.content).toMatch(/^\*\*Ada\*\* wins/);
    expect(await event.club.bot.db.ratingEntry.count()).toBe(2);
  },
);

test.each(['restart', 'lost session'])(
  'a thread that is deleted during a %s is noticed before any flag',
  async (outage) => {
    const event = await (await tourney(2)).begin({ time: '3d' });
    const { club } = event;
    club.world.channels.delete(event.live[0]!.channel.id);
    if (outage === 'restart') await club.restart();
    else club.double.gateway.drop(4009);
    expect((await until('the new thread', () => event.live[0])).board.content).toMatch(
      /^Your game goes on here/,
    );
  },
);

test('a deleted channel cancels its event, and a deleted standings message comes back', async () => {
  const event = await (await tourney(4)).begin();
  const { world, bot } = event.club;
  world.delete(event.standings[0]!);
  await event.playRound();
  expect(event.standings).toHaveLength(1);
  world.deleteChannel(event.channel);
  await until('the cancellation', () => bot.db.event.findFirst({ where: { phase: 'cancelled' } }));
  await event.calm();
  expect(await bot.db.game.count({ where: { reason: null } })).toBe(0);
});

test("a friendly game blocks no event game, in the channel or in the game's own thread", async () => {
  const event = await tourney(2);
  const { club, channel } = event;
  const [ada, boris] = event.players;
  await new Table(club.double, channel, ada, boris).start();
  await event.announce({ start: 'in 10 minutes' });
  await event.pass(5 * SECOND);
  const friendly = await new Table(club.double, club.world.threadsOf(channel)[0]!).start();
  await event.send('start');
  expect(event.boards).toEqual(['Ada-Boris']);
  expect(event.live[0]?.channel).not.toBe(friendly.channel);
});

test('a thread whose answer was lost is found again, though its message has been deleted', async () => {
  const event = await tourney(2);
  const { double, world } = event.club;
  await event.announce();
  double.inject = (request) => (request.endsWith('/threads') ? { status: 403, afterwards: true } : undefined);
  await event.send('start');
  double.inject = undefined;
  world.delete(event.posts(/^Board 1/)[0]!);
  await event.pass(MINUTE);
  expect(world.threadsOf(event.channel)).toEqual([event.live[0]?.channel]);
});

test('one who has left the server forfeits a slow game at once', async () => {
  const event = await tourney(4);
  await event.announce({ format: 'round-robin', time: '3d' });
  event.player('Dara').user.hasLeft = true;
  await event.send('start');
  expect(event.boards).toEqual(['Boris-Chen']);
  expect(await event.say('standings')).toMatch(/Ada\*\* · 1 point[^]*Dara\*\* · 0 points · withdrawn/);
});

test('players and an organiser who delete their data leave their results, and no name or id', async () => {
  const event = await (await tourney(6)).begin({ rounds: 3 });
  await event.playRound();
  const leavers = [event.player('Ada'), event.player('Dara'), event.organiser];
  const exported = await leavers[0]!.slash(event.channel, 'privacy', { action: 'export' });
  expect(JSON.parse(String(exported.attachments[0]?.data)).eventsEntered).toMatchObject([
    { event: 1, name: 'Ada' },
  ]);
  for (const member of leavers)
    await member.slash(event.channel, 'privacy', { action: 'delete', confirm: true });
  await event.calm();
  while (!event.final) await event.playRound();

  expect(event.final.content).toMatch(/Anonymous\*\*, 1 point: beat Anonymous, lost to/);
  const stored = (await rowTexts(event.club)).join('\n');
  for (const { id, user } of leavers)
    expect(stored).not.toMatch(new RegExp(`${id}|${user.global_name}|${user.username}`));
});

test('a corrected or voided result corrects the standings, and leaves paired rounds alone', async () => {
  const event = await (await tourney(4)).begin({ rounds: 2 });
  const { club } = event;
  await event.playRound();
  const secondRound = event.boards;
  expect(await event.say('result', { result: 'black', game: '1' }, 'Dara')).toMatch(/or an arbiter/);
  await event.send('result', { result: 'black', board: 1, round: 1, reason: 'Wrong result' });
  expect(event.boards).toEqual(secondRound);
  expect(event.standings[0]?.content).toMatch(/Chen\*\* · 1 point[^]*Ada\*\* · 0 points/);

  await event.playRound();
  const { final } = event;
  const moderator = club.moderator();
  await moderator.slash(event.channel, 'club void', { game: '1' });
  await event.calm();
  expect(event.final).toBe(final);
  expect(final?.content).toMatch(/Ada\*\*, 1 point: had a void game with Chen/);
  expect((await moderator.slash(event.channel, 'club log')).content).toMatch(
    /Organiser\*\* set board 1 of round 1 in the table of event 1 to 0-1.*Wrong result/,
  );
});

test('an organiser who plays cannot rule on her own game, even one that is unrated or unopened', async () => {
  const event = await tourney(3);
  await event.announce({ rated: false, format: 'round-robin' });
  await event.send('join');
  event.channel.permissions &= ~Permission.CreatePublicThreads;
  await event.send('start');
  expect(await event.say('result', { result: 'black', board: 1 })).toMatch(/another arbiter/);
  expect(await event.say('result', { result: 'draw', board: 2 })).toMatch(/is now ½-½/);
  event.channel.permissions = USUAL_PERMISSIONS;
  await event.send('start');
  expect(event.boards).toEqual(['Ada-Organiser']);
  expect(await event.say('result', { result: 'black', game: '1' })).toMatch(/another arbiter/);
});

test('an organiser ends a live game only by name, cannot overrule an arbiter, and has a week to correct', async () => {
  const event = await (await tourney(4)).begin({ rounds: 1 });
  const [first, second] = event.live;
  const inThread = async (result: string) =>
    (await event.organiser.slash(second!.channel, 'event result', { result })).content;
  expect(await event.say('result', { result: 'black', board: 1 })).toMatch(
    /Ada.*Chen.*round 1.*still being played.*game:1`/,
  );
  expect(await inThread('draw')).toMatch(/still being played/);
  await event.playRound();
  await event.club.moderator().slash(first!.channel, 'club void', { game: '1' });
  expect(await event.say('result', { result: 'white', game: '1' })).toMatch(/An arbiter has ruled/);
  for (const result of ['draw', 'white']) expect(await inThread(result)).toMatch(/Dara.*Boris.* is now/);
  await event.pass(7 * DAY + 1);
  expect(await inThread('black')).toMatch(/only an arbiter/);
});

test('a forfeit that is given to the other side stays an unrated forfeit', async () => {
  const event = await (await tourney(2)).begin();
  await event.pass(6 * MINUTE);
  await event.send('result', { result: 'white', game: '1' });
  expect(event.final?.content).toMatch(/Ada\*\*, 1 point: beat Boris by forfeit/);
  expect(await event.club.bot.db.ratingEntry.count()).toBe(0);
});

test('a banned organiser loses her tools, and her event goes on', async () => {
  const event = await (await tourney(2)).begin();
  await event.club.moderator().slash(event.channel, 'club ban', { player: event.organiser });
  expect(await event.say('result', { result: 'black', board: 1 })).toMatch(/banned you/);
  await event.playRound();
  expect(event.final?.content).toMatch(/^\*\*Ada\*\* wins/);
});

test('a removal and a ban keep a player out until they are undone, and a cancellation asks first', async () => {
  const event = await tourney(4);
  const card = await event.announce();
  const moderator = event.club.moderator();
  await event.send('remove', { player: event.player('Ada') });
  await moderator.slash(event.channel, 'club ban', { player: event.player('Boris') });
  expect(await event.say('join', {}, 'Ada')).toMatch(/were removed/);
  expect(await event.say('join', {}, 'Boris')).toMatch(/banned/);
  await event.send('start');
  expect(event.boards).toEqual(['Chen-Dara']);
  await event.send('remove', { player: event.player('Ada'), undo: true });
  expect(await event.say('join', {}, 'Ada')).toMatch(/too late/);

  const question = await event.send('cancel', { reason: 'No time' });
  expect(card.components).not.toEqual([]);
  await event.organiser.tap(question, /Cancel/);
  await event.playRound();
  expect(card).toMatchObject({ content: expect.stringMatching(/Cancelled/), components: [] });
  expect(event.final).toBeUndefined();
  expect(event.posts(/is cancelled/)[0]?.content).toContain('No time');
  expect((await moderator.slash(event.channel, 'club log')).content).toMatch(/cancelled event 1.*No time/);
});

test('a kill just after any request of a round makes no second message, thread or game', async () => {
  const club = await emptyClub();
  club.world.now = Date.now;
  const event = new Tourney(club, NAMES.slice(0, 2));
  const { channel, organiser } = event;
  let bot = await launch(club.settings).ready();
  const card = await organiser.slash(channel, 'event create', { name: 'Cup', format: 'swiss' });
  for (const player of event.players) await player.tap(card, /Join/);

  let killed: Promise<unknown> | undefined;
  const seen = new Set<string>();
  club.world.on('change', () => {
    const made = [
      ...event.posts(/^(Round|Board) 1/),
      ...club.world.threadsOf(channel),
      ...event.tables.map(({ board }) => board),
    ];
    if (seen.size < 4 && made.some(({ id, ...rest }) => seen.size < seen.add(`${id} ${'name' in rest}`).size))
      killed = bot.kill('SIGKILL');
  });
  organiser.send(channel, 'event start');
  for (let kills = 0; kills < 4; kills++) {
    await until('a kill', () => killed !== undefined);
    await killed;
    killed = undefined;
    bot = launch(club.settings);
  }
  await bot.ready();
  await event.finish(event.live[0]!, 'white');
  expect((await until('the podium', () => event.final)).content).toMatch(/Ada\*\*, 1 point: beat Boris\./);
  expect(event.posts(/^(Round|Board) 1/)).toHaveLength(2);
  expect(club.world.threadsOf(channel)).toHaveLength(1);
  expect(event.tables[0]?.board.content).toMatch(/Game 1 /);
});

test.each([
  ['its event is cancelled', 'cancel', { confirm: true }],
  ['the organiser has ruled on it', 'result', { result: 'draw', round: 1, board: 1 }],
])(
  'a game that goes on after %s outlasts its thread, and ends with its channel',
  async (_after, command, options) => {
    const event = await (await tourney(2)).begin({ rounds: 1 });
    const { world, bot } = event.club;
    const table = event.live[0]!;
    await table.play('e4', 'e5');
    await event.send(command, options);
    world.deleteChannel(table.channel);
    const moved = () =>
      bot.db.game.findFirst({ where: { reason: null, channelId: { not: table.channel.id } } });
    expect(await until('a new thread', () => event.pass(1000).then(moved))).toMatchObject({
      moves: 'e2e4 e7e5',
    });

    world.deleteChannel(event.channel);
    await until('its end', () => bot.db.game.count({ where: { reason: 'abandoned' } }));
    await event.pass(MINUTE);
    expect(await bot.db.pairing.count({ where: { openAt: { not: null } } })).toBe(0);
  },
);
