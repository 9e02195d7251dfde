import { expect, test } from 'vitest';
import { randomGame, seeded } from '../../sandbox/random-games.js';
import type { Ply } from '../../src/chess/history.js';
import { LANGUAGES, localSan, type Notation } from '../../src/chess/notation/language.js';
import { makeSan, withoutCheckMark } from '../../src/chess/notation/san.js';
import { readTypedMove } from '../../src/chess/notation/typed-move.js';
import { makeCoordinates } from '../../src/chess/notation/uci.js';
import { chess960Position } from '../../src/chess/variant.js';
import { moveSuggestions } from '../../src/discord/games/move-suggestions.js';
import { english } from '../../src/text/english.js';
import { spokenMove, spokenWithoutCheck } from '../../src/text/spoken-move.js';
import { at, played, readLine } from '../helpers/chess.js';
import { SCALE } from '../helpers/scale.js';

const NOTATIONS: Notation[] = LANGUAGES.flatMap((language) =>
  [true, false].map((isChosen) => ({ language, isChosen })),
);
/** Two pawns can take on b8, which makes the longest wording that there is. */
const TWO_PROMOTERS = '1n5k/P1P3pp/8/8/8/8/8/K7 w';
const EN_PASSANT = '8/2k5/8/2PpP3/8/8/8/4K3 w - d6';

test.each([
  ['e4 e5 Bc4 Nc6 Bxf7', undefined, 'bishop takes pawn on f7, check'],
  ['e4 d5 exd5 Qxd5 Nc3 a6 Nxd5', undefined, 'knight takes queen on d5'],
  ['exd6', EN_PASSANT, 'pawn from e5 takes pawn on d6 en passant, check'],
  ['cxb8=Q', TWO_PROMOTERS, 'pawn from c7 takes knight on b8, promotes to queen, checkmate'],
  ['O-O', '4k3/8/8/8/8/8/8/4K2R w K', 'castles kingside'],
])('%s in %s ends with "%s"', (moves, fen, expected) => {
  expect(spokenMove(english, played(moves, fen).lastPly!)).toBe(expected);
});

function expectReadBack({ before, move }: Ply, notation: Notation) {
  const spoken = spokenMove(english, { before, move });
  const san = makeSan(before, move);
  const suggestion = moveSuggestions(english.with({ notation }), before, makeCoordinates(move)).find(
    ({ name }) => name.includes(` ${spoken} ·`),
  )!.name;
  const button = `${localSan(withoutCheckMark(san), notation)} · ${spokenWithoutCheck(english, { before, move })}`;
  expect(suggestion.length).toBeLessThanOrEqual(100);
  expect(button.length).toBeLessThanOrEqual(80);
  const older = spoken.replace(/takes \w+ on/, 'takes');
  for (const text of [spoken, older, suggestion, button]) {
    const context = `${text} (${notation.language})`;
    expect(readTypedMove(before, text, { notation }), context).toMatchObject({ ok: true, value: move });
    expect(readLine(before, text, notation), context).toEqual([makeCoordinates(move)]);
  }
}

test.each(NOTATIONS)('captures in words are read back by a reader of %j', (notation) => {
  const longest = [TWO_PROMOTERS, EN_PASSANT]
    .map(at)
    .flatMap((before) => before.legalMoves().map((move) => ({ before, move })));
  const random = randomGame(NOTATIONS.indexOf(notation), 120).plies();
  const captures = [...longest, ...random].filter(({ before, move }) => before.capturedBy(move));
  expect(captures.length).toBeGreaterThan(10);
  // Every third, and each reader begins at another.
  const isTried = (_: Ply, index: number) => SCALE > 1 || (index + NOTATIONS.indexOf(notation)) % 3 === 0;
  for (const ply of captures.filter(isTried)) expectReadBack(ply, notation);
});

test.each(NOTATIONS)('lines in words are read back by a reader of %j', (notation) => {
  const seed = 100 + NOTATIONS.indexOf(notation);
  const pick = seeded(seed);
  const plies = randomGame(seed, 200, chess960Position(pick(960))).plies();
  const starts = plies.flatMap(({ before, move }, index) =>
    before.capturedBy(move) || move.promotion ? index : [],
  );
  expect(starts.length).toBeGreaterThan(0);
  for (const start of starts.slice(0, 10 * SCALE)) {
    const line = plies.slice(start, start + 3);
    const text = line.map((ply) => spokenMove(english, ply)).join([' ', ', ', '; ', ' then '][pick(4)]);
    expect(readLine(line[0]!.before, text, notation), text).toEqual(
      line.map(({ move }) => makeCoordinates(move)),
    );
  }
});

test('a capture that names the wrong piece is not played', () => {
  expect(readTypedMove(played('e4 d5').position, 'pawn takes knight on d5').ok).toBe(false);
});

test('the piece after a promotion to its kind begins the next move', () => {
  const history = played('a8=N Nf6', '6nk/P4p2/8/8/8/8/8/K7 w');
  const text = history
    .plies()
    .map((ply) => spokenMove(english, ply))
    .join(', ');
  expect(readLine(history.start, text, NOTATIONS[0]!)).toEqual(['a7a8n', 'g8f6']);
});

test('a label whose promotion has been edited in one part is not played', () => {
  const label = 'cxb8=N · pawn from c7 takes knight on b8, promotes to rook · 1 2 0 1';
  expect(readTypedMove(at(TWO_PROMOTERS), label)).toMatchObject({ refusal: { code: 'ambiguous' } });
});
