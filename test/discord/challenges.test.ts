import { expect, test } from 'vitest';
import { controlOf } from '../../sandbox/discord/member.js';
import { isPrivate } from '../../sandbox/discord/model.js';
import { isBoard } from '../../sandbox/table.js';
import { DAY } from '../../src/support/time.js';
import { openClub } from '../helpers/club.js';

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

test('a position whose only move takes the last piece can be played, and is a draw', async () => {
  const game = await (await openClub()).game({ fen: '8/8/8/8/8/1K6/8/kQ6 b - - 0 1' });
  expect((await game.play('Kxb1')).content).toContain('½-½ · Draw by insufficient material');
});
