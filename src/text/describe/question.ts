import type { Color } from '../../chess/color.js';
import type { History } from '../../chess/history.js';
import { plainText } from '../../chess/notation/plain-text.js';
import { MISHEARD_RANKS, VOCABULARIES } from '../../chess/notation/typed/vocabulary.js';
import { ROLES } from '../../chess/role.js';
import { fileName } from '../../chess/square.js';
import type { Reader } from '../reader.js';

export interface Scene {
  readonly reader: Reader;
  readonly history: History;
  readonly isOver: boolean;
  /** The asker's colour. An onlooker has none. */
  readonly side: Color | undefined;
}

/** The lines of an answer, if the whole of a plain question is of this kind. */
export type Answerer = (text: string, scene: Scene) => readonly string[] | undefined;

const { files, numbers, pieces } = VOCABULARIES.english;
const NUMBERS = [
  ...numbers,
  ...'nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen'.split(' '),
];
const TENS = 'twenty thirty forty fifty sixty seventy eighty ninety'.split(' ');
const ORDINALS = 'first second third fourth fifth sixth seventh eighth'.split(' ');

/** What dictation writes, and what it stands for. */
const SPELLINGS = new Map<string, string>([
  ['before', 'b4'],
  ...NUMBERS.map((word, value) => [word, String(value)] as const),
  ...ORDINALS.map((word, index) => [word, `${index + 1}th`] as const),
  ...files.flatMap((names, column) => names.split(',').map((name) => [name, fileName(column)] as const)),
  ...ROLES.flatMap((role) =>
    pieces[role].split(',').flatMap((name) => [[name, role] as const, [`${name}s`, `${role}s`] as const]),
  ),
]);
const SPOKEN_TENS = new RegExp(`\\b(${TENS.join('|')})(?: ([1-9]))?\\b`, 'g');
const SPOKEN_SQUARE = new RegExp(`\\b([a-h]) ([1-8]|${Object.keys(MISHEARD_RANKS).join('|')})\\b`, 'g');

/** A minus sign is kept, since `-1 4` is not the square `1 4`. */
const PUNCTUATION = /[\s,.;:!?()[\]"“”`*_/]|(?<=\S)-|-(?!\d)/g;
/** "Who" counts only before a verb: "who is white" asks for a player. */
const LEAD_IN =
  /^(?:(?:can|could) you )?(?:(?:show|tell|give|read)(?: me)? |list |describe )?(?:(?:what|which|where|who(?=s? (?:is )?(?:attack|defend|protect|guard|cover|control|threat)))s? )?(?:(?:is|are) )?/;

/** In lower case, with squares and numbers as they are written, and without the words that say nothing. */
export function plainQuestion(question: string): string {
  return plainText(question)
    .toLowerCase()
    .replace(/['’]s\b|(?<=s)['’]/g, '')
    .replace(/\b(moves (?:from )?\d+) ?- ?(?=\d)/, '$1 to ')
    .replace(PUNCTUATION, ' ')
    .split(' ')
    .filter((word) => !['', 'the', 'please'].includes(word))
    .map((word) => SPELLINGS.get(word) ?? word)
    .join(' ')
    .replace(SPOKEN_TENS, (_, tens: string, units = '0') => `${TENS.indexOf(tens) + 2}${units}`)
    .replace(SPOKEN_SQUARE, (_, file: string, rank: string) => `${file}${MISHEARD_RANKS[rank] ?? rank}`)
    .replace(LEAD_IN, '');
}

/** The groups of the first pattern that fits. */
export function firstMatch(text: string, patterns: readonly RegExp[]): (string | undefined)[] | undefined {
  return patterns.map((pattern) => pattern.exec(text)?.slice(1)).find(Boolean);
}
