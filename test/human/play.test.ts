import { expect, test } from 'vitest';
import { bareKingPosition, person, playOut, sharedModel } from '../../sandbox/human-games.js';
import { byColor } from '../../src/chess/color.js';
import { boardEnding } from '../../src/chess/ending.js';
import { History } from '../../src/chess/history.js';
import { makeSan } from '../../src/chess/notation/san.js';
import { decide } from '../../src/human/play.js';
import { HUMAN_RATINGS } from '../../src/human/ratings.js';
import { TEMPERAMENTS, temperamentAt } from '../../src/human/temperament.js';
import { at, played } from '../helpers/chess.js';

const TICKETS = Array.from({ length: 40 }, (_, index) => (index + 0.5) / 40);

function drawn(history: History, rating: number, tickets = TICKETS) {
  return tickets.map((ticket) =>
    makeSan(history.position, decide(sharedModel(), history, rating, ticket).move),
  );
}

test.each([600, 1400, 2200])('at %i it opens as people do, and varies', (rating) => {
  const moves = drawn(played(''), rating);
  expect(new Set(moves).size).toBeGreaterThanOrEqual(4);
  expect(moves.filter((san) => ['e4', 'd4'].includes(san)).length).toBeGreaterThan(TICKETS.length / 2);
});

test('a strong player always stops a mate in one, and a weak one does not', () => {
  const threatened = played('e4 e5 Bc4 Nc6 Qh5');
  const slips = (rating: number) =>
    drawn(threatened, rating).filter((san) => {
      const { position } = played(`e4 e5 Bc4 Nc6 Qh5 ${san}`);
      return position.legalMoves().some((move) => position.play(move).isCheckmate());
    }).length;
  expect(slips(2200)).toBe(0);
  expect(slips(600)).toBeGreaterThan(4);
});

test.each([
  [1000, 'Q'],
  [1000, 'R'],
  [2200, 'R'],
])('at %i it mates with king and %s', async (rating, letter) => {
  for (let seed = 0; seed < 3; seed++) {
    const game = await playOut(
      { white: person(rating, seed), black: person(2200, seed) },
      bareKingPosition(letter, seed),
    );
    expect(boardEnding(game)).toMatchObject({ reason: 'checkmate', winner: 'white' });
  }
});

test('from 1000 up it does not stalemate a bare king', () => {
  const cornered = History.from(at('7k/8/5K2/8/8/8/8/1Q6 w'));
  expect(drawn(cornered, 1000, [0, 0.25, 0.5, 0.75, 0.999])).not.toContain('Qg6');
});

test.each([1000, 1400, 2200])('at %i it does not stalemate a king that still has pawns', (rating) => {
  const history = History.from(at('8/8/8/5p2/3P1P1p/2P2P1k/Q6P/R2R2K1 w'));
  for (const ticket of TICKETS)
    expect(boardEnding(history.play(decide(sharedModel(), history, rating, ticket).move))?.reason).not.toBe(
      'stalemate',
    );
});

test('the stronger side wins', async () => {
  for (const [seed, strong] of ['white', 'black'].entries()) {
    const game = await playOut(byColor((color) => person(color === strong ? 1800 : 600, seed)));
    expect(boardEnding(game)?.winner).toBe(strong);
  }
});

test('it tells how the game stands, and has no doubt about a forced move', () => {
  const forced = decide(
    sharedModel(),
    History.from(at('7k/7p/8/8/8/8/8/K2R4 w')).play({ from: 59, to: 3 }),
    1500,
    0.999,
  );
  expect(forced).toMatchObject({ doubt: 0, value: -400 });
  expect(decide(sharedModel(), played('d4 d5 c4 e6 Nc3 Nf6'), 1500, 0).doubt).toBeGreaterThan(1);
});

test('the temperaments cover every rating, and each is at least as strong as the one below', () => {
  expect([TEMPERAMENTS[0].rating, TEMPERAMENTS.at(-1)?.rating]).toEqual([
    HUMAN_RATINGS.least,
    HUMAN_RATINGS.most,
  ]);
  for (let rating = HUMAN_RATINGS.least; rating < HUMAN_RATINGS.most; rating += 50) {
    const above = temperamentAt(rating + 50);
    for (const [key, value] of Object.entries(temperamentAt(rating)))
      expect(above[key]).toBeGreaterThanOrEqual(value);
  }
});
