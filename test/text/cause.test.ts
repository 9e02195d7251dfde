import { expect, test } from 'vitest';
import { History, type Ply } from '../../src/chess/history.js';
import { lineSan, makeSan } from '../../src/chess/notation/san.js';
import type { Evidence } from '../../src/chess/tactics/cause.js';
import { causeOf } from '../../src/chess/tactics/index.js';
import { causeSentence } from '../../src/text/cause.js';
import { english } from '../../src/text/english.js';
import { spokenMove } from '../../src/text/spoken-move.js';
import { played } from '../helpers/chess.js';

const san = ({ before, move }: Ply) => makeSan(before, move);

/** `moves` are the bad move and its punishment. */
function causeIn(fen: string, moves: string, better: string, more: Partial<Evidence> = {}) {
  const line = played(moves, fen);
  const punishment = History.from(line.positions[1]!, line.moves.slice(1));
  return causeOf({ ...line.plies()[0]!, punishment, better: played(better, fen), drop: 2, ...more });
}

const HANGING = '6k1/8/8/3n4/8/8/5Q2/4K3 b';
const BACK_RANK = 'r5k1/p4ppp/8/8/8/8/4RPPP/4R1K1 b';

// biome-ignore format: one case a line
test.each([
  [HANGING, 'Nf6 Qxf6 Kh7 Ke2', 'Kg7', 'hanging pieces', 'This leaves the knight on f6 undefended: Qxf6 wins it.'],
  ['r2k4/8/8/3N4/8/8/P7/4K3 b', 'Ke8 Nc7+ Kd7 Nxa8', 'Kd7', 'forks', 'This allows a fork: Nc7+ attacks the king on e8 and the rook on a8.'],
  ['4k3/8/8/1q6/8/8/5K2/R7 b', 'Qe5 Re1 Qxe1+ Kxe1', 'Kd7', 'pins', 'This allows a pin: after Re1, the queen on e5 is attacked and pinned to its king.'],
  ['6k1/p4p2/6p1/8/8/1B1Q4/8/4K3 b', 'a6 Qxg6+ Kf8', 'Kg7', 'pins', 'This allows Qxg6+: the pawn on f7 is pinned to its king, and cannot take back.'],
  ['4q3/3k4/8/8/8/8/5K2/R7 b', 'Ke7 Re1+ Kd6 Rxe8', 'Kd6', 'skewers', 'This allows a skewer: Re1+ attacks the king on e7, with the queen on e8 behind it.'],
  ['2q3k1/8/8/8/8/3B4/8/3R2K1 b', 'Qd8 Bh7+ Kxh7 Rxd8', 'Kg7', 'discovered attacks', 'This allows a discovered attack: Bh7+ uncovers the rook on d1 against the queen on d8.'],
  ['6k1/8/3b4/8/8/8/5PPP/5K2 b', 'Bxh2 g3 Kg7 Kg2 Kg6 Kxh2', 'Kg7', 'trapped pieces', 'This allows a trap: after g3, Kg7 and Kg2, the bishop on h2 is attacked and has no safe square.'],
  ['8/3k4/P7/8/8/8/8/4K3 b', 'Kd6 a7 Kc7 a8=Q', 'Kc7', 'promotions', 'This allows a promotion: a7 leads to a8=Q.'],
  ['6k1/5p2/8/8/4r3/1B6/8/6K1 b', 'Re6 Bxe6 fxe6 Kf2', 'Kg7', 'lost material', 'This loses a rook for a bishop after Bxe6.'],
  ['6k1/8/8/3n4/8/8/3Q4/4K3 w', 'Kf2 Nf6', 'Qxd5+ Kg7', 'missed wins of material', 'This misses Qxd5+, which takes an undefended knight.'],
])('in %s, %s is explained', (fen, moves, better, noun, sentence) => {
  const cause = causeIn(fen, moves, better)!;
  expect([english.say(`cause-kind-${cause.kind}`), causeSentence(english, cause, san)]).toEqual([noun, sentence]);
});

test('the line is cut where the point is made, and the caller chooses how moves are written', () => {
  const cause = causeIn(HANGING, 'Nf6 Qxf6 Kh7 Ke2', 'Kg7')!;
  expect(lineSan(cause.line.plies())).toBe('2. Qxf6');
  expect(causeSentence(english, cause, (ply) => spokenMove(english, ply))).toMatch(
    /: queen takes knight on f6 wins it/,
  );
});

test('a queen that is thrown away is named before the queen that could have been taken', () => {
  const fen = '6k1/8/5q2/5N2/4P3/8/1Q6/6K1 b';
  expect(causeSentence(english, causeIn(fen, 'Qxf5 exf5', 'Qxb2')!, san)).toBe(
    'This loses a queen for a knight after exf5.',
  );
});

