import { expect, test } from 'vitest';
import { randomGame, seeded } from '../../../sandbox/random-games.js';
import { makeFen } from '../../../src/chess/notation/fen.js';
import { readGivenFen } from '../../../src/chess/notation/given-fen.js';
import { ENGLISH, LANGUAGES, localSan, notationFor } from '../../../src/chess/notation/language.js';
import { likelyMoves } from '../../../src/chess/notation/likely-moves.js';
import { readPgn } from '../../../src/chess/notation/pgn-reader.js';
import { makePgn } from '../../../src/chess/notation/pgn-writer.js';
import { makeSan } from '../../../src/chess/notation/san.js';
import { readTypedMove } from '../../../src/chess/notation/typed-move.js';
import { makeCoordinates } from '../../../src/chess/notation/uci.js';
import { squareName } from '../../../src/chess/square.js';
import { usualStart, type Variant } from '../../../src/chess/variant.js';
import { moveSuggestions } from '../../../src/discord/games/move-suggestions.js';
import { chooseStart } from '../../../src/game/start-position.js';
import { unwrap } from '../../../src/support/result.js';
import { english } from '../../../src/text/english.js';
import { refusalText } from '../../../src/text/refusal.js';
import { spokenMove } from '../../../src/text/spoken-move.js';
import { at, OTHER_RULES, read, START, sansOf } from '../../helpers/chess.js';

const POCKETS = 'crazyhouse 4k3/8/8/8/8/8/4P3/4K1N1/PNBq w';

test.each([
  [
    'N@f3',
    'N@f3|n@f3|N@F3|N @ f3|♘@f3|N@f3!?|knight@f3|drop a knight on f3|Drop knight f3|drop my knight at f3|knight drop f3|knight from my pocket to f3|drop N@f3|drop a night on foxtrot three|N＠f3',
  ],
  ['P@e4', 'P@e4|@e4|p@e4|drop pawn e4|drop a pawn on e4'],
  ['B@c4', 'B@c4|b@c4|bishop at c4|put a bishop on c4'],
  ['Nf3', 'Nf3|g1f3|knight to f3|7 6 5 5'],
  ['e4', 'e4|pawn to e4'],
])('%s is played by each of its spellings', (san, texts) => {
  for (const text of texts.split('|')) expect(read(POCKETS, text), text).toBe(san);
});

test.each([
  [POCKETS, 'knight at f3', /could be `Nf3` .* or `N@f3`/],
  [POCKETS, 'drop on f3', /could be `P@f3` .* `N@f3` .* or `B@f3`/],
  ['crazyhouse start', 'drop f3', /pocket is empty/],
  ['crazyhouse 4k3/8/8/8/8/8/8/4K3/N w', 'drop e1', /empty square/],
  [POCKETS, 'Bc4', /no bishop on the board/],
  [POCKETS, 'N*f3', /A drop is `N@f3`/],
  ['antichess 8/P7/8/8/8/8/7p/8 w', 'a8=P', /a knight or a king/],
  [POCKETS, 'c4c4', /no piece on c4/],
  [POCKETS, 'Q@d4', /no queen in your pocket: it holds 1 bishop, 1 knight and 1 pawn/],
  [POCKETS, 'K@d4', /no king in your pocket/],
  [POCKETS, 'N@e2', /empty square, and there is a pawn on e2/],
  [POCKETS, '@a8', /first or last rank/],
  [POCKETS, 'N@f9', /off the board/],
  [POCKETS, 'N@xf3', /not a move/],
  [POCKETS, 'black N@f3', /playing White/],
  ['crazyhouse 4r1k1/8/8/8/8/8/8/4K3/N w', 'N@d4', /does not block the check from the rook on e8/],
  ['crazyhouse start', 'N@f3', /it is empty/],
  ['start', 'drop a knight on f3', /only in Crazyhouse/],
  ['antichess 8/8/8/3p4/4P3/8/8/R3K2R w', 'e5', /^You must capture: pawn takes pawn on d5\.$/],
  ['antichess 1n6/P7/8/8/8/8/8/7R w', 'Rh2', /^You must capture: pawn takes knight on b8\.$/],
  ['antichess 4k3/8/8/8/8/8/8/R3K2R w', 'O-O', /cannot castle in this variant/],
  ['atomic 4k3/8/8/8/8/8/4p3/4K3 w', 'Kxe2', /king cannot capture/],
  ['atomic 4k3/8/8/8/8/8/R3p3/4K3 w', 'Rxe2', /blow up your own king on e1/],
  ['atomic 4kr2/8/8/8/8/8/8/4K2R w K', 'O-O', /f1 is attacked/],
  ['racingkings start', 'Nc3', /would give check/],
  ['horde start', 'Kf1', /no king/],
  ['kingofthehill 4k3/8/8/8/4K3/8/8/8 b', 'Ke7', /game is decided/],
  ['4k3/P7/8/8/8/8/8/4K3 w', 'a8=K', /promotes to a queen/],
])('in %s, %j is refused with its cause', (fen, text, cause) => {
  expect(read(fen, text)).toMatch(cause);
});

