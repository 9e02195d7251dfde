import { PermissionFlagsBits as Permission } from 'discord.js';
import { expect, test } from 'vitest';
import { until } from '../../sandbox/bot-process.js';
import { CHANNEL_TYPES, type Channel, USUAL_PERMISSIONS } from '../../sandbox/discord/model.js';
import { isBoard, Table } from '../../sandbox/table.js';
import { DAY, MINUTE, SECOND } from '../../src/support/time.js';
import { secondsLeft } from '../helpers/clocks.js';
import { type Club, openClub } from '../helpers/club.js';
import { tourney } from '../helpers/event.js';

/** A game in a member's thread, in which White has used 20 seconds of a minute. */
async function inThread(parentFields: Partial<Channel> = {}, fields: Partial<Channel> = {}) {
  const club = await openClub();
  const parent = club.table(parentFields).channel;
  const game = await new Table(club.double, club.world.addThread(parent, fields)).start({ time: '1+0' });
  await game.play('e4', 'e5');
  await club.pass(20 * SECOND);
  return { club, parent, game };
}

async function movedOn(club: Club, { channel, white, black }: Table) {
  const board = await until('a board in another place', () =>
    [...club.world.messages.values()].findLast(
      (message) =>
        isBoard(message) && /goes on here/.test(message.content) && message.channel_id !== channel.id,
    ),
  );
  await club.bot.settle();
  return new Table(club.double, club.world.channels.get(board.channel_id)!, white, black);
}

const LOSSES = {
  deleted: (club: Club, thread: Channel) => club.world.deleteChannel(thread),
  locked: (club: Club, thread: Channel) => club.world.lockThread(thread),
};

test.each(Object.entries(LOSSES))(
  'a game whose thread is %s goes on in another, with its clocks and stored lines',
  async (_how, lose) => {
    const { club, parent, game } = await inThread();
    await game.black.slash(game.channel, 'premove', { line: 'Nf3 Nc6' });
    lose(club, game.channel);
    const next = await movedOn(club, game);
    expect(next.channel).toMatchObject({ parent_id: parent.id, type: CHANNEL_TYPES.publicThread });
    expect([next.board.notified.toSorted(), secondsLeft(next)]).toEqual([
      [game.white.id, game.black.id].toSorted(),
      [40, 60],
    ]);
    await club.pass(5 * SECOND);
    expect([(await next.play('Nf3')).content, secondsLeft(next)]).toEqual([
      expect.stringContaining('Nc6'),
      [35, 60],
    ]);
  },
);

test.each(Object.entries(LOSSES))(
  "a member's thread that was %s while the bot was down may have been private, so the new one is",
  async (_how, lose) => {
    const { club, game } = await inThread();
    await club.stop();
    lose(club, game.channel);
    await club.restart(DAY);
    const next = await movedOn(club, game);
    expect([next.channel.type, secondsLeft(next)]).toEqual([CHANNEL_TYPES.privateThread, [40, 60]]);
  },
);

test("a private thread's game stays hidden, and so does the next that is played there", async () => {
  const { club, parent, game } = await inThread(
    {},
    { type: CHANNEL_TYPES.privateThread, hasBot: true, isHidden: true },
  );
  club.world.deleteChannel(game.channel);
  const next = await movedOn(club, game);
  await next.play('f3', 'Nc6', 'g4', 'Qh4+', 'Ke2');
  await next.black.slash(next.channel, 'resign', { confirm: true });
  await next.start();
  await next.play('d4');
  const outsider = club.member('Chen');
  for (const number of [1, 2])
    expect((await outsider.slash(parent, 'export', { format: 'fen', game: number })).content).not.toMatch(
      /RNBQ/,
    );
  expect(await next.fen()).toMatch(/3P4/);
});

test("a forum's post is followed by another", async () => {
  const { club, parent, game } = await inThread({ type: CHANNEL_TYPES.forum });
  club.world.deleteChannel(game.channel);
  expect((await movedOn(club, game)).channel.parent_id).toBe(parent.id);
});

test('where the bot may make no thread, the game goes on in the channel', async () => {
  const { club, parent, game } = await inThread({
    permissions: USUAL_PERMISSIONS & ~Permission.CreatePublicThreads,
  });
  club.world.deleteChannel(game.channel);
  expect((await movedOn(club, game)).channel).toBe(parent);
});

test('until a place can be made, the clock stands, through a restart too', async () => {
  const { club, game } = await inThread();
  club.double.inject = (line) => (line.endsWith('/threads') ? { status: 503 } : undefined);
  club.world.deleteChannel(game.channel);
  await until('a try', () => club.double.requests.some((line) => line.endsWith('/threads')));
  await club.pass(10 * MINUTE);
  await club.restart(MINUTE);
  club.double.inject = undefined;
  await club.pass(10 * MINUTE);
  expect(secondsLeft(await movedOn(club, game))).toEqual([40, 60]);
});

test('a vote game goes on, with its ballots and what is left of its window', async () => {
  const club = await openClub();
  const old = new Table(club.double, club.world.addThread(club.table().channel));
  await old.white.slash(old.channel, 'vote start', { opponent: old.black, color: 'white', window: '1m' });
  const challenge = old.posts().findLast(({ components }) => JSON.stringify(components).includes('Accept'));
  if (challenge) await old.black.tap(challenge, /^Accept$/);
  await club.bot.settle();
  await club.pass(80 * SECOND);
  await old.white.slash(old.channel, 'move', { move: 'e4' });
  await club.pass(20 * SECOND);
  club.world.deleteChannel(old.channel);
  const next = await movedOn(club, old);
  expect(next.board.content).toContain(`<t:${club.time / SECOND + 40}:R>`);
  await club.runOut(40 * SECOND);
  await next.post(/e4/);
  expect(await club.bot.db.voteGame.findFirst()).toMatchObject({ channelId: next.channel.id });
});

test("an event's game keeps its stored lines too", async () => {
  const event = await (await tourney(2)).begin({ time: '10+0' });
  const old = event.live[0]!;
  await old.play('e4', 'e5');
  await old.black.slash(old.channel, 'premove', { line: 'Nf3 Nc6' });
  event.club.world.deleteChannel(old.channel);
  expect((await (await movedOn(event.club, old)).play('Nf3')).content).toContain('Nc6');
});

test("a late refusal from the lost thread does not take the game's new one away", async () => {
  const { club, parent, game } = await inThread();
  let release = () => {};
  const held = new Promise<undefined>((resolve) => (release = () => resolve(undefined)));
  const posting = `POST /channels/${game.channel.id}/messages`;
  club.double.inject = (line) =>
    line === posting ? held : line.endsWith('/callback') ? { status: 503 } : undefined;
  game.white.send(game.channel, 'move', { move: 'Nf3' });
  await until('the post', () => club.double.requests.includes(posting));
  club.world.deleteChannel(game.channel);
  const moved = await until('a new thread', () =>
    club.world.threadsOf(parent).find((one) => club.world.visible(one).length > 0),
  );
  release();
  await club.pass(10 * SECOND);
  expect(club.world.threadsOf(parent)).toEqual([moved]);
  expect(await club.bot.db.game.findFirst()).toMatchObject({ channelId: moved.id, reason: null });
});
