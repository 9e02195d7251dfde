import { expect, test } from 'vitest';
import { controlsOf } from '../../sandbox/discord/member.js';
import { isPrivate, type Message } from '../../sandbox/discord/model.js';
import { Table } from '../../sandbox/table.js';
import { markRestored } from '../../src/operations/restored.js';
import { DAY, HOUR, MINUTE } from '../../src/support/time.js';
import { type Club, openClub } from '../helpers/club.js';
import { tourney } from '../helpers/event.js';

const linkOf = (message: Message) =>
  message.components.flatMap((row) => row.components).find(({ url }) => url)?.url;

/** Another game of the same two players. */
const another = (club: Club, { white, black }: Table, options = {}, guild = club.guild) =>
  new Table(club.double, club.world.addChannel(guild), white, black).start(options);

async function opened(options = {}) {
  const club = await openClub();
  const game = await club.game(options);
  await game.play('e4', 'e5');
  return { club, game, white: game.white, black: game.black, channel: game.channel };
}

test('conditional lines outlast a restart, and run on with one board and one notification', async () => {
  const { club, game, white, black, channel } = await opened();
  expect((await black.slash(channel, 'premove', { line: 'Nf3 Nc6 Bb5 a6' })).content).toMatch(
    /^Stored: if \*\*Nf3\*\*, you play \*\*Nc6/,
  );
  const own = await white.slash(channel, 'premove', { line: 'Nf3 Nc6 Bb5' });
  expect(own.content).toMatch(/not played yet/);
  await club.restart(HOUR);
  expect((await black.slash(channel, 'premove')).content).toContain('`2. Nf3 Nc6 3. Bb5 a6`');
  const before = club.gameChanges;
  await white.tap(own, /Play Nf3/);
  await club.bot.settle();
  expect(club.gameChanges).toBe(before + 1);
  expect(game.board.content).toMatch(
    /^\*\*3\.\.\. a6\*\* · by \*\*Boris\*\*, a conditional move\n.*2\. Nf3 Nc6 3\. Bb5 a6/,
  );
  expect(game.board.notified).toEqual([white.id]);
  expect((await black.slash(channel, 'premove')).content).toMatch(/no conditional moves/);
});

test('storing a line changes nothing that the opponent, an onlooker or a moderator can see', async () => {
  const { club, game, white, black, channel } = await opened();
  const lookers = [white, club.member('Cleo'), club.moderator()];
  const asks = [
    ['premove'],
    ['board'],
    ['moves'],
    ['describe'],
    ['games', { player: black }],
    ['export', { format: 'pgn' }],
    ['privacy', { action: 'export' }],
  ] as const;
  const seen = async () => {
    const answers = [...game.posts()];
    for (const member of lookers)
      for (const [name, options] of asks) answers.push(await member.slash(channel, name, options));
    return answers.map(({ content, components, attachments }) => [
      content,
      components,
      attachments.map(({ data }) => String(data)),
    ]);
  };
  await seen();
  const before = await seen();
  expect(await black.slash(channel, 'premove', { line: 'Nf3 Nc6' })).toSatisfy(isPrivate);
  await club.bot.settle();
  expect(await seen()).toEqual(before);
});

test('a move that is sent twice is not played twice when a line answers it', async () => {
  const club = await openClub();
  const game = await club.game({ fen: '3r2k1/3r1ppp/8/3p4/8/8/3R1PPP/3R2K1 w - - 0 1' });
  const { white, black, channel } = game;
  await black.slash(channel, 'premove', { line: 'Rxd5 Rxd5' });
  const answers = await Promise.all([1, 2].map(() => white.slash(channel, 'move', { move: 'Rxd5' })));
  expect(await game.fen()).toMatch(/ w - - 0 2$/);
  const question = answers.find(isPrivate)!;
  expect(question.content).toMatch(/^You have just played that/);
  await white.tap(question, /Play/);
  expect(await game.fen()).toMatch(/ b - - 0 2$/);
});

