import { expect, test } from 'vitest';
import { randomGame, seeded } from '../../../sandbox/random-games.js';
import type { Ply } from '../../../src/chess/history.js';
import { makeFen } from '../../../src/chess/notation/fen.js';
import { ENGLISH } from '../../../src/chess/notation/language.js';
import { makeCoordinates } from '../../../src/chess/notation/uci.js';
import { english } from '../../../src/text/english.js';
import { spokenMove } from '../../../src/text/spoken-move.js';
import { at, readLine } from '../../helpers/chess.js';
import { BUSY, spellingsOf, textOf } from '../../helpers/spellings.js';

const GAMES = Number(process.env.PROPERTY_SCALE ?? 1) * 2;

/** Runs of three moves, most of them from a capture or a promotion, each in a spelling of its own. */
function* typedRuns(seed: number) {
  const pick = seeded(seed);
  const spelt = (ply: Ply) => {
    const texts = [spokenMove(english, ply), ...spellingsOf(ply.before, ply.move, 'english').map(textOf)];
    return texts[pick(texts.length)]!;
  };
  for (let game = 0; game < GAMES; game++) {
    const plies = randomGame(seed * 1000 + game, 150, at(game % 2 ? BUSY : 'start')).plies();
    for (const [index, { before, move }] of plies.entries()) {
      if (!before.capturedBy(move) && !move.promotion && pick(8) > 0) continue;
      const run = plies.slice(index, index + 3);
      yield { before, texts: run.map(spelt), moves: run.map((ply) => makeCoordinates(ply.move)) };
    }
  }
}

test.each(
  [', ', ',', '; ', ';', ' / ', '/', ' then ', ', and then '].map((one, seed) => [one, seed] as const),
)('%j ends a move, and nothing is carried across it', (separator, seed) => {
  let lines = 0;
  for (const { before, texts, moves } of typedRuns(seed)) {
    const text = texts.join(separator);
    expect(readLine(before, text, ENGLISH), `${makeFen(before)}: ${text}`).toEqual(moves);
    lines++;
  }
  expect(lines).toBeGreaterThan(40);
});

test('with only spaces between its moves, a line is read rightly, or up to a word that is asked about', () => {
  let [lines, asked] = [0, 0];
  for (const { before, texts, moves } of [10, 11, 12].flatMap((seed) => [...typedRuns(seed)])) {
    const read = readLine(before, texts.join(' '), ENGLISH);
    const isAsked = ['either-move', 'ambiguous'].includes(read.at(-1)!);
    const expected = isAsked ? [...moves.slice(0, read.length - 1), read.at(-1)] : moves;
    expect(read, `${makeFen(before)}: ${texts.join(' ')}`).toEqual(expected);
    lines++;
    if (isAsked) asked++;
  }
  expect(asked / lines).toBeLessThan(0.05);
});

const PROMOTER = '6nk/4P3/8/8/8/8/8/K7 w - - 0 40';

test.each([
  ['pawn to e8, knight to f6', ['e7e8q', 'pinned']],
  ['pawn to e8 knight to f6', ['either-move']],
  ['e8/N/Nf6', ['e7e8n', 'g8f6']],
  ['e8, promotes to knight, knight to f6', ['e7e8n', 'g8f6']],
  ['pawn, e8', ['not-a-move']],
  ['40. e8=N Nf6 41. Nxf6', ['e7e8n', 'g8f6', 'e8f6']],
  ['1. e8=N Nf6 2. Nxf6', ['e7e8n', 'g8f6', 'e8f6']],
  ['40. e8=N Nf6 42. Nxf6', ['e7e8n', 'g8f6', 'wrong-number']],
  ['1e8', ['wrong-number']],
])('as a solution, %j is %j', (text, expected) => {
  expect(readLine(at(PROMOTER), text, ENGLISH)).toEqual(expected);
});