test('a piece that is only in the pocket is offered, and not dropped', () => {
  expect(likelyMoves(at(POCKETS), 'Bc4', ENGLISH).map(makeCoordinates)[0]).toBe('B@c4');
});

test('P is the knight to a Dutch reader, and is asked about where the language is only presumed', () => {
  expect(read(POCKETS, 'P@d4', notationFor('dutch'))).toBe('N@d4');
  expect(read(POCKETS, 'p@d4', notationFor('auto', 'nl'))).toMatch(/could be/);
  expect(localSan('1. P@e4 N@f6', notationFor('dutch'))).toBe('1. @e4 P@f6');
});

test.each(OTHER_RULES)('in $name, every way that a move is written reads back as that move', (rules) => {
  for (const [index, ply] of randomGame(3, 90, usualStart(rules)).plies().entries()) {
    const { before, move } = ply;
    const notation = notationFor(LANGUAGES[index % LANGUAGES.length]!);
    const san = localSan(makeSan(before, move), notation);
    const [suggested] = moveSuggestions(english, before, makeCoordinates(move), ENGLISH);
    for (const text of [makeCoordinates(move), spokenMove(english, ply), suggested!.name, suggested!.value])
      expect(readTypedMove(before, text), text).toEqual({ ok: true, value: move });
    expect(readTypedMove(before, san, { notation }), san).toEqual({ ok: true, value: move });
  }
});

test.each(OTHER_RULES)('in $name, any text gets a legal move or a cause', (rules) => {
  const pick = seeded(5);
  for (const position of randomGame(4, 120, usualStart(rules)).positions) {
    const [from, to, letter] = [squareName(pick(64)), squareName(pick(64)), 'KQRBNP'[pick(6)]];
    for (const text of [from + to, letter + to, `${letter}x${to}`, `${letter}@${to}`, 'O-O', 'takes']) {
      const move = readTypedMove(position, text);
      expect(
        move.ok ? position.isLegal(move.value) : refusalText(english, move.refusal).endsWith('.'),
        text,
      ).toBe(true);
    }
  }
});

function given(variant: string, text: string) {
  const parsed = readGivenFen(text, variant as Variant);
  return parsed.ok ? makeFen(parsed.value.position) : refusalText(english, parsed.refusal);
}

const HOUSE = '4k3/8/8/8/8/8/8/Q~3K3/PNq w - - 0 1';
const CHECKS = '4k3/8/8/8/8/8/8/R3K3 w Q - 3 9 +2+0';

test.each([
  ['crazyhouse', '4k3/8/8/8/8/8/8/Q~3K3[qNP] w - - 0 1', HOUSE],
  ['crazyhouse', '[FEN "4k3/8/8/8/8/8/8/Q~3K3[qNP] w - - 0 1"]', HOUSE],
  ['crazyhouse', 'https://lichess.org/analysis/crazyhouse/4k3/8/8/8/8/8/8/Q~3K3/PNq_w_-_-_0_1', HOUSE],
  ['crazyhouse', 'https://lichess.org/editor/4k3/8/8/8/8/8/8/Q~3K3%5BPNq%5D_w_-_-_0_1', HOUSE],
  ['crazyhouse', '4k3/8/8/8/8/8/8/4K2Q~', '4k3/8/8/8/8/8/8/4K2Q~/ w - - 0 1'],
  ['crazyhouse', '4k3/8/8/8/8/8/8/4K3[-] w', '4k3/8/8/8/8/8/8/4K3/ w - - 0 1'],
  ['threecheck', '4k3/8/8/8/8/8/8/R3K3 w Q - 1+3 3 9', CHECKS],
  ['threecheck', 'https://lichess.org/analysis/threeCheck/4k3/8/8/8/8/8/8/R3K3_w_Q_-_3_9_+2+0', CHECKS],
  ['threecheck', '4k3/8/8/8/8/8/8/R3K3 w +2+0', '4k3/8/8/8/8/8/8/R3K3 w - - 0 1 +2+0'],
  ['threecheck', '4k3/8/8/8/8/8/8/R3K3 w Q - 3 9', CHECKS.replace('+2', '+0')],
  ['antichess', 'r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1', 'r3k2r/8/8/8/8/8/8/R3K2R w - - 0 1'],
])('in %s, %s is read', (variant, text, fen) => {
  expect(given(variant, text)).toBe(fen);
});