test('a line that races the move that it answers is either played or refused', async () => {
  const club = await openClub();
  for (const isLineFirst of [true, false]) {
    const game = await club.game();
    const sends = [
      () => game.black.slash(game.channel, 'premove', { line: 'e4 c5' }),
      () => game.white.slash(game.channel, 'move', { move: 'e4' }),
    ];
    const answers = await Promise.all((isLineFirst ? sends : sends.toReversed()).map((send) => send()));
    expect((await game.pgn()).includes('c5')).toBe(
      answers.some(({ content }) => content.startsWith('Stored')),
    );
  }
});

test('/away pauses days games in every server and new ones, says until when, and resumes through an outage', async () => {
  const { club, game, white, black, channel } = await opened({ time: '2d' });
  const abroad = await another(club, game, { time: '1d' }, club.world.addGuild());
  const blitz = await another(club, game, { time: '10+0' });
  await club.pass(HOUR);
  await blitz.start({ time: '10+0' });
  const backAt = club.time + 5 * DAY;
  expect((await white.slash(channel, 'away', { days: 5 })).content).toMatch(
    /pauses 2 games[^]*still runs\*\* in game 4[^]*25 of/,
  );
  await club.bot.settle();
  for (const { board } of [game, abroad]) {
    expect(board.content).toMatch(
      new RegExp(`^\\*\\*Ada\\*\\* is away for 5 days.*resumes on <t:${backAt / 1000}:`),
    );
    expect(board.notified).toEqual([black.id]);
  }
  const fresh = await another(club, game, { time: '1d' });
  await club.pass(2 * DAY);
  await club.restart(2 * DAY);
  expect(fresh.board.content).toMatch(/paused/);
  await club.pass(DAY);
  expect(game.board).toMatchObject({
    content: expect.stringMatching(/^The pause is over/),
    notified: [white.id],
  });
  expect((await white.slash(channel, 'describe', { what: 'clocks' })).content).toMatch(
    /White has 1 day 23 hours left/,
  );
  await club.runOut(47 * HOUR);
  expect(await game.result()).toBe('0-1');
});

test('the allowance pays back whole days, runs out, and is new each year', async () => {
  const { club, game, white, channel } = await opened({ time: '14d' });
  const away = async (days?: number) =>
    (await white.slash(channel, 'away', days === undefined ? {} : { days })).content;
  await away(20);
  await club.pass(MINUTE);
  expect(await away(10)).toMatch(/20 of/);
  await club.pass(DAY + HOUR);
  expect(await away(0)).toMatch(/^Welcome back.*28 of/);
  await club.bot.settle();
  expect(game.board.content).toMatch(/^\*\*Ada\*\* is back.*runs again/);
  expect(await away(29)).toMatch(/only 28 days/);
  await club.restart(365 * DAY);
  expect(await away()).toMatch(/not away.*30 of/);
});

test.each([true, false])(
  'an event with away:%s has its games paused or not, and takes no gifts',
  async (away) => {
    const event = await (await tourney(2)).begin({ time: '2d', away });
    const { white, channel } = event.live[0]!;
    expect((await white.slash(channel, 'away', { days: 3 })).content.includes('still runs')).toBe(!away);
    await event.calm();
    expect(event.live[0]!.board.content.includes('paused')).toBe(away);
    expect((await white.slash(channel, 'give', { time: '1h' })).content).toMatch(
      /cannot be given in an event/,
    );
  },
);

test('/give moves the deadline once, however often it is sent at once', async () => {
  const { club, game, white, black, channel } = await opened({ time: '1d' });
  expect((await black.slash(channel, 'give', { time: '12' })).content).toMatch(/with its unit/);
  await Promise.all([1, 2].map(() => black.slash(channel, 'give', { time: '11h 60m' })));
  expect(game.board.content).toMatch(
    new RegExp(
      `^\\*\\*Boris\\*\\* gave \\*\\*Ada\\*\\* 12 hours more[^]*<t:${(club.time + 36 * HOUR) / 1000}:R>`,
    ),
  );
  expect(game.board.notified).toEqual([white.id]);
});

