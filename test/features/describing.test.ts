import { expect, test } from 'vitest';
import { isPrivate } from '../../sandbox/discord/model.js';
import { sansOf, unfinishedGame } from '../../sandbox/random-games.js';
import { storeMoves } from '../../src/chess/notation/stored-history.js';
import { DAY, HOUR } from '../../src/support/time.js';
import { openClub } from '../helpers/club.js';
import { BACK_RANK, importText } from '../helpers/puzzles.js';

async function atTheBoard() {
  const club = await openClub();
  await importText(club.bot.db, BACK_RANK);
  const game = await club.game();
  await game.play('e4', 'd5', 'exd5');
  await club.bot.settle();
  const describe = async (member = game.white, what = 'all', channel = game.channel) =>
    (await member.slash(channel, 'describe', { what })).content;
  return { club, game, describe, white: game.white, black: game.black, channel: game.channel };
}

test('/describe follows a member from the game to a puzzle, a view and the move list, and back', async () => {
  const { club, game, describe, white, black, channel } = await atTheBoard();
  const { board } = game;
  await white.slash(channel, 'puzzle', { theme: 'trial' });
  await club.restart();
  expect(await describe(white, 'my pieces')).toMatch(/^Your puzzle\.\n.*rooks e1 and e2[^]*describe game:1/);
  expect(await describe(white, 'all moves')).not.toContain('e8');
  expect(await describe(white, 'all', club.table().channel)).toMatch(/^Your puzzle/);
  expect(await describe(black, 'captured')).toMatch(/pawn/);
  expect((await white.slash(channel, 'describe', { game: 1 })).content).toMatch(/^Black to move/);

  await white.tap(await white.slash(channel, 'view', { pgn: '1. c4 c5 2. g3' }), /Next/);
  expect(await describe(white, 'c4')).toMatch(/^The viewed game, at ply 1 of 3\.\nc4: white pawn/);
  await white.tap(await white.tap(board, /Moves/), /Back/);
  expect(await describe(white, 'd5')).toMatch(/^Game 1, at ply 2 of 3\.\nd5: black pawn/);
  await white.slash(channel, 'board');
  expect(await describe(white, 'd5')).toMatch(/^d5: white pawn/);
  await white.slash(channel, 'solve', { move: 'words' });
  await game.play('Qxd5');
  expect(await describe(white, 'd5')).toMatch(/^d5: black queen/);
});

test("an onlooker hears what was posted last, and others' moves do not take them from their own puzzle", async () => {
  const { club, game, describe, white, black, channel } = await atTheBoard();
  const cleo = club.member('Cleo');
  await black.slash(channel, 'view', { fen: '7k/8/8/8/8/8/8/K6Q b' });
  expect(await describe(cleo)).toMatch(/^The viewed position\.\nBlack to move, in check/);
  expect(await describe(white)).toMatch(/^Black to move\./);
  await club.moderator().slash(channel, 'club puzzle', { time: '13:00' });
  await club.pass(HOUR);
  expect(await describe(cleo)).toMatch(/^The daily puzzle/);
  await cleo.slash(channel, 'puzzle');
  await game.play('Qxd5');
  expect(await describe(cleo)).toMatch(/^Your puzzle/);
  await club.moderator().slash(channel, 'club puzzle', { off: true });
  await club.pass(DAY);
  expect(await describe(cleo)).toMatch(/^White to move/);
  expect(await club.bot.db.focus.count()).toBe(0);
});

test('a review follows the setting for words, and its turning point can be described', async () => {
  const club = await openClub();
  const game = await club.game();
  const { white, channel } = game;
  await game.play('f3', 'e5', 'g4', 'Qh4');
  await club.bot.settle();
  const evaluations = [0, 0, 0, -900, -900].map((cp, ply) => ({
    score: { cp },
    line: ply % 2 ? 'a7a6' : 'a2a3 a7a6',
  }));
  await club.bot.db.review.create({
    data: { gameId: 1, analysis: JSON.stringify({ engine: 'Fake', evaluations }) },
  });
  await white.slash(channel, 'settings', { words: true });
  const summary = await white.slash(channel, 'review');
  expect(summary.content).toContain('Move 2, White: **pawn to g4**, blunder. Better: pawn to a3.');
  expect((await white.tap(summary, /Turning/)).content).toContain('(pawn to a3; pawn to a6)');
  expect((await white.slash(channel, 'describe', { what: 'g2' })).content).toMatch(
    /^A turning point of game 1.*\ng2: white pawn/,
  );
});

test('Moves lists a game of any length privately, with the board at each point', async () => {
  const { club, game, black, channel } = await atTheBoard();
  const list = await black.tap(game.board, /Moves/);
  expect(list).toSatisfy(isPrivate);
  expect(list.content).toContain('1.e4 d5 2.**exd5**');
  expect((await black.tap(list, /Start/)).attachments[0]?.description).toMatch(
    /^Chess board\. White to move\. White:/,
  );

  const long = unfinishedGame(1, 500);
  await club.bot.db.game.updateMany({ data: { moves: storeMoves(long.moves) } });
  await black.slash(channel, 'settings', { words: true });
  for (const ply of [1, 160, 161, 480, 500]) {
    const { content } = await black.slash(channel, 'moves', { ply });
    expect(content).toContain(`**${sansOf(long)[ply - 1]}**`);
    expect(content).toContain(`Ply ${ply} of 500`);
  }
});
