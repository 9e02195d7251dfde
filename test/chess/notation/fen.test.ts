import { expect, test } from 'vitest';
import { makeFen, parseFen } from '../../../src/chess/notation/fen.js';
import { english } from '../../../src/text/english.js';
import { refusalText } from '../../../src/text/refusal.js';
import { at, START } from '../../helpers/chess.js';

test.each([
  [START, START],
  ['rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w HAha -', START],
  [`  \`${START.replaceAll(' ', '\u00a0')}\`\n`, START],
  [START.replaceAll(' ', '_'), START],
  ['k7/8/8/8/8/8/8/K6R', 'k7/8/8/8/8/8/8/K6R w - - 0 1'],
  ['k7/8/8/8/8/8/8/K6R b – – 3 0', 'k7/8/8/8/8/8/8/K6R b - - 3 1'],
  ['k7/8/8/8/8/8/8/1K3R1R w F - 0 1', 'k7/8/8/8/8/8/8/1K3R1R w F - 0 1'],
  ['k7/8/8/8/8/8/8/1K3R1R w H - 0 1', 'k7/8/8/8/8/8/8/1K3R1R w K - 0 1'],
  ['k7/8/8/8/4P3/8/8/K7 b - e3 0 1', 'k7/8/8/8/4P3/8/8/K7 b - - 0 1'],
])('reads %j', (text, expected) => {
  expect(makeFen(at(text))).toBe(expected);
});

test.each([
  ['chess', /8 ranks/],
  ['k7/8/8/8/8/8/8/K8 w', /Rank 1 .* 9 squares/],
  ['k7/8/8/8/8/8/8/K6X w', /`X`.* not a piece/],
  ['k7/8/8/8/8/8/8/K7 x', /side to move/],
  ['k7/8/8/8/8/8/8/K7 w Z', /castling/],
  ['k7/8/8/8/8/8/8/K7 w - - -1 1', /halfmove/],
  ['k7/8/8/8/8/8/8/K7 w - - 0 1 more', /extra/],
  ['8/8/8/8/8/8/8/K7 w', /Black has 0 kings/],
  ['k7/8/8/8/8/8/8/KK6 w', /White has 2 kings/],
  ['k6P/8/8/8/8/8/8/K7 w', /pawn on h8/],
  ['4k3/8/8/8/8/8/8/4K3 w K', /castling right/],
  ['4k3/8/8/8/8/8/4K3/7R w K', /castling right/],
  ['k7/8/8/8/8/8/8/K7 w - e6', /e6 for en passant/],
  ['4k3/8/8/8/8/8/8/4RK2 w', /Black is in check, but/],
  ['k7/8/8/8/8/8/8/r3K2r w', /no single move/],
  ['8/'.repeat(500), /too long/],
])('refuses %s with its fault', (text, fault) => {
  const parsed = parseFen(text);
  expect(parsed.ok ? 'accepted' : refusalText(english, parsed.refusal)).toMatch(fault);
});
