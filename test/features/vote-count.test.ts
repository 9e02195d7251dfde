import { expect, test } from 'vitest';
import { seeded } from '../../sandbox/random-games.js';
import { actionsOf, count, NO_BALLOT, revised, type Wish } from '../../src/features/vote/tally.js';
import { Scenario } from '../helpers/game.js';

const MOVES = ['g1f3', 'd2d4', 'f1c4', 'b1c3', 'f2f4', 'c2c3', 'd1h5'];
const { game } = new Scenario().play('e4 e5');

test('in any order of storage, the winner is the move that was the first to reach the highest count', () => {
  for (let seed = 0; seed < 500; seed++) {
    const pick = seeded(seed);
    const ballots = Array.from({ length: 1 + pick(14) }, (_, index) => ({
      move: MOVES[pick(MOVES.length)]!,
      wish: null,
      moveId: String(95 + index),
    }));
    const votes = new Map<string, number>();
    let leader = '';
    for (const { move } of ballots) {
      votes.set(move, (votes.get(move) ?? 0) + 1);
      if (votes.get(move)! > (votes.get(leader) ?? 0)) leader = move;
    }
    const tally = count(
      ballots.toSorted(() => pick(3) - 1),
      game,
    );
    expect(tally.played).toBe(leader);
    expect(tally.moves.reduce((sum, one) => sum + one.votes, tally.otherVotes)).toBe(ballots.length);
  }
});

test.each([
  ['resign resign g1f3 d2d4', false, 'move'],
  ['resign resign g1f3', false, 'resign'],
  ['draw draw g1f3', false, 'draw move'],
  ['draw draw g1f3', true, 'draw'],
  ['draw', false, 'draw'],
  ['draw resign', true, ''],
])('ballots %s, with a draw on offer %s, come to "%s"', (given, isOffered, types) => {
  const scenario = new Scenario().play('e4 e5');
  if (isOffered) scenario.do({ type: 'draw', by: 'black' });
  const ballots = given.split(' ').map((word, index) => ({
    ...NO_BALLOT,
    moveId: String(index),
    ...(/\d/.test(word) ? { move: word } : { wish: word as Wish }),
  }));
  expect(
    actionsOf(count(ballots, scenario.game), scenario.game)
      .map(({ type }) => type)
      .join(' '),
  ).toBe(types);
});

test('a vote for a move takes back a wish to end the game, and keeps a wish to offer a draw', () => {
  expect(revised({ move: null, wish: 'resign' }, { move: 'g1f3' }, game).wish).toBeNull();
  expect(revised({ move: null, wish: 'draw' }, { move: 'g1f3' }, game).wish).toBe('draw');
});