test("/games goes by what is due, in all of the member's servers, and shows others only this one", async () => {
  const { club, game, white, black, channel } = await opened({ time: '14d' });
  const abroad = await another(club, game, { time: '1d' }, club.world.addGuild());
  await (await another(club, game, { time: '2d' })).play('d4');
  const offered = await another(club, game, { time: '3d' });
  await offered.play('c4', 'c5', 'g3');
  await black.slash(offered.channel, 'draw');
  await another(club, game, { time: 'none' });
  const order = ({ content }: Message) => content.match(/^Game \d+.*/gm);
  const own = await white.slash(channel, 'games');
  expect(order(own)).toEqual([
    'Game 2 · v **Boris** · **your move**',
    'Game 4 · v **Boris** · **draw offered**',
    'Game 1 · v **Boris** · **your move**',
    'Game 5 · v **Boris** · **your move**',
    'Game 3 · v **Boris** · their move',
  ]);
  expect(own.content).toContain(`due <t:${(club.time + 14 * DAY) / 1000}:R> · last 1... e5`);
  expect(linkOf(own)).toContain(`${abroad.channel.guild_id}/${abroad.channel.id}/${abroad.board.id}`);
  expect(order(await black.slash(channel, 'games', { player: white }))).toEqual([
    'Game 3 · v **Boris** · **your move**',
    'Game 4 · v **Boris** · **your move**',
    'Game 1 · v **Boris** · Ada to move',
    'Game 5 · v **Boris** · Ada to move',
  ]);
});

test('eighty games with the longest names are each listed once, and no page is cut', async () => {
  const club = await openClub();
  const [white, black] = [club.member('*'.repeat(32)), club.member('_'.repeat(32))];
  const game = await new Table(club.double, club.table().channel, white, black).start();
  await game.play('e4', 'd5', 'exd5', 'Qxd5');
  await white.slash(game.channel, 'settings', { words: true });
  const { id, ...row } = await club.bot.db.game.findFirstOrThrow();
  await club.bot.db.game.createMany({
    data: Array.from({ length: 79 }, (_, index) => ({
      ...row,
      id: id + 100_000 + index,
      ...(index % 3
        ? { guildId: '1'.repeat(19), activeChannelId: String(index) }
        : { activeChannelId: null, reason: 'agreement' }),
    })),
  });
  const listed = [];
  for (let page = 1; page <= 10; page++) {
    const { content } = await white.slash(game.channel, 'games', { page });
    expect(content).toMatch(new RegExp(`Page ${page} of 10$`));
    listed.push(...content.match(/^Game \d+/gm)!);
  }
  expect([listed.length, new Set(listed).size]).toEqual([80, 80]);
});

test('a move is followed by a private link to the next game that waits, until none does', async () => {
  const { club, game, white } = await opened({ time: '7d' });
  const [later, urgent] = [
    await another(club, game, { time: '3d' }),
    await another(club, game, { time: '1d' }),
  ];
  const linkAfter = async (table: Table) => {
    await white.tap(await white.tap(table.board, /g1/), /f3/);
    await club.bot.settle();
    return linkOf(club.world.visible(table.channel, white.user).at(-1)!);
  };
  expect(await linkAfter(game)).toContain(urgent.board.id);
  await urgent.play('e4');
  await club.bot.settle();
  expect(linkOf(club.world.visible(urgent.channel, white.user).at(-1)!)).toContain(later.board.id);
  expect(await linkAfter(later)).toBeUndefined();
});

test('quiet hours hold a mention until they end, through a restart, and call only once', async () => {
  const { club, game, black, channel } = await opened();
  expect((await black.slash(channel, 'settings', { quiet: '22-7' })).content).toMatch(/need your time zone/);
  expect((await black.slash(channel, 'settings', { quiet: '8pm-7am', zone: 'Tokyo' })).content).toMatch(
    /20:00 to 07:00\*\*, in Asia\/Tokyo/,
  );
  const calls = () =>
    [...club.world.messages.values()].filter(({ notified }) => notified.includes(black.id)).length;
  const before = calls();
  await game.play('Nf3');
  await game.white.slash(channel, 'draw');
  await club.restart(9 * HOUR);
  expect(calls()).toBe(before);
  await club.pass(HOUR);
  await club.pass(HOUR);
  expect(calls()).toBe(before + 1);
  expect(game.board).toMatchObject({
    content: expect.stringMatching(/^\*\*Ada\*\* offers a draw/),
    notified: [black.id],
  });
});

