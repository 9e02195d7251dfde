import { expect, test } from 'vitest';
import { lockedPosition } from '../../sandbox/locked-positions.js';
import { seeded } from '../../sandbox/random-games.js';
import { COLORS, type Color } from '../../src/chess/color.js';
import { findBlockade } from '../../src/chess/dead/blockade.js';
import { boardEnding, canWin } from '../../src/chess/ending.js';
import { History } from '../../src/chess/history.js';
import { makeEpd, makeFen } from '../../src/chess/notation/fen.js';
import type { Position } from '../../src/chess/position.js';
import { at, played } from '../helpers/chess.js';

const SCALE = Number(process.env.PROPERTY_SCALE ?? 1);
const WALL = '6k1/8/8/p1p2p1p/P1P2P1P/8/8/1K6 w';
const BOXED_IN = 'k7/8/8/8/8/2p1p1p1/2PpP1P1/3B1KRB b';

const ableIn = (position: Position) => COLORS.filter((color) => canWin(position, color));
const isStopped = (position: Position) => boardEnding(History.from(position))?.reason === 'dead-position';

test.each([
  ['a wall of pawns', WALL],
  ['a wall with pawn moves to spare', '6k1/7p/8/p1p2p1p/P1P2P1P/8/P7/1K6 w'],
  ['a wall with a pawn to be taken behind it', '6k1/8/8/p1p2p1p/P1P2P1P/2p5/2P5/1K6 w'],
  ['bishops that can take nothing', '4b1k1/8/8/1p1p1p1p/1P1P1P1P/8/3B4/1K6 w'],
  ['a check behind a wall', '6k1/8/8/1p1p1p1p/1P1P1P1P/8/2b5/1K6 w'],
  ['a double step that cannot be taken', '6k1/8/8/p1p2p1p/P1P2P1P/8/8/1K6 b - h3'],
  ['a wall that only a stalemating capture opens', '8/6p1/5pPk/5P2/5Pp1/6P1/8/2K5 w'],
  ['a side that will have no move', BOXED_IN],
])('%s is dead', (_what, fen) => {
  expect([isStopped(at(fen)), ableIn(at(fen))]).toEqual([true, []]);
});

test.each([
  ['a king that is checked by the wall, and can take a pawn of it', '6k1/8/8/p1p2p1p/PKP2P1P/8/8/8 w'],
  ['a gap in the wall', '6k1/8/8/p1p4p/P1P4P/8/8/1K6 w'],
  ['a king behind the wall', '6k1/8/1K6/p1p2p1p/P1P2P1P/8/8/8 w'],
  ['a wall that is not yet shut', '6k1/8/8/p1p2p1p/P1P2P2/7P/8/1K6 w'],
  ['a bishop that can be given up', '6k1/8/8/p1p2p1p/P1P2P1P/8/8/1KB5 w'],
  ['a knight', '6k1/8/8/p1p2p1p/P1P2P1P/8/8/1KN5 w'],
  ['en passant', '6k1/8/8/p1p2p1p/PpP2P1P/1P6/8/1K6 b - a3'],
  ['a double step still to come', '6k1/8/8/p1p2p1p/1pP2P1P/1P6/P7/1K6 w'],
  ['castling in Chess960, where nothing else can move', `${BOXED_IN} G`],
])('%s keeps a game alive', (_what, fen) => {
  expect([isStopped(at(fen)), ableIn(at(fen))]).toEqual([false, ['white', 'black']]);
});

test('a chance of en passant that is passed over leaves a dead position', () => {
  expect(isStopped(played('Kg7', '6k1/8/8/p1p2p1p/PpP2P1P/1P6/8/1K6 b - a3').position)).toBe(true);
});

test('behind a wall, bishops mate only a king whose own men can shut it in', () => {
  const walled = (white: string) => at(`6k1/8/8/1p1p1p1p/1P1P1P1P/8/${white} w`);
  expect([ableIn(walled('8/K1Bb4')), ableIn(walled('3B4/K1Bb4'))]).toEqual([[], ['black']]);
  expect(isStopped(walled('3B4/K1Bb4'))).toBe(false);
});

test.each(['crazyhouse', 'kingofthehill', 'threecheck'])('a wall is no proof in %s', (variant) => {
  const position = at(`${variant} ${WALL}`);
  expect([boardEnding(History.from(position)), ableIn(position)]).toEqual([undefined, ['white', 'black']]);
});

/** Who mates in any of the first so many positions that can be reached, and whether those are all. */
function helpmates(start: Position, most: number) {
  const reached = new Map([[makeEpd(start), start]]);
  const winners = new Set<Color | undefined>();
  for (const position of reached.values()) {
    winners.add(position.end()?.winner);
    if (reached.size > most) return { winners, isExhausted: false };
    for (const next of position.legalMoves().map((move) => position.play(move))) {
      if (!reached.has(makeEpd(next))) reached.set(makeEpd(next), next);
    }
  }
  return { winners, isExhausted: true };
}

const generated = (count: number) => Array.from({ length: count * SCALE }, (_, seed) => lockedPosition(seed));

test('a plain search finds no mate for a side that is said to have none', () => {
  const stopped = generated(300).filter((position) => ableIn(position).length < 2);
  let exhausted = 0;
  for (const position of stopped) {
    const { winners, isExhausted } = helpmates(position, 1500);
    const unable = COLORS.filter((color) => isStopped(position) || !canWin(position, color));
    expect(
      unable.filter((color) => winners.has(color)),
      makeFen(position),
    ).toEqual([]);
    exhausted += Number(isExhausted);
  }
  expect(exhausted).toBeGreaterThan(2);
});

test('in random play, nothing happens that a blockade has ruled out', () => {
  const pick = seeded(1);
  const blockaded = generated(4000).filter((position) => findBlockade(position));
  expect(blockaded.length).toBeGreaterThan(50);
  const faults: string[] = [];
  for (const start of blockaded) {
    const { sides, visitors } = findBlockade(start)!;
    let position = start;
    for (let ply = 0; ply < 200 && !position.end(); ply++) {
      const moves = position.legalMoves();
      const before = position;
      const unforeseen = moves.filter((move) => {
        const isPawnBreak = before.mover(move).role === 'pawn' && (before.isCapture(move) || move.promotion);
        const isAllowed = visitors[move.from]! & visitors[move.to]! & sides[before.turn];
        return isPawnBreak || (!isAllowed && before.play(move).end()?.reason !== 'stalemate');
      });
      if (unforeseen.length > 0) faults.push(`${makeFen(start)} leads to ${makeFen(position)}`);
      position = position.play(moves[pick(moves.length)]!);
    }
  }
  expect(faults).toEqual([]);
});