test.each([
  [
    'kingofthehill',
    'https://lichess.org/analysis/atomic/4k3/8/8/8/8/8/8/Q3K3_w',
    /link is to a position of Atomic/,
  ],
  ['standard', HOUSE, /only Crazyhouse has/],
  ['atomic', '4k3/8/8/8/8/8/8/4K3[] w', /only Crazyhouse has/],
  ['standard', CHECKS, /only Three-check does/],
  ['crazyhouse', '4k3/8/8/8/8/8/8/4K3/K w', /`K` cannot be in a pocket/],
  ['crazyhouse', `4k3/8/8/8/8/8/8/4K3/${'P'.repeat(63)} w`, /more than 64 pieces/],
  ['crazyhouse', '4k3/8/8/8/8/8/P~7/4K3/ w', /a2 as promoted/],
  ['threecheck', CHECKS.replace('+2', '+4'), /from 0 to 3/],
  ['threecheck', CHECKS.replace('+2', '+3'), /White had already won/],
  ['atomic', '8/8/8/8/8/8/8/4K3 w', /Black has 0 kings/],
  ['atomic', '4k3/8/8/8/8/8/8/K3R3 w', /not Black's turn/],
  ['antichess', '8/8/8/8/8/8/8/4K3 w', /Black had already won/],
  ['antichess', '4k3/8/8/8/8/8/8/P7 w', /pawn on a1/],
  ['horde', '4k3/8/8/8/8/8/8/4K3 w', /White has none/],
  ['horde', 'p3k3/8/8/8/8/8/8/P7 w', /pawn on a8/],
  ['kingofthehill', '4k3/8/8/8/4K3/8/8/8 w', /White had already won/],
  ['racingkings', '8/8/8/8/8/8/P7/k6K w', /has no pawns/],
  ['racingkings', '8/8/8/8/8/8/8/kr5K w', /no move may give check/],
  ['racingkings', 'k7/8/8/8/8/8/8/7K b', /Black had already won/],
])('in %s, %s is refused with its cause', (variant, text, cause) => {
  expect(given(variant, text)).toMatch(cause);
});

test.each(OTHER_RULES)(
  '$name games go through PGN unchanged, from the start and from a position',
  (rules) => {
    for (let seed = 0; seed < 6; seed++) {
      const start = randomGame(seed, seed % 2 ? 9 : 0, usualStart(rules)).position;
      const history = randomGame(seed, 150, start);
      const [entry] = readPgn(makePgn({ tags: {}, variant: rules.name, history, result: '*' }));
      const game = unwrap(entry!.game);
      expect([game.variant, makeFen(game.history.position)]).toEqual([rules.name, makeFen(history.position)]);
    }
  },
);

test.each([
  ['[Variant "3-check"] 1. e4 *', 'threecheck e4'],
  ['[Variant "KING OF THE HILL"] 1. e4 *', 'kingofthehill e4'],
  ['[Variant "Atomic Chess"] 1. e4 *', 'atomic e4'],
  ['[Variant "Racing Kings"] 1. Kh3 *', 'racingkings Kh3'],
  [
    '[Variant "Crazyhouse"] 1.e4 d5 2.exd5 c6 3.@e6!? cxd5 4.a3 P@h3 1-0',
    'crazyhouse e4 d5 exd5 c6 P@e6 cxd5 a3 P@h3',
  ],
  [
    '[Variant "Crazyhouse"] 1. e4 Sf6 2. e5 Sc6 3. exf6 a6 4. S@d4 *',
    'crazyhouse e4 Nf6 e5 Nc6 exf6 a6 N@d4',
  ],
])('%s is read', (text, expected) => {
  const { variant, history } = unwrap([...readPgn(text)][0]!.game);
  expect([variant, ...sansOf(history)].join(' ')).toBe(expected);
});

test.each([
  ['https://lichess.org/analysis/kingOfTheHill/4k3/8/8/8/8/4K3/P7/8_w_-_-_0_9', 'kingofthehill'],
  ['<https://lichess.org/editor/4k3/8/8/8/8/4K3/P7/8_w_-_-_0_9?color=white&variant=antichess>', 'antichess'],
  ['https://lichess.org/analysis/standard/4k3/8/8/8/8/4K3/P7/8_w_-_-_0_9', 'standard'],
  ['https://lichess.org/analysis/4k3/8/8/8/8/4K3/P7/8_w_-_-_0_9', 'standard'],
])('%s starts a game of its own variant', (fen, variant) => {
  expect(unwrap(chooseStart({ fen }, () => 0)).variant).toBe(variant);
});

test('a text that may be a move or a drop is offered both', () => {
  expect(likelyMoves(at(POCKETS), 'N*f3', ENGLISH).map(makeCoordinates)).toEqual(['g1f3', 'N@f3']);
  expect(read(POCKETS, 'setze einen Läufer auf c4', notationFor('german'))).toBe('B@c4');
});

test('rights that a variant never has are dropped for that reason', () => {
  expect(unwrap(readGivenFen(START, 'antichess')).castlingNote).toEqual({ code: 'no-castling' });
});
