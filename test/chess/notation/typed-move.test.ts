import { describe, expect, test } from 'vitest';
import { randomGame } from '../../../sandbox/random-games.js';
import { notationFor } from '../../../src/chess/notation/language.js';
import { likelyMoves } from '../../../src/chess/notation/likely-moves.js';
import { makeSan } from '../../../src/chess/notation/san.js';
import { makeIndices, suggestMoves } from '../../../src/chess/notation/suggest-moves.js';
import { readTypedMove } from '../../../src/chess/notation/typed-move.js';
import { makeCoordinates, makeUci, parseUci } from '../../../src/chess/notation/uci.js';
import { chess960Position } from '../../../src/chess/variant.js';
import { english } from '../../../src/text/english.js';
import { refusalText } from '../../../src/text/refusal.js';
import { spokenMove } from '../../../src/text/spoken-move.js';
import { at, played, read } from '../../helpers/chess.js';
import { SCALE } from '../../helpers/scale.js';

const PAWN_OR_BISHOP = '4k3/8/8/8/8/2n5/1P1B4/4K3 w';
const ONE_KNIGHT_PINNED = '4k3/8/8/b7/8/2N5/8/4K1N1 w';
const TWO_KNIGHTS = '4k3/8/8/8/8/2N5/8/4K1N1 w';
const EN_PASSANT = '4k3/8/8/3pP3/8/8/8/4K3 w - d6';
const PROMOTION = '8/P7/7k/8/8/8/7P/4K3 w';
const CASTLING = 'r3k2r/8/8/8/8/8/8/R3K2R w KQkq';

describe.each([
  [
    'start',
    'e4',
    [
      '6 4 4 4',
      '6444',
      '6,4,4,4',
      '(6, 4) (4, 4)',
      '  6  4   4 4 ',
      '64 44',
      '6-4-4-4',
      '6 - 4 - 4 - 4',
      '6.4.4.4',
      '6. 4 4 4',
      '6,4 -> 4,4',
      '[6;4]→[4;4]',
      '６ ４ ４ ４',
      '٦ ٤ ٤ ٤',
      '6️⃣4️⃣4️⃣4️⃣',
      'row 6 col 4 to row 4 col 4',
      '1. 6 4 4 4',
    ],
  ],
  [
    'start',
    'e4',
    [
      'e4',
      'E4',
      'e2e4',
      'E2E4',
      'e2 e4',
      'e2-e4',
      'e2—e4',
      '1. e4',
      '1.e4',
      '1.  e4',
      'e4!',
      'e4?!',
      'e4.',
      '"e4"',
      '`e4`',
      'e\u200b4',
      'e 4',
      'е4',
      'Pe4',
      '♙e4',
      'pawn to e4',
      'e2 to e4',
      '/move e4',
      'move: e4',
      '1 e4',
      '1) e4',
      'move 1: e4',
      'white plays e4',
      '**e4**',
      'the e-pawn to e4',
      'echo four',
      'e for',
      'six four four four',
      'col 4 row 6 to col 4 row 4',
    ],
  ],
  [
    'start',
    'Nf3',
    [
      'nf3',
      'NF3',
      '♘f3',
      '♞\ufe0ff3',
      'Ng1-f3',
      'Ngf3',
      'N1f3',
      'knight f3',
      'Knight to F3',
      'night to f3',
      'knight from g1 to f3',
      'Nf3+',
      'Nf3 · knight to f3 · 7 6 5 5',
    ],
  ],
  ['start', 'b4', ['B4', 'b2b4', 'B2B4', 'before', 'be four']],
  ['start', 'f3', ['Pf3', 'I play f3', 'f3 please']],
  ['start', 'Nf3', ['knight two f3', 'knight too f3']],
  [EN_PASSANT, 'exd6', ['en passant', 'pawn takes en passant', 'pawn takes', 'ed']],
  [PROMOTION, 'a8=Q', ['promote']],
  [
    '4k3/8/8/1pP5/8/8/8/4K3 w - b6',
    'cxb6',
    ['c takes b six', 'cxb', 'Cxb6', 'see takes be 6', 'pawn takes pawn'],
  ],
  ['4k3/8/8/8/8/8/1Q6/4K3 w', 'Qb5+', ['queen be 5']],
  ['4k3/8/8/8/8/8/1Q6/4K3 w', 'Qe5+', ['Qbe5', 'queen b e5']],
  ['4k3/8/8/8/8/2n5/1P6/3BK3 w', 'bxc3', ['Bxc3']],
  ['4k3/8/8/8/8/2n5/3B4/4K3 w', 'Bxc3', ['bxc3', 'bc3', 'take on c3 with the bishop']],
  ['4k3/8/8/8/8/8/1P1B4/4K3 w', 'b4', ['B2b4', 'B2B4']],
  [PAWN_OR_BISHOP, 'bxc3', ['bxc3', '1. bxc3!', 'b2c3', 'pawn takes c3', 'pawn takes knight']],
  [PAWN_OR_BISHOP, 'Bxc3', ['Bxc3', 'Bd2xc3', 'bishop takes c3', 'bishop takes knight on c3', '♗×c3']],
  [ONE_KNIGHT_PINNED, 'Ne2', ['Ne2', 'Nge2']],
  ['4k3/8/8/3p4/8/8/8/3RK3 w', 'Rxd5', ['Rd5', 'R:d5', 'xd5', 'RxP', 'rook captures d5']],
  [EN_PASSANT, 'exd6', ['exd6 e.p.', 'exd6ep', 'ed6', '3 4 2 3', 'pawn takes d6 en passant']],
  [PROMOTION, 'a8=Q', ['a8=q', 'a7a8', '1 0 0 0', '1.0.0.0', 'a8', 'a8(Q)', 'a8/Q']],
  [
    PROMOTION,
    'a8=N',
    [
      '1 0 0 0 n',
      '1000N',
      '1 0 0 0 knight',
      'a7a8n',
      'a8=♘',
      'pawn to a8, promotes to a knight',
      'a8 underpromote to knight',
      'a8(N)',
      'promote to knight',
    ],
  ],
  [PROMOTION, 'a8=R', ['a8R', 'a8 rook']],
  [
    CASTLING,
    'O-O',
    [
      '0-0',
      'o-o',
      'O–O',
      'oo',
      '1. 0-0',
      'e1g1',
      'e1h1',
      'Kg1',
      'castle kingside',
      'short castle',
      'castles king side',
    ],
  ],
  [CASTLING, 'O-O-O', ['7 4 7 2', '7 4 7 0', '0-0-0', '1. 0-0-0', 'castle long', 'queenside castling']],
  ['4k3/8/8/8/8/8/8/5K1R w H', 'Kg1', ['f1g1']],
  ['4k3/8/8/8/8/8/8/5K1R w H', 'O-O', ['f1h1', 'castle']],
  ['4k3/8/8/8/8/8/8/6KR w H', 'O-O', ['O-O']],
])('in %s', (fen, san, texts) => {
  test.each(texts)(`%j is ${san}`, (text) => {
    expect(read(fen, text)).toBe(san);
  });
});

