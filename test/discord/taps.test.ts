import { expect, test } from 'vitest';
import { controlOf, controlsOf } from '../../sandbox/discord/member.js';
import { isPrivate } from '../../sandbox/discord/model.js';
import { makeCoordinates } from '../../src/chess/notation/uci.js';
import { at } from '../helpers/chess.js';
import { openClub } from '../helpers/club.js';

test.each([
  ['a queen with 27 moves', '1k6/8/8/8/3Q4/8/8/7K w - - 0 1'],
  ['promotions and castling', 'n1n4k/1P6/8/8/8/8/8/R3K1R1 w Q - 0 1'],
  ['more than 25 pieces', '6bk/6pp/NNNNN3/8/NNNNNNNN/NNNNNNNN/8/KNNNNNNN w - - 0 1'],
])('every legal move can be reached by taps, with %s', async (_what, fen) => {
  const game = await (await openClub()).game({ fen });
  const reached = [];
  for (const piece of controlsOf(game.board).filter((control) => control.value)) {
    const picker = await game.white.tap(game.board, piece);
    reached.push(
      ...controlsOf(picker).map((control) => control.value ?? control.customId.split(':').at(-1)!),
    );
  }
  expect(reached.sort()).toEqual(at(fen).legalMoves().map(makeCoordinates).sort());
});

test('a move is played from the overflow menu, and an underpromotion from a button, after a restart', async () => {
  const club = await openClub();
  const game = await club.game({ fen: '1k6/8/8/8/3Q4/8/1p6/7K w - - 0 1' });
  await game.white.tap(await game.white.tap(game.board, /Queen d4/), /h4/);
  const picker = await game.black.tap(await game.post(/Qh4/), /Pawn b2/);
  await club.restart();
  await game.black.tap(picker, /b1 = knight/);
  expect((await game.post(/b1=N/)).notified).toEqual([game.white.id]);
  await club.bot.settle();
  expect(picker.isDeleted).toBe(true);
});

test('a doubled tap plays once, and a tap from before a takeback is stale', async () => {
  const club = await openClub();
  const game = await club.game();
  const picker = await game.white.tap(game.board, /g1/);
  const knightOut = controlOf(picker, /f3/);
  await Promise.all([game.white.tap(picker, knightOut), game.white.tap(picker, knightOut)]);
  const request = await game.white.tap(await game.post(/Nf3/), /Takeback/);
  expect(request.notified).toEqual([game.black.id]);
  expect((await game.black.tap(request, /^Accept$/)).notified).toEqual([game.white.id]);
  expect((await game.white.tap(picker, knightOut)).content).toMatch(/did nothing/);
  expect(await game.fen()).toMatch(/RNBQKBNR w KQkq - 0 1$/);
});

test('the buttons are for the players', async () => {
  const club = await openClub();
  const game = await club.game();
  const board = await game.play('e4', 'e5');
  for (const label of [/g1/, /draw/, /Takeback/, /Resign/])
    expect((await club.member('Cleo').tap(board, label)).content).toMatch(/not a player/);
  expect((await game.black.tap(board, /g1/)).content).toMatch(/not your turn/);
  expect((await game.black.tap(board, { customId: 'from-the-future:1' })).content).toMatch(/this version/);
});

test('a draw is offered, declined, offered again and accepted', async () => {
  const game = await (await openClub()).game();
  const offer = await game.white.tap(await game.play('e4', 'e5'), /Offer draw/);
  expect(offer.notified).toEqual([game.black.id]);
  expect((await game.black.tap(offer, /Decline draw/)).notified).toEqual([game.white.id]);
  expect((await game.black.tap(offer, /Accept draw/)).content).toMatch(/no draw offer/);
  const again = await game.white.tap(await game.play('Nf3'), /Offer draw/);
  expect((await game.black.tap(again, /Accept draw/)).content).toContain('½-½ · Draw by agreement');
});

test('the board says when a draw can be claimed', async () => {
  const game = await (await openClub()).game({ fen: '7k/8/6K1/8/8/8/8/R7 w - - 99 80' });
  const board = await game.play('Ra2');
  expect(board.content).toMatch(/fifty-move rule can be claimed/);
  expect((await game.black.tap(board, /Claim draw/)).content).toMatch(/Draw by the fifty-move rule/);
});

test('resigning asks first, but before both have moved it aborts', async () => {
  const game = await (await openClub()).game();
  expect((await game.black.slash(game.channel, 'resign')).content).toMatch(/No result: the game was aborted/);
  await game.start();
  const question = await game.white.tap(await game.play('e4', 'e5'), /Resign/);
  expect([isPrivate(question), await game.result()]).toEqual([true, '*']);
  await game.white.tap(question, /^Resign$/);
  expect((await game.post(/0-1 · \*\*Boris\*\* wins: \*\*Ada\*\* resigned/)).notified).toEqual([
    game.black.id,
  ]);
});