test('quiet hours hold a result, drop what has been answered, and spare reminders and live clocks', async () => {
  const { club, game, white, black, channel } = await opened({ time: '1d' });
  const [answered, lost] = [await another(club, game), await another(club, game)];
  await black.slash(channel, 'settings', { quiet: '7-23', zone: 'UTC' });
  await answered.play('e4', 'e5');
  await lost.play('e4', 'e5');
  await white.slash(lost.channel, 'resign', { confirm: true });
  expect((await (await another(club, game, { time: '180+0' })).play('e4')).notified).toEqual([black.id]);
  expect((await game.play('Nf3')).notified).toEqual([]);
  const { id } = answered.board;
  await club.pass(11 * HOUR);
  expect(answered.board.id).toBe(id);
  expect(lost.posts().at(-1)).toMatchObject({
    content: expect.stringMatching(/^0-1.*resigned/),
    notified: [black.id],
  });
  await club.pass(8 * HOUR + 12 * MINUTE);
  expect(game.board.content).toMatch(
    /^Reminder: \*\*Boris\*\* has 4 hours 48 minutes left to move against \*\*Ada\*\*, in game 1/,
  );
  expect(game.board.notified).toEqual([black.id]);
});

test('with confirmation, a typed or tapped move is shown privately first, and a stale question plays nothing', async () => {
  const { club, game, white, black, channel } = await opened();
  await white.slash(channel, 'settings', { confirm: 'slow' });
  const fen = await game.fen();
  const typed = await white.slash(channel, 'move', { move: 'Bc4' });
  const tapped = await white.tap(await white.tap(game.board, /g1/), /f3/);
  expect([typed, tapped].map(isPrivate)).toEqual([true, true]);
  expect(tapped.attachments[0]?.description).toMatch(/^If you play it:.*knights b1 and f3/);
  expect(controlsOf(await white.slash(channel, 'move', { move: 'Bc5' }))).not.toEqual([]);
  expect(await game.fen()).toBe(fen);
  await club.restart();
  await white.tap(tapped, /Play Nf3/);
  await black.slash(channel, 'move', { move: 'Nc6' });
  expect((await white.tap(typed, /Play/)).content).toMatch(/position has changed/);
  expect((await white.slash(channel, 'move', { move: 'Bb5', confirm: true })).content).toMatch(
    /^\*\*3\. Bb5/,
  );
  await (await another(club, game, { time: '5+0' })).play('e4');
});

test('a restore drops conditional lines, and keeps a pause', async () => {
  const { club, game, white, black, channel } = await opened();
  await black.slash(channel, 'premove', { line: 'Nf3 Nc6' });
  await black.slash(channel, 'away', { days: 5 });
  await club.bot.settle();
  await markRestored(club.bot.db);
  await club.restart(DAY);
  expect((await white.slash(channel, 'move', { move: 'Nf3' })).content).toMatch(/^\*\*2\. Nf3[^]*paused/);
  await club.pass(4 * DAY);
  expect(game.board).toMatchObject({
    content: expect.stringMatching(/^The pause is over/),
    notified: [black.id],
  });
});

test("going away and coming straight back adds nothing to the opponent's clock", async () => {
  const { club, game, white, black, channel } = await opened({ time: '3d' });
  await club.pass(DAY);
  for (const days of [30, 0]) {
    await black.slash(channel, 'away', { days });
    await club.pass(MINUTE);
  }
  expect(game.board.notified).toEqual([white.id]);
  expect((await white.slash(channel, 'describe', { what: 'clocks' })).content).toMatch(
    /White has 1 day 23 hours/,
  );
});

test('in a paused game, /describe gives the time that the player will have', async () => {
  const { club, game, white, black, channel } = await opened({ time: '1d' });
  await club.pass(22 * HOUR);
  await black.slash(channel, 'away', { days: 2 });
  await club.bot.settle();
  expect((await white.slash(channel, 'describe', { what: 'clocks' })).content).toMatch(
    /paused for 2 days more. White then has 1 day to move/,
  );
  const deadline = `<t:${(club.time + 3 * DAY) / 1000}:R>`;
  await club.pass(2 * DAY);
  expect(game.board.content).toContain(deadline);
});
