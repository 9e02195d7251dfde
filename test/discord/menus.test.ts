import { expect, test } from 'vitest';
import { controlOf } from '../../sandbox/discord/member.js';
import { isPrivate } from '../../sandbox/discord/model.js';
import { isBoard } from '../../sandbox/table.js';
import { openClub } from '../helpers/club.js';

test('after a dismissed prompt the same piece can be chosen again, and the board is as it was', async () => {
  const club = await openClub();
  const game = await club.game();
  const board = await game.play('e4');
  const before = structuredClone(board);
  club.world.delete(await game.black.tap(board, /g8/));
  const prompt = await game.black.tap(board, /g8/);
  expect(structuredClone(board)).toEqual(before);
  await game.black.tap(prompt, /f6/);
  expect((await game.post(/Nf6/)).notified).toEqual([game.white.id]);
});

test('a menu is reset after a refusal, a failure and a private copy too', async () => {
  const club = await openClub();
  const game = await club.game();
  const view = await game.white.slash(game.channel, 'view', { pgn: '1. e4 *\n\n1. d4 *' });
  await club.bot.settle();
  const board = game.posts().find(isBoard)!;
  const choose = async (message = board, label = /g1/) => {
    const answer = await game.black.tap(message, label);
    expect([isPrivate(answer), game.black.hasChosen(message, controlOf(message, label))]).toEqual([
      true,
      false,
    ]);
    return answer.content;
  };
  expect(await choose()).toMatch(/not your turn/);
  expect(await choose(view, /^2\./)).toMatch(/Game 2 of 2/);
  await club.bot.db.game.updateMany({ data: { startFen: 'broken' } });
  expect(await choose()).toMatch(/went wrong/);
  expect(club.errors.splice(0)).toHaveLength(1);
});

test('a choice that had to be deferred resets its menu as well', async () => {
  const club = await openClub();
  const game = await club.game();
  await club.bot.settle();
  club.time += 10_000;
  // The heartbeat that precedes the handler must wait for this write.
  const exchange = await club.bot.db.$transaction(async (tx) => {
    await tx.heartbeat.updateMany({ data: { seenAt: club.time } });
    const pressed = game.white.press(game.board, /g1/);
    await pressed.acknowledged;
    return { answer: pressed.answer };
  });
  expect(await exchange.answer).toSatisfy(isPrivate);
  expect(game.white.hasChosen(game.board, controlOf(game.board, /g1/))).toBe(false);
});

test('a choice on a board that has just been replaced is answered, and does not bring it back', async () => {
  const club = await openClub();
  const game = await club.game();
  const old = game.board;
  const newer = await game.play('e4');
  club.world.delete(old);
  expect((await game.white.tap(old, /g1/)).content).toMatch(/position has changed/);
  expect(game.posts().filter(isBoard)).toEqual([newer]);
});