test.each([
  [PAWN_OR_BISHOP, 'BXC3', /`Bxc3` \(bishop takes knight on c3\) or `bxc3` \(pawn takes knight on c3\)/],
  [PAWN_OR_BISHOP, 'takes c3', /`bxc3` .* or `Bxc3`/],
  [TWO_KNIGHTS, 'Ne2', /`Nce2` .* or `Nge2`/],
  [CASTLING, 'castle', /`O-O` .* or `O-O-O`/],
  [ONE_KNIGHT_PINNED, 'Nce2', /knight on c3 is pinned.*bishop on a5/],
  ['4k3/8/8/8/8/8/3B4/rN2K3 w', 'b1c3', /pinned/],
  [PROMOTION, 'a8=K', /promotes to a queen/],
  ['start', 'e4=Q', /not a promotion/],
  ['4kr2/8/8/8/8/8/8/4K2R w K', 'O-O', /f1 is attacked/],
  ['k3r3/8/8/8/8/8/8/4K2R w K', 'e1g1', /while your king is in check/],
  ['start', 'O-O', /blocked on f1/],
  ['k7/8/8/8/8/8/8/4K2R w', 'e1g1', /no right to castle kingside/],
  ['4k3/8/8/8/8/8/8/3QK3 w', 'd1e3', /A queen moves along/],
  ['start', 'a1a3', /blocked by the pawn on a2/],
  ['start', 'Bc4', /bishop on f1 .* blocked by the pawn on e2/],
  ['start', 'Nd2', /your own pawn/],
  ['start', 'Ne5', /No knight of yours can move to e5/],
  ['start', 'Ne2e4', /piece on e2 is a pawn/],
  ['start', 'exd3', /only to capture/],
  ['k7/8/8/8/8/4P3/8/K7 w', 'e5', /only from its starting rank/],
  [TWO_KNIGHTS, 'Qd4', /You have no queen/],
  ['start', 'knight takes queen', /no such capture/],
  ['start', '4 4 3 4', /no piece on e4/],
  ['start', '1 4 3 4', /not your piece/],
  ['start', '0000', /not your piece/],
  ['start', '8 4 4 4', /0 to 7/],
  ['start', '-1 4 4 4', /off the board/],
  ['start', '6 4 -4 4', /off the board/],
  ['start', '10 4 4 4', /off the board/],
  ['start', 'e9', /off the board/],
  ['start', 'Ni3', /off the board/],
  ['4k3/8/8/8/8/8/P7/r3K3 w', 'a3', /still be in check from the rook on a1/],
  ['3rk3/8/8/8/8/8/8/4K3 w', 'Kd1', /in check there/],
  ['4k3/8/8/8/8/8/1P6/3BK3 w', 'Bb4', /bishop on d1 cannot move to b4/],
  ['4k3/8/8/8/8/2n5/1P6/3BK3 w', 'Bc3', /bishop on d1 cannot move to c3/],
  ['3rk3/8/8/8/8/2n5/1P1B4/3K4 w', 'Bxc3', /bishop on d2 is pinned/],
  ['1r2k3/8/8/8/8/2p5/1P1B4/1K6 w', 'bxc3', /pawn on b2 is pinned/],
  ['4k3/8/8/8/8/8/8/K3B3 w', 'b1c3', /no piece on b1/],
  ['4r1k1/8/8/8/3b4/8/4N3/4K3 w', 'knight takes bishop', /knight on e2 is pinned/],
  ['8/8/8/K2pP2r/8/8/8/4k3 w - d6', 'exd6', /pawn on e5 is pinned.*rook on h5/],
  ['4k3/8/8/3pP3/8/8/8/4K3 w', 'exd6', /en passant only straight after/],
  ['4k3/8/8/3p4/4P3/8/8/4K3 w', 'exd5 e.p.', /not en passant/],
  ['4k3/8/8/3p4/4P3/8/8/4K3 w', 'pawn takes the queen on d5', /piece on d5 is a pawn/],
  ['4k3/8/8/3p4/4P3/8/8/4K3 w', 'pawn takes the white pawn', /wrong colour/],
  ['8/4k3/8/4p2Q/3P4/8/8/4K3 w', 'Dxe5+', /`dxe5` .* or `Qxe5`/],
  [PROMOTION, 'a8 underpromote', /`a8=R` .*`a8=B` .* or `a8=N`/],
  [PROMOTION, 'a8 underpromote to queen', /underpromotes to a rook/],
  [PROMOTION, '1 0 0 0 к', /Russian notation/],
  ['start', 'bg5', /bishop on c1 .* blocked by the pawn on d2/],
  ['start', 'Cc3', /Spanish, French, Italian or Portuguese notation/],
  ['start', 'Nxf3', /nothing to take on f3/],
  ['start', 'e2e5', /one square ahead, or two/],
  ['start', 'knigt takes f3 en passant', /do not know the word `knigt`/],
  ['start', 'bone', /do not know the word `bone`/],
  ['1n5k/2P5/8/8/8/8/8/4K3 w', 'pawn takes b8 knight', /`cxb8=N` .* or `cxb8=Q`|`cxb8=Q` .* or `cxb8=N`/],
  [PAWN_OR_BISHOP, 'Bxc', /Portuguese notation/],
  [TWO_KNIGHTS, 'knight two e2', /`Nce2` .* or `Nge2`/],
  ['start', 'bishop takes', /no such capture/],
  ['start', 'the four', /not a move/],
  ['start', 'e4 :)', /not a move/],
  [CASTLING, 'R@d1', /dropped only in Crazyhouse/],
  ['r3k2r/1P3ppp/8/8/8/8/P4PPP/R3K2R w', 'pawn takes knight', /no such capture/],
  ['r3k2r/1P3ppp/8/8/8/8/P4PPP/R3K2R w', 'take on a8 with the knight', /no knight/],
  ['4k3/5p2/8/8/2B5/8/8/4K3 w', 'bishop takes knight', /no such capture/],
  ['4k3/5p2/8/8/2B5/8/8/4K3 w', 'bishop takes f7 knight', /piece on f7 is a pawn/],
  ['4k3/8/8/1pb5/8/4B3/8/4KB2 w', 'Bxb', /`Bxc5` .* or `Bxb5`/],
  [PROMOTION, 'a8=', /not a move/],
  ['4k3/8/8/8/8/8/5P2/4K1N1 w - - 0 3', '1f3', /White's move 3/],
  ['start', '1... e4', /White's move 1/],
  ['start', '6 4 4 04', /not a move/],
  ['start', 'black e4', /you are playing White/],
  ['start', 'Nc3 · knight to f3 · 7 6 5 5', /`Nc3` .* or `Nf3`/],
  ...['O-O-', '1 0 0', '7-0-0', 'from d1', 'Rd1 or Rf1', 'not Rd1'].map(
    (text) => [CASTLING, text, /not a move that I can read/] as const,
  ),
  ['start', 'e4'.repeat(51), /limit is 100 characters/],
  ...['--', 'hello', '', '6 4 4', '6 4 4 4 4', 'e4 e5 Nf3'].map(
    (text) => ['start', text, /6 4 4 4/] as const,
  ),
])('in %s, %j is refused with its cause', (fen, text, cause) => {
  expect(read(fen, text)).toMatch(cause);
});

const OPEN_GAME = 'rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq';
const QUEEN_OR_PAWN = '6k1/7p/8/8/8/8/2PPQ1P1/2BK1N2 w';
const KING_OR_ROOK = '4k3/8/8/8/8/8/7R/4K3 w';

test.each([
  ['auto', 'es-419', OPEN_GAME, 'Cc3', /^Nc3$/],
  ['auto', 'es-ES', OPEN_GAME, 'caballo a f3', /^Nf3$/],
  ['auto', 'de', OPEN_GAME, 'Nf3', /^Nf3$/],
  ['auto', 'de', OPEN_GAME, 'laufer nach c4', /^Bc4$/],
  ['auto', 'de', '8/4k3/8/4p2Q/3P4/8/8/4K3 w', 'Dxe5+', /^Qxe5\+$/],
  ['auto', 'de', '8/4k3/8/4p2Q/3P4/8/8/4K3 w', 'dxe5', /^dxe5$/],
  ['auto', 'de', PROMOTION, 'a8=T', /^a8=R$/],
  ['auto', 'de', CASTLING, 'lange Rochade', /^O-O-O$/],
  ['auto', 'nl', OPEN_GAME, 'Pf3', /^Nf3$/],
  ['auto', 'nl', OPEN_GAME, 'Pd4', /No knight of yours/],
  ['auto', 'nl', OPEN_GAME, 'pawn d4', /^d4$/],
  ['auto', 'es-ES', QUEEN_OR_PAWN, 'de cuatro', /^d4$/],
  ['auto', 'es-ES', QUEEN_OR_PAWN, 'De cinco', /one square ahead, or two/],
  ['auto', 'es-ES', QUEEN_OR_PAWN, 'la dama de tres', /^Qd3$/],
  ['auto', 'fr', QUEEN_OR_PAWN, 'ce trois', /^c3$/],
  ['auto', 'de', QUEEN_OR_PAWN, 'De 4', /`Qe4` .* or `d4`/],
  ['auto', 'de', QUEEN_OR_PAWN, 'De4', /^Qe4$/],
  ['auto', 'de', OPEN_GAME, 'mit dem Springer nach f3', /^Nf3$/],
  ['auto', 'de', '8/4k3/8/4p2Q/3P4/8/8/4K3 w', 'Dxe', /not a move/],
  ['auto', 'ru', OPEN_GAME, 'Kf3', /^Nf3$/],
  ['auto', 'ru', OPEN_GAME, 'Кф3', /^Nf3$/],
  ['auto', 'ru', OPEN_GAME, 'д4', /^d4$/],
  ['auto', 'pl', OPEN_GAME, 'Hh5', /^Qh5$/],
  ['auto', 'ru', OPEN_GAME, 'Кре2', /^Ke2$/],
  ['auto', 'ru', OPEN_GAME, 'Ке2', /^Ne2$/],
  ['auto', 'ru', OPEN_GAME, 'Сс4', /^Bc4$/],
  ['auto', 'ru', OPEN_GAME, 'Ke2', /`Ke2` .* or `Ne2`/],
  ['auto', 'fr', KING_OR_ROOK, 'Re2', /`Ke2` \(king to e2\) or `Re2` \(rook to e2\)/],
  ['auto', 'fr', KING_OR_ROOK, 'Rd1', /^Kd1$/],
  ['auto', 'fr', '3rk3/8/8/8/8/8/7R/4K3 w', 'Rd2', /king would be in check there/],
  ['auto', 'ja', OPEN_GAME, 'Sf3', /German or Polish/],
  ['french', 'en-US', KING_OR_ROOK, 'Re2', /^Ke2$/],
  ['french', 'en-US', KING_OR_ROOK, 'Nf3', /no knight/],
  ['english', 'fr', KING_OR_ROOK, 'Re2', /^Re2\+$/],
  ['german', 'en-US', TWO_KNIGHTS, 'Se2', /`Sce2` .* or `Sge2`/],
  ['german', 'en-US', PAWN_OR_BISHOP, 'Bxc3', /^Bxc3$/],
])('with notation %s and Discord in %s, in %s, %j gives %s', (setting, locale, fen, text, expected) => {
  expect(read(fen, text, notationFor(setting, locale))).toMatch(expected);
});

test.each([
  ['r3k2r/8/8/8/8/8/8/R3K2R w Qkq', '', /set position/],
  [CASTLING, 'Kd1 Kf8 Ke1 Ke8', /your king has moved/],
  [CASTLING, 'Rh2 Kf8 Rh1 Ke8', /that rook has moved/],
  [CASTLING, 'Ra2 Rxh1+ Ke2 Kd8', /that rook has been taken/],
  ['4k3/8/8/8/8/8/8/R1K4R w KQ', 'O-O-O Ke7', /your king has moved/],
])('from %s after %j, the lost castling right has its true cause', (fen, moves, cause) => {
  const { position, positions } = played(moves, fen);
  const result = readTypedMove(position, 'O-O', { earlier: positions });
  expect(result.ok || refusalText(english, result.refusal)).toMatch(cause);
});

test.each([
  ['start', 'Cc3', 'Nc3'],
  ['start', 'Nxf3', 'Nf3'],
  ['start', 'knigt f3', 'Nf3'],
  ['start', 'e2e5', 'e4 e3'],
  ['start', 'roque', ''],
  ['start', 'hello', ''],
  ['start', '2f3', 'f3 Nf3'],
  ['start', 'f3 knight', 'Nf3 f3'],
  [PROMOTION, 'Na8', 'a8=N a8=Q a8=R'],
  [TWO_KNIGHTS, 'Ne2', 'Nce2 Nge2'],
  [ONE_KNIGHT_PINNED, 'Nce2', 'Ne2'],
  [PROMOTION, '1 0 0 0 к', 'a8=N a8=Q a8=R'],
])('in %s, for %j the likeliest moves are %s', (fen, text, expected) => {
  const offered = likelyMoves(at(fen), text, notationFor('auto'));
  expect(offered.map((move) => makeSan(at(fen), move)).join(' ')).toBe(expected);
});

test('every form that Rookery writes is read back as the same move', () => {
  for (let seed = 0; seed < SCALE; seed++) {
    for (const before of randomGame(seed, 160, chess960Position((518 + seed * 88) % 960)).positions) {
      const misread = before.legalMoves().flatMap((move) => {
        const indices = `${makeIndices(move)} ${move.promotion ?? ''}`;
        return [
          makeSan(before, move),
          makeCoordinates(move),
          indices,
          spokenMove(english, { before, move }),
        ].filter((text) => {
          const result = readTypedMove(before, text);
          return !result.ok || result.value !== move;
        });
      });
      expect(misread).toEqual([]);
    }
  }
});

test('UCI writes castling by variant, and reads both ways', () => {
  const position = at(CASTLING);
  const castling = parseUci(position, 'e1g1')!;
  expect([makeUci(position, castling, false), makeUci(position, castling, true)]).toEqual(['e1g1', 'e1h1']);
  expect(parseUci(position, 'e1h1')).toEqual(castling);
  expect([parseUci(position, 'e1e3'), parseUci(at(PROMOTION), 'a7a8')]).toEqual([undefined, undefined]);
});

test.each([
  ['n', 'Na3 Nc3 Nf3 Nh3'],
  ['6 4', 'e3 e4'],
  ['f3', 'f3 Nf3'],
  ['knight to f', 'Nf3'],
  ['zzz', ''],
])('%j suggests %s', (text, expected) => {
  expect(
    suggestMoves(at('start'), text)
      .map((move) => makeSan(at('start'), move))
      .join(' '),
  ).toBe(expected);
});
