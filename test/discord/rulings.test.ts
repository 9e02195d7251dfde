import { expect, test } from 'vitest';
import { controlOf, Member } from '../../sandbox/discord/member.js';
import { isPrivate } from '../../sandbox/discord/model.js';
import { Table } from '../../sandbox/table.js';
import { MINUTE } from '../../src/support/time.js';
import { openClub } from '../helpers/club.js';

async function underWay(terms = {}) {
  const club = await openClub();
  const game = await club.game(terms);
  await game.play('f3', 'e5');
  const moderator = club.moderator();
  const ask = (name: string, options = {}) => moderator.slash(game.channel, `club ${name}`, options);
  const inThread = () => new Table(club.double, club.world.addThread(game.channel)).start();
  return { club, game, moderator, ask, inThread };
}

test("a bare ruling means a thread's live game before the channel's finished one, and asks first", async () => {
  const { club, game, moderator, ask, inThread } = await underWay();
  await game.play('g4', 'Qh4');
  const live = await inThread();
  const question = await ask('void');
  expect(question).toSatisfy(isPrivate);
  expect(question.content).toMatch(
    new RegExp(
      `^Void game 2.*\nGame 2 .*Ada.*Boris.* live .*<#${live.channel.id}>\n.*\`game:2\`[^]*Game 1 .*finished, 0-1`,
    ),
  );
  expect(await club.bot.db.game.count({ where: { reason: 'voided' } })).toBe(0);

  await club.restart();
  expect(await moderator.tap(question, /Void game 2/)).toMatchObject({ id: question.id, components: [] });
  await live.post(/\*\*Mod\*\* voided/);
  expect(await game.result()).toBe('0-1');
  await moderator.tap(await ask('void'), /Void game 1/);
  await game.post(/voided/);
});

test("the channel's own live game comes first, and its threads' are pointed out", async () => {
  const { ask, inThread } = await underWay({ time: 'none' });
  for (let count = 0; count < 7; count++) await inThread();
  expect((await ask('end', { result: 'black' })).content).toMatch(
    /^End game 1 as a win for Black[^]*- Game 8 [^]*2 other games$/,
  );
  expect(await ask('extend', { time: '5m' })).toMatchObject({
    content: expect.stringMatching(/no clock[^]*Game 1 [^]*- Game 8 /),
    components: [],
  });
});

test('with no game about, a bare ruling says so', async () => {
  const club = await openClub();
  expect((await club.moderator().slash(club.table().channel, 'club void')).content).toMatch(
    /No game.*`game`/,
  );
});

test('the button needs Manage Server still', async () => {
  const { club, game, moderator, ask } = await underWay();
  const question = await ask('end', { result: 'draw' });
  const demoted = new Member(club.double, { ...moderator.user, isModerator: false });
  expect((await demoted.tap(question, /End/)).content).toMatch(/Manage Server/);
  expect(await game.result()).toBe('*');
});

test.each([
  ['void', {}],
  ['end', { result: 'white' }],
  ['extend', { time: '5m' }],
])('a question to %s a live game is stale once the game has ended', async (name, options) => {
  const { game, moderator, ask } = await underWay();
  const question = await ask(name, options);
  await game.play('g4', 'Qh4');
  expect((await moderator.tap(question, /game 1/)).content).toMatch(/did nothing/);
  expect(await game.result()).toBe('0-1');
});

test('an extension outlasts a move, and is given once, however late it is tapped again', async () => {
  const { club, game, moderator, ask } = await underWay({ time: '10+0' });
  const [question, sameAgain] = [await ask('extend', { time: '5m' }), await ask('extend', { time: '5 min' })];
  const extend = controlOf(question, /Extend/);
  await game.play('d4');
  await moderator.tap(question, extend);
  await game.post(/5 minutes more/);
  expect((await moderator.tap(sameAgain, /Extend/)).content).toMatch(/did nothing/);
  await game.play('d5');
  await club.restart();
  expect((await moderator.tap(question, extend)).content).toMatch(/did nothing/);
  expect(Number((await club.bot.db.game.findFirstOrThrow()).whiteLeft)).toBe(15 * MINUTE);
});
