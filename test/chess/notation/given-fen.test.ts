import { expect, test } from 'vitest';
import { randomGame } from '../../../sandbox/random-games.js';
import { makeFen } from '../../../src/chess/notation/fen.js';
import { readGivenFen } from '../../../src/chess/notation/given-fen.js';
import { CHESS960_COUNT, chess960Position, type Variant, variantOf } from '../../../src/chess/variant.js';
import { chooseStart } from '../../../src/game/start-position.js';
import { unwrap } from '../../../src/support/result.js';
import { castlingNoteText } from '../../../src/text/castling-note.js';
import { english } from '../../../src/text/english.js';
import { refusalText } from '../../../src/text/refusal.js';

const EPD = 'r3k3/8/8/8/8/8/4P3/4K2R b Kq -';

function read(text: string, variant?: Variant) {
  const { position, castlingNote } = unwrap(readGivenFen(text, variant));
  return { fen: makeFen(position), note: castlingNote ? castlingNoteText(english, castlingNote) : '' };
}

test.each([
  [`${EPD} 3 9;`, '3 9'],
  [`${EPD};`, '0 1'],
  [`${EPD} 3 9.`, '3 9'],
  [`${EPD} bm Ra1+; id "Set.001";`, '0 1'],
  [`${EPD} bm Ra1+`, '0 1'],
  [`${EPD} 3 9 bm Ra1+;`, '3 9'],
  [`${EPD} hmvc 12; c0 "not; fmvn 7; this"; fmvn 40;`, '12 40'],
  [`${EPD} c0 "${'analysis '.repeat(100)}"; fmvn 40;`, '0 40'],
  [`${EPD} 3 9 ;D1 16 ;D2 250`, '3 9'],
  [`FEN: ${EPD} 3 9`, '3 9'],
  [`**FEN:** \`${EPD} 3 9\``, '3 9'],
  [`||${EPD} 3 9||`, '3 9'],
  [`position fen ${EPD} 3 9`, '3 9'],
  [`[SetUp "1"] [FEN "${EPD} 3 9"]`, '3 9'],
  [`[FEN “${EPD} 3 9;”]`, '3 9'],
  [`${EPD} 3 9`.replaceAll(' ', '_'), '3 9'],
])('reads %s', (text, counters) => {
  expect(read(text)).toEqual({ fen: `${EPD} ${counters}`, note: '' });
});

test.each([
  [`${EPD} 0 1 moves a8a1`, /extra field.*`moves`/],
  [`${EPD} hmvc many;`, /halfmove clock/],
  ['k7/8/8/8/8/8/8/K7 w Z -', /castling field/],
  ['8/'.repeat(5000), /too long/],
  ['', /8 ranks/],
])('refuses with its fault: %#', (text, fault) => {
  const given = readGivenFen(text);
  expect(given.ok ? 'accepted' : refusalText(english, given.refusal)).toMatch(fault);
});

test.each([
  ['no rooks', '4k3', '4K3', 'KQkq', '-', /White on both sides and Black on both sides\.$/],
  ['a castled king', 'r3k2r', 'R4RK1', 'KQkq', 'kq', /: White on both sides\.$/],
  ['two castled kings', 'r4rk1', 'R4RK1', 'KQkq', '-', /dropped/],
  ['a moved rook', 'r3k2r', '1R2K2R', 'KQkq', 'Kkq', /: White queenside\.$/],
  ['rooks that moved alike', '1r2k2r', '1R2K2R', 'KQkq', 'Kk', /White queenside and Black queenside/],
  ['kings that moved alike', 'r4k1r', 'R4K1R', 'KQkq', '-', /dropped/],
  ['a king in the corner', '4k3', 'R6K', 'Q', '-', /White queenside/],
  ['a file with no rook', '1rk3r1', '1RK5', 'GBgb', 'Qkq', /: White kingside\.$/],
  ['files for letters', '1r2k2r', '1R2K2R', 'HBhb', 'KQkq', /^$/],
  ['shuffled pieces', 'br2k2r', 'BR2K2R', 'KQkq', 'KQkq', /^$/],
  ['a shuffled king and rooks', '1rk3r1', '1RK3R1', 'KQkq', 'KQkq', /only Chess960/],
])('castling rights with %s', (_what, black, white, given, kept, note) => {
  const fen = (field: string) => `${black}/pppppppp/8/8/8/8/PPPPPPPP/${white} w ${field} - 0 1`;
  expect(read(fen(given))).toEqual({ fen: fen(kept), note: expect.stringMatching(note) });
});

test('the variant that is asked for settles a doubt', () => {
  const fen = '4k3/8/8/8/8/8/8/R5K1 w Q - 0 1';
  expect(read(fen, 'chess960')).toEqual({ fen, note: '' });
  expect(unwrap(chooseStart({ fen, variant: 'standard' }, () => 0))).toMatchObject({
    variant: 'standard',
    castlingNote: { code: 'rights-dropped', rights: [{ color: 'white', side: 'queenside' }] },
  });
});

test('every Chess960 start keeps its rights, though nothing names the variant', () => {
  const starts = Array.from({ length: CHESS960_COUNT }, (_, number) => makeFen(chess960Position(number)));
  expect(starts.filter((fen) => read(fen).fen !== fen)).toEqual([]);
});

test('what Rookery writes of a Chess960 game is read back', () => {
  for (let seed = 0; seed < 40; seed++) {
    const fens = randomGame(seed, 40, chess960Position(seed * 24)).positions.map(makeFen);
    expect(fens.map((fen) => read(fen).fen)).toEqual(fens);
    expect(fens.map((fen) => read(fen, 'chess960'))).toEqual(fens.map((fen) => ({ fen, note: '' })));
  }
});

test('`KQkq` left on a standard position does not make it Chess960', () => {
  for (let seed = 0; seed < 30; seed++) {
    const stale = randomGame(seed, 80).positions.map((position) =>
      makeFen(position).replace(/ ([wb]) \S+/, ' $1 KQkq'),
    );
    expect(stale.filter((fen) => variantOf(unwrap(readGivenFen(fen)).position) !== 'standard')).toEqual([]);
  }
});

test.each([
  'https://lichess.org/analysis/standard/4k3/8/8/8/8/8/4P3/4K3_b_-_-_0_1?color=black',
  '<https://example.org/analysis?fen=4k3%2F8%2F8%2F8%2F8%2F8%2F4P3%2F4K3+b+-+-+0+1&flip=1>',
])('the FEN in the link %s is read', (link) => {
  const read = readGivenFen(link);
  expect(read.ok && makeFen(read.value.position)).toBe('4k3/8/8/8/8/8/4P3/4K3 b - - 0 1');
});
