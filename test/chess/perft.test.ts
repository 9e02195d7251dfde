import { expect, test } from 'vitest';
import { makeFen } from '../../src/chess/notation/fen.js';
import { perft } from '../../src/chess/perft.js';
import { chess960Position } from '../../src/chess/variant.js';
import { at } from '../helpers/chess.js';

test.each([
  ['start', 4, 197_281],
  ['r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq -', 3, 97_862],
  ['8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - -', 4, 43_238],
  ['bqnb1rkr/pp3ppp/3ppn2/2p5/5P2/P2P4/NPP1P1PP/BQ1BNRKR w HFhf - 2 9', 3, 12_189],
])('%s at depth %i has the published count', (fen, depth, nodes) => {
  expect(perft(at(fen), depth)).toBe(nodes);
});

test('the 960 positions differ, and follow the usual numbering', () => {
  const ranks = Array.from({ length: 960 }, (_, number) =>
    makeFen(chess960Position(number)).slice(0, 8).toUpperCase(),
  );
  expect(new Set(ranks).size).toBe(960);
  expect([0, 1, 2, 100, 400, 518, 534, 959].map((number) => ranks[number]).join(' ')).toBe(
    'BBQNNRKR BQNBNRKR BQNNRBKR QBBNRNKR BBRQNNKR RNBQKBNR RNBKQBNR RKRNNQBB',
  );
  expect(() => chess960Position(960)).toThrow('0 to 959');
});