test('a loss is named though the loser then takes something elsewhere', () => {
  const fen = 'rnbqk2r/pppp2pp/5n2/4pp2/1bPPP1Q1/8/PP1B1PPP/RN2KBNR w';
  const cause = causeIn(fen, 'Qg6+ hxg6 Bxb4 Nh7 Ba5 b6 Nc3', 'Qxf5 Bxd2+ Nxd2', { drop: 7 })!;
  expect(causeSentence(english, cause, san)).toBe('This loses a queen for a bishop after hxg6.');
});

test('a queen that the line gives up by choice is claimed only if the evaluation fell by as much', () => {
  const fen = 'r1bqk2r/1pp2pp1/p1np1n1p/1B2p1B1/1b2P3/P1NP1N2/1PP2PPP/R2Q1RK1 b kq';
  const claim = (drop: number) => causeIn(fen, 'O-O Bxf6 Qxf6 Nd5 Qxf3 Qxf3', 'Bxc3 Bxf6 Qxf6', { drop });
  expect(claim(4.25)).toBeUndefined();
  expect(causeSentence(english, claim(7)!, san)).toBe('This loses a queen for a bishop, starting with Bxf6.');
});

test('a move that takes a piece and keeps it is not said to miss one, but a mere trade is', () => {
  const knights = '3kr3/5ppp/2n5/3P4/8/3n4/5PPP/R3R1K1 w';
  expect(causeIn(knights, 'dxc6 Nxe1 Kf1 Nd3', 'Rxe8+ Kxe8 dxc6 Kd8', { drop: 5 })?.kind).not.toBe(
    'missedWin',
  );
  const bishops = 'r1bq1rk1/1pp2pp1/p1np1n1p/1B2p1B1/1P2P3/2NP1N2/1PP2PPP/R2Q1RK1 b';
  expect(causeIn(bishops, 'axb5 Rxa8 hxg5 Nxg5 Qe7', 'hxg5 Bxc6 bxc6 Ra4', { drop: 3 })?.kind).not.toBe(
    'missedWin',
  );
  const traded = causeIn('6k1/6p1/5n2/n7/8/8/1B6/R3K3 w', 'Bxf6 gxf6 Kf2 Nc6', 'Rxa5 Kf7', { drop: 3 })!;
  expect(causeSentence(english, traded, san)).toBe('This misses Rxa5, which takes an undefended knight.');
});

test('a recapture that was missed is not called a win', () => {
  const previous = played('Nxd5', '6k1/8/5n2/3B4/8/8/3Q4/4K3 b').lastPly;
  const cause = causeIn('6k1/8/8/3n4/8/8/3Q4/4K3 w', 'Kf2 Nf6', 'Qxd5+ Kg7', { previous })!;
  expect(causeSentence(english, cause, san)).toBe('This misses the chance to take back with Qxd5+.');
});

test('a mate is named with its length, whether allowed or missed', () => {
  const allowed = causeIn(BACK_RANK, 'a6 Re8+ Rxe8 Rxe8#', 'h6', { mateAllowed: 2 })!;
  expect(causeSentence(english, allowed, san)).toBe('This allows a back-rank mate in 2, starting with Re8+.');
  const missed = causeIn(BACK_RANK.replace(' b', ' w'), 'h3 h6', 'Re8+ Rxe8 Rxe8#', { mateMissed: 2 })!;
  expect(causeSentence(english, missed, san)).toBe('This misses mate in 2, starting with Re8+.');
});

// biome-ignore format: one case a line
test.each<[string, string, string, string, Partial<Evidence>?]>([
  ['a trade', '6k1/6p1/8/3n4/8/8/1B6/4K3 b', 'Nf6 Bxf6 gxf6', 'Kf7'],
  ['a line that stops before the recapture', '6k1/6p1/8/3n4/8/8/1B6/4K3 b', 'Nf6 Bxf6', 'Kf7'],
  ['a recapture', '6k1/8/5N2/3n4/8/8/5Q2/4K3 b', 'Nxf6 Qxf6', 'Kg7'],
  ['a piece that was lost anyway', 'n5k1/8/8/8/8/8/8/R3K3 b', 'Kg7 Rxa8', 'Kf7 Rxa8'],
  ['a fork that wins nothing', 'r2k4/8/8/3N4/8/8/P7/4K3 b', 'Ke8 Nc7+ Kd7 Nb5', 'Kd7'],
  ['a pawn, where far more was thrown away', '6k1/p7/8/8/8/8/8/R3K3 b', 'Kf8 Rxa7', 'a6', { drop: 9 }],
  ['a queen that is only left to be taken', '3q1r1k/3n3p/3p4/2pP3p/1pP1Ppb1/3Q1N2/r4PNP/1R4RK w', 'Nfh4 f3 Nf5 Ne5 Nf4 Nxd3 Nxd3', 'Ngh4 Ne5'],
  ['a mate that the rules refute', BACK_RANK, 'h6 Re8+ Rxe8 Rxe8+', 'g6', { mateAllowed: 2 }],
  ['a move that ended the game', '7k/8/8/6Q1/8/8/8/4K3 w', 'Qg6', 'Ke2'],
])('%s is no cause', (_, fen, moves, better, more) => {
  expect(causeIn(fen, moves, better, more)).toBeUndefined();
});
