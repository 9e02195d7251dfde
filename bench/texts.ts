// Searches for the text that holds the event loop longest, for each reader of what members type.

import { isGeneratorObject } from 'node:util/types';
import { seeded } from '../sandbox/random-games.js';
import { parseFen } from '../src/chess/notation/fen.js';
import type { Notation } from '../src/chess/notation/language.js';
import { likelyMoves } from '../src/chess/notation/likely-moves.js';
import { suggestMoves } from '../src/chess/notation/suggest-moves.js';
import { MOVE_LENGTH_LIMIT } from '../src/chess/notation/typed/readings.js';
import { readTypedMove } from '../src/chess/notation/typed-move.js';
import { STANDARD_START } from '../src/chess/variant.js';
import { RULES } from '../src/chess/variants/index.js';
import { LINE_LENGTH_LIMIT, readTypedLine } from '../src/features/correspondence/typed-lines.js';
import { type Game, newGame } from '../src/game/game.js';
import { unwrap } from '../src/support/result.js';
import { describe } from '../src/text/describe.js';
import { english } from '../src/text/english.js';
import { type Finding, ms, times } from './measure.js';

/** Crazyhouse with every kind of piece in both pockets, which has about 280 legal moves. */
export const FULL_POCKETS = 'r3k1n1/8/8/8/8/8/8/R3K1N1[QRBBNPPPPPPPPqrbbnpppppppp] w - - 0 30';
const TRIES = Number(process.env.TEXT_TRIES ?? 1000);
const WORDS = [
  ...'Nf3 Nf6 Ng1 Ng8 N@e4 @d5 Ra2 e4 a8 b Q K R x = + ! : , / ; · . ... ( ) - 1. 0 6 4 O-O zzzz ё'.split(
    ' ',
  ),
  ...'knight queen takes to the white play promotes check and with then if drop castles ep конь'.split(' '),
  ...'legal,all moves,attackers of,my pieces,checks,page 2'.split(','),
];
const NOTATIONS: readonly Notation[] = [
  { language: 'english', isChosen: false },
  { language: 'russian', isChosen: true },
];

/** One that gives a generator is run in steps, and its longest counts. */
type Reader = (game: Game, text: string, notation: Notation) => unknown;

const READERS: Record<string, [limit: number, read: Reader]> = {
  'A move, with the likeliest if it is refused': [
    MOVE_LENGTH_LIMIT,
    ({ history: { position } }, text, notation) =>
      readTypedMove(position, text, { notation }).ok || likelyMoves(position, text, notation),
  ],
  Suggestions: [
    MOVE_LENGTH_LIMIT,
    ({ history }, text, notation) => suggestMoves(history.position, text, notation),
  ],
  'A question': [MOVE_LENGTH_LIMIT, ({ history }, text) => describe(english, history, text, false, 'white')],
  'A line, in its longest step': [
    LINE_LENGTH_LIMIT,
    (game, text, notation) => readTypedLine(game, 'white', text, notation),
  ],
};

/** The quickest of some tries, each in a position that has computed nothing yet. */
function costOf(read: Reader, text: string, notation: Notation, tries: number): number {
  const costs = Array.from({ length: tries }, () => {
    const game = newGame(
      {
        variant: 'crazyhouse',
        start: unwrap(parseFen(FULL_POCKETS, RULES.crazyhouse)),
        players: { white: { id: '1', name: 'White' }, black: { id: '2', name: 'Black' } },
        timeControl: { kind: 'none' },
      },
      0,
    );
    // The last text's readings are kept.
    readTypedMove(STANDARD_START, '?', { notation });
    let start = performance.now();
    let longest = 0;
    const work = read(game, text, notation);
    for (const _step of isGeneratorObject(work) ? work : []) {
      longest = Math.max(longest, performance.now() - start);
      start = performance.now();
    }
    return Math.max(longest, performance.now() - start);
  });
  return Math.min(...costs);
}

/** Climbs from short phrases that are said over and over, by changing a word at a time. */
function slowest(read: Reader, limit: number): { text: string; cost: number } {
  const pick = seeded(limit);
  const word = (): string => WORDS[pick(WORDS.length)]! + (pick(4) > 0 ? ' ' : '');
  let best = { words: [word()], text: '', cost: 0 };
  for (let tried = 0; tried < TRIES; tried++) {
    const phrase = Array.from({ length: 1 + pick(4) }, word);
    const words =
      tried < TRIES / 2
        ? [word(), ...Array.from({ length: 1 + pick(limit / 2) }, () => phrase).flat()].slice(0, limit)
        : best.words.toSpliced(pick(best.words.length), pick(3), ...phrase.slice(pick(2)));
    const text = words.join('').slice(0, limit);
    const notation = NOTATIONS[pick(NOTATIONS.length)]!;
    if (costOf(read, text, notation, 1) <= best.cost) continue;
    const cost = costOf(read, text, notation, 3);
    if (cost > best.cost) best = { words: words.slice(0, limit / 2), text, cost };
  }
  return best;
}

export function* slowestTexts(): Generator<Finding> {
  for (const [name, [limit, read]] of Object.entries(READERS)) {
    const { text, cost } = slowest(read, limit);
    const usual = costOf(READERS.Suggestions![1], '', NOTATIONS[0]!, 20);
    yield {
      work: `${name}: ${JSON.stringify(text.slice(0, 100))}`,
      rookery: ms(cost),
      baseline: `${ms(usual)} to list the legal moves`,
      ratio: times(cost / usual),
      target: 'at most 10 ms',
    };
  }
}
