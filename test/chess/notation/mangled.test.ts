import fc from 'fast-check';
import { expect, test } from 'vitest';
import { makeFen, parseFen } from '../../../src/chess/notation/fen.js';
import { readPgn } from '../../../src/chess/notation/pgn-reader.js';
import { suggestMoves } from '../../../src/chess/notation/suggest-moves.js';
import { readTypedMove } from '../../../src/chess/notation/typed-move.js';
import { perft } from '../../../src/chess/perft.js';
import { english } from '../../../src/text/english.js';
import { pgnFaultText } from '../../../src/text/pgn-fault.js';
import { refusalText } from '../../../src/text/refusal.js';
import { at, START } from '../../helpers/chess.js';
import { SCALE } from '../../helpers/scale.js';

const SEEDED = { seed: 20_261_225, numRuns: 600 * SCALE };
const CLEAR = /^[A-Z`](?!.*(?:undefined|NaN|\[object)).{10,300}$/s;
const FENS = [
  START,
  'r3k2r/pP1pqpb1/bn2pnp1/2pPN3/4P3/2N2Q1p/P1PBBPPP/R3K2R w KQkq c6 0 9',
  '1rk3r1/8/8/8/8/8/8/1RK3R1 b GBgb - 3 20',
];

const scraps = fc.oneof(
  fc.constantFrom(
    ...'abcdefgh12345678KQRBNPkqrnp0O-x=+#/ .{}()[]"\\;$%*\n'.split(''),
    'knight',
    'takes',
    '♘',
    '–',
    '',
  ),
  fc.string({ unit: 'binary', maxLength: 2 }),
);

/** One of the samples, with up to four pieces cut out or put in. */
const mangled = (samples: string[]) =>
  fc
    .tuple(
      fc.constantFrom(...samples),
      fc.array(fc.tuple(fc.nat(999), fc.nat(2), scraps), { minLength: 1, maxLength: 4 }),
    )
    .map(([sample, edits]) =>
      edits.reduce((text, [place, cut, scrap]) => {
        const index = place % (text.length + 1);
        return text.slice(0, index) + scrap + text.slice(index + cut);
      }, sample),
    );

test('a mangled move is a legal move or a clear refusal', () => {
  const moves = mangled([
    'e4',
    'Nxf7+',
    '6 4 4 4',
    'O-O-O',
    'bxa8=Q',
    'e1g1',
    'c8b8',
    'dxc6 e.p.',
    'knight takes g6',
    '1 1 0 0 n',
  ]);
  fc.assert(
    fc.property(fc.constantFrom(...FENS.map(at)), moves, (position, text) => {
      const result = readTypedMove(position, text);
      expect(
        result.ok ? position.isLegal(result.value) : CLEAR.test(refusalText(english, result.refusal)),
      ).toBe(true);
      expect(suggestMoves(position, text).every((move) => position.isLegal(move))).toBe(true);
    }),
    SEEDED,
  );
});

test('a mangled FEN is a playable position or a clear refusal', () => {
  fc.assert(
    fc.property(mangled(FENS), (text) => {
      const result = parseFen(text);
      const isSound = result.ok
        ? perft(result.value, 2) >= 0 && at(makeFen(result.value)).repeats(result.value)
        : CLEAR.test(refusalText(english, result.refusal));
      expect(isSound).toBe(true);
    }),
    SEEDED,
  );
});

test('mangled PGN gives legal games or clear errors', () => {
  const games = mangled([
    '[Event "x"]\n[White "a"]\n\n1. e4 {good} e5 (1... c5 2. Nf3 $1) 2. Nf3 Nc6 1-0\n\n[Event "y"]\n1. d4 d5 *',
    `[FEN "${FENS[1]}"]\n9. dxc6 O-O 10. bxa8=N ; note\nRxa8 1/2-1/2`,
  ]);
  fc.assert(
    fc.property(games, (text) => {
      for (const { index, game } of readPgn(text)) {
        const isSound = game.ok
          ? game.value.history.plies().every(({ before, move }) => before.isLegal(move))
          : CLEAR.test(pgnFaultText(english, index, game.refusal));
        expect(isSound).toBe(true);
      }
    }),
    SEEDED,
  );
});
