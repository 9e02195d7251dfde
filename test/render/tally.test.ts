import { loadImage } from '@napi-rs/canvas';
import { expect, test } from 'vitest';
import { seeded, unfinishedGame } from '../../sandbox/random-games.js';
import { boardWithTally } from '../../src/render/arrows.js';
import { distance, isClearOf, isWithin } from '../../src/render/geometry.js';
import { BOARD, centreOf, HEIGHT, WIDTH } from '../../src/render/layout.js';
import { layOutTally } from '../../src/render/tally-layout.js';
import { english } from '../../src/text/english.js';
import { played, START, square } from '../helpers/chess.js';

const look = { degrees: 0, theme: 'brown' } as const;

/** The first move is played, and has the most votes. */
function tally(moves: string[], fen = START, reply = '') {
  const votes = moves.map((move, index) => ({
    ply: played(move, fen).lastPly!,
    votes: 9 - 2 * index,
    isPlayed: index === 0,
  }));
  return [{ position: played(`${moves[0]} ${reply}`, fen).position, ...look }, votes] as const;
}

test('badges stay on the board and apart, for neighbouring moves of random games', () => {
  for (let seed = 0; seed < 40; seed++) {
    const pick = seeded(seed);
    const history = unfinishedGame(seed, 1 + pick(120));
    const before = history.position;
    const moves = before.legalMoves().slice(pick(before.legalMoves().length)).slice(0, 5);
    const votes = moves.map((move, index) => ({
      ply: { before, move },
      votes: 1 + pick(2000),
      isPlayed: index === 0,
    }));
    const scene = { ...look, position: history.play(moves[0]!).position, degrees: 90 * pick(4) };
    const badges = layOutTally(scene, votes).map(({ badge }) => badge);
    const faults = badges.filter(
      (badge, index) => !isWithin(badge, BOARD) || !isClearOf(badge, badges.slice(0, index)),
    );
    expect(faults, `seed ${seed}`).toEqual([]);
  }
});

test.each([
  [['e4', 'e3'], START],
  [['a8=Q', 'a8=N'], '8/P5k1/8/8/8/8/8/K7 w'],
])('%j run side by side, the more popular wider, with badges apart', (moves, fen) => {
  const [first, second] = layOutTally(...tally(moves, fen));
  expect(first!.width).toBeGreaterThan(second!.width);
  expect(distance(first!.from, second!.from)).toBeGreaterThan((first!.width + second!.width) / 2);
  expect(isClearOf(first!.badge, [second!.badge])).toBe(true);
});

test("castling points to the king's square, two plies later too", () => {
  const [, castling] = layOutTally(...tally(['Ra2', 'O-O'], '4k3/8/8/8/8/8/8/R3K2R w KQ', 'Kd7'));
  expect(castling!.to).toEqual(centreOf(square('g1'), 0));
});

test("the picture has a board's size, and shows the counts", async () => {
  const [scene, votes] = tally(['e4', 'e3', 'Nf3']);
  const picture = await boardWithTally(english, scene, votes);
  const { width, height } = await loadImage(picture);
  expect([width, height]).toEqual([WIDTH, HEIGHT]);
  const doubled = votes.map((vote) => ({ ...vote, votes: 2 * vote.votes }));
  expect(picture.equals(await boardWithTally(english, scene, doubled))).toBe(false);
});
