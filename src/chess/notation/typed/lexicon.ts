import type { Color } from '../../color.js';
import type { CastlingSide } from '../../pieces/king.js';
import type { Role } from '../../role.js';
import type { Language } from '../language.js';
import { type Keyword, MISHEARD_RANKS, VOCABULARIES, type Vocabulary } from './vocabulary.js';

/** What a word, a letter or a sign can stand for. */
export type Meaning =
  | { readonly kind: 'piece' | 'piece-letter'; readonly role: Role }
  | { readonly kind: 'color'; readonly color: Color }
  | { readonly kind: 'side'; readonly side: CastlingSide }
  | { readonly kind: 'file'; readonly column: number }
  /** A `number` is a whole run of digits or a word, and a `digit` one character of a run. */
  | { readonly kind: 'number' | 'digit' | 'misheard-rank'; readonly value: number }
  | { readonly kind: Keyword | 'colon' | 'oh' };

export interface Word {
  /** Folded. */
  readonly spelling: string;
  readonly meaning: Meaning;
}

/** In lower case and without accents, at the same length, so that offsets hold in both texts. */
export function folded(text: string): string {
  if (/^[ -~]*$/.test(text)) return text.toLowerCase();
  return text.replace(/[A-Z]|[^ -~]/g, (letter) =>
    letter.toLowerCase().normalize('NFD').charAt(0).replace('ł', 'l').replace('’', "'"),
  );
}

const lexicons = new Map<Language, Map<string, Word[]>>();

/** The words of a language, and of English, that begin with this folded letter. */
export function wordsBeginning(language: Language, letter: string): readonly Word[] {
  return lexiconFor(language).get(letter) ?? [];
}

/** Also as one word of a phrase, such as "passant". */
export function isKnownWord(language: Language, word: string): boolean {
  const words = [...lexiconFor(language).values()].flat();
  return words.some(({ spelling }) => spelling.split(/[ '-]/).includes(folded(word)));
}

function lexiconFor(language: Language): Map<string, Word[]> {
  const lexicon = lexicons.get(language) ?? buildLexicon(language);
  lexicons.set(language, lexicon);
  return lexicon;
}

function buildLexicon(language: Language): Map<string, Word[]> {
  const words = [
    ...[...new Set([VOCABULARIES.english, VOCABULARIES[language]])].flatMap(wordsOf),
    ...entriesOf(MISHEARD_RANKS).flatMap(([text, value]) => spelt(text, { kind: 'misheard-rank', value })),
  ];
  const lexicon = new Map<string, Word[]>();
  for (const word of words) {
    const initial = word.spelling.charAt(0);
    lexicon.set(initial, [...(lexicon.get(initial) ?? []), word]);
  }
  return lexicon;
}

function wordsOf({ pieces, colors, sides, keywords, numbers, files }: Vocabulary): Word[] {
  return [
    ...entriesOf(pieces).map(([role, text]) => spelt(text, { kind: 'piece', role })),
    ...entriesOf(colors).map(([color, text]) => spelt(text, { kind: 'color', color })),
    ...entriesOf(sides).map(([side, text]) => spelt(text, { kind: 'side', side })),
    ...entriesOf(keywords).map(([kind, text]) => spelt(text, { kind })),
    ...numbers.map((text, value) => spelt(text, { kind: 'number', value })),
    // A single letter is cut as a letter, whose case counts.
    ...files.map((text, column) =>
      spelt(text, { kind: 'file', column }).filter(({ spelling }) => spelling.length > 1),
    ),
  ].flat();
}

function spelt(spellings: string, meaning: Meaning): Word[] {
  return spellings.split(',').map((spelling) => ({ spelling: folded(spelling), meaning }));
}

function entriesOf<Key extends string, Value>(record: Partial<Record<Key, Value>>): [Key, Value][] {
  return Object.entries(record) as [Key, Value][];
}
