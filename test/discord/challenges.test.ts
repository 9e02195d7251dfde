import { expect, onTestFinished, test } from 'vitest';
import { BotProcess } from '../../sandbox/bot-process.js';
import { controlOf } from '../../sandbox/discord/member.js';
import { isPrivate } from '../../sandbox/discord/model.js';
import { isBoard } from '../../sandbox/table.js';
import { DAY, HOUR, MINUTE } from '../../src/support/time.js';
import { openClub } from '../helpers/club.js';
import { passForLimits } from '../helpers/limits.js';
import { scratchFolder } from '../helpers/scratch.js';

test('only the invited member may answer, and only the challenger cancel', async () => {
  const club = await openClub();
  const table = club.table();
  const challenge = await table.challenge();
  expect(challenge.notified).toEqual([table.black.id]);
  expect((await table.white.tap(challenge, /Accept/)).content).toMatch(/your own challenge/);
  expect((await club.member('Cleo').tap(challenge, /Decline/)).content).toMatch(/someone else/);
  expect((await table.black.tap(challenge, /Cancel/)).content).toMatch(/Only the challenger/);
  expect(await table.black.tap(challenge, /Decline/)).toMatchObject({
    content: expect.stringMatching(/declined/),
    components: [],
  });
});

test('of simultaneous accepts of an open challenge, one wins', async () => {
  const club = await openClub();
  const table = club.table();
  const challenge = await table.white.slash(table.channel, 'challenge');
  const accept = controlOf(challenge, /Accept/);
  const answers = await Promise.all(
    ['B', 'C', 'D', 'E'].map((name) => club.member(name).tap(challenge, accept)),
  );
  await club.bot.settle();
  expect(answers.filter(isPrivate)).toHaveLength(3);
  expect(table.posts().filter(isBoard)).toHaveLength(1);
  expect(club.world.threadsOf(table.channel)).toEqual([]);
});

test('a challenge that cannot be played is refused privately, with its fault', async () => {
  const club = await openClub();
  const table = club.table();
  const shy = club.member('Shy');
  await shy.slash(table.channel, 'settings', { challenges: false });
  const attempts = [
    [{ opponent: table.white }, /yourself/],
    [{ opponent: club.member('Robot', { bot: true }) }, /bot/],
    [{ opponent: shy }, /not to be challenged/],
    [{ fen: '4k3/8/8/8/8/8/8/4RK2 w' }, /Black is in check/],
    [{ fen: '8/8/8/8/8/1K6/8/k7 b' }, /already over/],
    [{ fen: '6k1/8/8/p1p2p1p/P1P2P1P/8/8/1K6 w' }, /already over by a dead position/],
    [{ fen: '8/8/8/8/8/1K6/8/kQ6 b' }, /no legal moves lead to mate/],
    [{ fen: '4k3/8/8/8/8/8/8/5K1R w H', variant: 'standard' }, /only in Chess960/],
    [{ time: '99d' }, /1 to 14 days/],
  ] as const;
  for (const [options, fault] of attempts) expect((await table.challenge(options)).content).toMatch(fault);
  expect(table.posts()).toEqual([]);
});

test('a Chess960 game says so in its PGN, with its start', async () => {
  const game = await (await openClub()).game({ variant: 'chess960' });
  expect(await game.pgn()).toMatch(
    /\[FEN "([a-z]{8})\/p{8}.* w KQkq - 0 1"\]\n\[SetUp "1"\][^]*\[Variant "Chess960"\]/,
  );
});

test('a challenge expires after a day, once, across a restart', async () => {
  const club = await openClub();
  const table = club.table();
  const challenge = await table.challenge();
  const accept = controlOf(challenge, /Accept/);
  await club.pass(DAY - 1);
  expect(challenge.components).toHaveLength(1);
  await club.restart(1);
  await club.pass(DAY);
  expect(challenge).toMatchObject({ content: expect.stringMatching(/expired/), components: [] });
  expect(club.double.requests.filter((line) => line.startsWith('PATCH'))).toHaveLength(1);
  expect((await table.black.tap(challenge, accept)).content).toMatch(/no longer open/);
});

test('a rematch swaps colours, starts when both ask, and happens once', async () => {
  const game = await (await openClub()).game();
  const last = await game.play('f3', 'e5', 'g4', 'Qh4');
  expect((await game.white.tap(last, /Rematch/)).notified).toEqual([game.black.id]);
  expect((await game.white.tap(last, /Rematch/)).content).toMatch(/offered or started already/);
  expect((await game.black.tap(last, /Rematch/)).content).toMatch(/White: \*\*Boris/);
  expect((await game.black.tap(last, /Rematch/)).content).toMatch(/offered or started already/);
});

test('a move that shuts a wall of pawns ends the game in a draw', async () => {
  const game = await (await openClub()).game({ fen: '6k1/8/8/p1p2p1p/P1P2P2/7P/8/1K6 w - - 0 1' });
  expect((await game.play('h4')).content).toContain('½-½ · Draw by a dead position');
});

