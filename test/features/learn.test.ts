import { expect, test } from 'vitest';
import { stepById } from '../../src/features/learn/course.js';
import { openClub } from '../helpers/club.js';
import { boardOf, openAt } from '../helpers/course.js';
import { tracesOf } from '../helpers/seasons.js';
import { Solver } from '../helpers/solver.js';

test('progress outlasts a restart, a stale tap does nothing, and a slow way can be tried again', async () => {
  const club = await openClub();
  const ada = new Solver(club);
  expect(await ada.send('learn', { lesson: 'rook' })).toMatch(/The rook\*\* · 1 of 6\nThe rook moves/);
  const first = structuredClone(ada.last);
  await ada.tap(/^c3$/);
  await club.restart();
  expect(await ada.tap(/^c7$/, first)).toMatch(/has moved on/);
  expect(await ada.send('learn')).toMatch(/Moves so far: 1/);
  await ada.solve('rook to c7');
  expect(await ada.solve('Rg7')).toMatch(/Solved![^]*You took 3 moves, and it can be done in 2/);
  await ada.tap(/Start over/);
  await ada.solve('c2 c7');
  await ada.solve('Rg7');
  expect(await club.bot.db.lessonAttempt.findMany()).toMatchObject([{ best: 2 }]);
  expect(await ada.send('learn')).toMatch(/· 2 of 6/);
  expect(await ada.tap(/Skip/)).toMatch(/· 3 of 6/);
  expect(await ada.send('learn', { lesson: '2' })).toMatch(/The rook\*\* · 2 of 6/);

  await ada.send('privacy');
  await ada.tap(/Delete/);
  await ada.tap(/Yes/);
  await club.bot.settle();
  expect(await tracesOf(club, ada.member)).toEqual([]);
});

test.each([
  [
    101,
    'Rb1',
    /^Not \*\*rook to b1\*\*\. The star is above the letter a and beside the number 4, so its square is a4/,
  ],
  [101, 'b1', /^Not \*\*rook to b1/],
  [702, 'd3', /may go two at once/],
  [1401, 'Qh7', /That is check, and in stalemate/],
  [1401, 'Qa2', /Black could still move: king to/],
  [1601, 'b8=R', /A queen is worth more than a rook/],
  [1802, 'Rg5', /Black could capture you: king takes rook on g5/],
  [704, 'b4', /A pawn never goes back/],
  [804, 'Qxd6', /Black could capture you: pawn( on e7)? takes queen on d6/],
  [1001, 'Ne6', /Black would answer pawn.* takes knight on e6\. You would lose 3 points/],
  [901, 'exf5', /A pawn is worth 1, and you can win more/],
  [1101, 'Ra2', /None of your pieces would attack the king/],
  [1303, 'Re1', /It is check, but Black gets out of it: king to/],
  [1403, 'Qg6', /That is stalemate/],
  [1504, 'O-O', /attacked[^]*not count as a try/],
  [2507, 'Nf6', /White would answer queen takes pawn on f7, checkmate, and you would lose/],
])('in exercise %i, %s is answered with why, and is not played', async (id, move, why) => {
  const club = await openClub();
  const ada = new Solver(club);
  await openAt(club, ada, id);
  expect(await ada.solve(move)).toMatch(why);
  expect((await boardOf(club, stepById(id)!)).length).toBe(stepById(id)!.exercise.start.length);
});

test('the side with the pawn presses on, so that holding the draw is a real test', async () => {
  const club = await openClub();
  const ada = new Solver(club);
  await openAt(club, ada, 2105);
  expect(await ada.solve('Ke2')).toMatch(/played \*\*king to d4/);
  expect(await ada.solve('Ke1')).toMatch(/played \*\*king to d3/);
  expect(await ada.solve('Kf1')).toMatch(/go on to win/);
  expect(await ada.solve('Kd1')).toMatch(/played \*\*pawn to e2, check/);
  expect(await ada.solve('Ke1')).toMatch(/Solved![^]*held the draw/);
});

test('it works in direct messages and without sight, and a lesson is found by any part of its title', async () => {
  const club = await openClub();
  const member = club.member('Ada');
  const ada = new Solver(club, member, club.world.directChannel(member));
  await ada.send('settings', { words: true });
  expect(await ada.send('learn', { lesson: ' The BISHOP ' })).toMatch(
    /White: bishop c1\.[^]*Stars on d8 and g5\./,
  );
  expect(ada.last.attachments[0]!.description).toMatch(/Stars on d8 and g5/);
  expect(await ada.solve('bishop to g5')).toMatch(/Last move: White.*bishop to g5[^]*Star on d8/);
  for (const what of [
    '',
    'moves',
    'legal moves',
    'g5',
    'my king',
    'attackers of d8',
    'captures',
    'last move',
  ])
    expect(await ada.send('describe', what ? { what } : {}), what).toMatch(/^Your lesson/);
  expect(await ada.solve('hint')).toMatch(/^Hint: play \*\*bishop to d8/);
  expect(await ada.solve(' D8')).toMatch(/Solved!/);
  expect(await ada.send('learn', { lesson: 'skewer' })).toMatch(/Pins and skewers/);
  expect(await ada.send('learn', { lesson: 'mate with' })).toMatch(
    /^Which lesson do you mean: Mate with two rooks/,
  );
  expect(await ada.send('learn', { lesson: '@everyone' })).toMatch(/no lesson `@everyone`/);
  expect(await ada.tap(/Castling/)).toMatch(/To castle/);
});

test('a game that is being played closes only its own position to a lesson against the engine', async () => {
  const club = await openClub();
  const game = await club.game({ fen: '7k/4Q3/8/8/3K4/8/8/8 w - - 0 1' });
  await game.play('Ke5');
  const ada = new Solver(club, club.member('Chen'));
  await openAt(club, ada, 1902);
  expect(await ada.solve('Ke5')).toMatch(/I cannot tell whether/);
  expect(await ada.solve('Kd5')).toMatch(/Black played \*\*king to g8/);
});