test.each([[{}], [{ variant: 'chess960' }]])(
  'a repeated challenge with %o leaves one, and makes one game',
  async (terms) => {
    const club = await openClub();
    const table = club.table();
    const answers = await Promise.all([
      table.challenge(terms),
      table.challenge(terms),
      table.challenge(terms),
    ]);
    await club.restart(HOUR);
    answers.push(await table.challenge(terms));
    const [challenge, ...others] = table.posts();
    expect(others).toEqual([]);
    expect(answers.filter(isPrivate).map(({ content }) => content)).toEqual(
      Array(3).fill(expect.stringMatching(new RegExp(`open already.*/${challenge!.id}`))),
    );
    await table.black.slash(table.channel, 'accept');
    await club.pass(MINUTE);
    expect((await table.black.slash(table.channel, 'accept')).content).toMatch(/nothing of the kind/);
    expect(await club.bot.db.game.count()).toBe(1);
  },
);

test('a challenge on other terms, to another member or after a cancel is no repeat', async () => {
  const club = await openClub();
  const table = club.table();
  const others = [
    {},
    { time: '5+3' },
    { opponent: club.member('Cleo') },
    { color: 'black' },
    { rated: false },
    { fen: '7k/8/8/8/8/8/8/KR6 w' },
  ];
  for (const terms of others) expect(await table.challenge(terms)).not.toSatisfy(isPrivate);
  await table.white.tap(table.posts()[0]!, /Cancel/);
  passForLimits(HOUR);
  expect(await table.challenge()).not.toSatisfy(isPrivate);
});

test.each(['challenge', 'rematch'])(
  'a %s whose message cannot be posted leaves nothing behind',
  async (name) => {
    const club = await openClub();
    const game = await club.game();
    await game.play('f3', 'e5', 'g4', 'Qh4');
    const faults = [{ status: 400, code: 200000 }];
    club.double.inject = (line) => (line.endsWith('/callback') ? faults.pop() : undefined);
    expect((await game.white.slash(game.channel, name)).content).toMatch(/went wrong/);
    expect(await club.bot.db.challenge.count()).toBe(0);
    expect(await game.white.slash(game.channel, name)).not.toSatisfy(isPrivate);
  },
);

test.each(['challenge', 'rematch'])(
  'a %s that a kill -9 kept from being posted is not open, and can be made again',
  async (name) => {
    const club = await openClub();
    const game = await club.game();
    await game.play('f3', 'e5', 'g4', 'Qh4');
    await club.stop();
    const bot = await new BotProcess(scratchFolder(), club.settings).ready();
    onTestFinished(() => void bot.kill());
    club.double.inject = (line) =>
      line.endsWith('/callback') ? bot.kill().then(() => ({ status: 'closed' })) : undefined;
    game.white.send(game.channel, name);
    await bot.exited;
    club.double.inject = undefined;
    club.time = Date.now();
    await club.start();

    expect(await club.bot.db.challenge.count()).toBe(1);
    expect((await game.black.slash(game.channel, 'accept')).content).toMatch(/nothing of the kind/);
    expect(await game.white.slash(game.channel, name)).not.toSatisfy(isPrivate);
    expect(await game.black.slash(game.channel, 'accept')).toSatisfy(isBoard);
    expect(await club.bot.db.challenge.count()).toBe(0);
  },
);

test('the buttons of a challenge work though its message was never recorded', async () => {
  const club = await openClub();
  const table = club.table();
  const challenge = await table.challenge();
  await club.bot.settle();
  await club.bot.db.challenge.updateMany({ data: { messageId: null } });
  expect((await table.black.tap(challenge, /Accept/)).content).toMatch(/was accepted/);
});

test('castling rights that a FEN cannot have are dropped, and a challenge and the computer say so', async () => {
  const club = await openClub();
  const fen = '4k3/8/8/8/8/8/4P3/4K2R w KQkq - 0 1;';
  expect((await club.table().challenge({ fen })).content).toMatch(/w K - 0 1[^]*dropped.*White queenside/);
  const { white, channel } = club.table();
  await white.slash(channel, 'computer', { fen, color: 'white' });
  await club.bot.settle();
  expect(club.world.visible(channel, white.user).at(-1)?.content).toMatch(/dropped.*Black on both sides/);
});

test.each(['button', 'command'])(
  'a challenge that is declined by its %s notifies the challenger once',
  async (how) => {
    const club = await openClub();
    const table = club.table();
    const challenge = await table.challenge();
    await (how === 'button'
      ? table.black.tap(challenge, /Decline/)
      : table.black.slash(table.channel, 'decline'));
    await club.bot.settle();
    expect(table.posts()).toMatchObject([
      { content: expect.stringMatching(/was declined/) },
      {
        content: expect.stringMatching(/^\*\*Boris\*\* has declined your challenge/),
        notified: [table.white.id],
      },
    ]);
  },
);
