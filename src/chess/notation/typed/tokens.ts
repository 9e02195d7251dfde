import { ROLES, type Role } from '../../role.js';
import { columnOfFile } from '../../square.js';
import { type Language, letterIn } from '../language.js';
import { folded, type Meaning, type Word, wordsBeginning } from './lexicon.js';
import { CYRILLIC_LOOKALIKES, LOOKALIKE_LETTERS, RUSSIAN_FILES } from './vocabulary.js';

export type Token = Meaning & {
  readonly text: string;
  /** The spaces and punctuation before it. */
  readonly gap: string;
  readonly end: number;
  /** Not as notation has it: a letter in the wrong case, or a letter for a pawn. */
  readonly isLoose: boolean;
};

type Found = readonly [meaning: Meaning, length: number, isLoose?: boolean];

const GAP = /[\s,;./_()[\]>→⇒➡-]*/y;
/** A dash is not among these: `O-O-` is unfinished. */
const CLOSING = /^[\s,;.)\]]*$/;
const REMARK = /\+\/?-|[+#!?†‡±∓⩲⩱∞=]/y;
const MINUS_SIGN = /(?:^|[\s(,[])-$/;
const WORD_CHARACTER = /[\p{L}\p{N}]/u;
const SIGNS: Readonly<Record<string, Meaning>> = {
  x: { kind: 'takes' },
  '×': { kind: 'takes' },
  '✕': { kind: 'takes' },
  ':': { kind: 'colon' },
  '=': { kind: 'promotes' },
  '@': { kind: 'drops' },
  o: { kind: 'oh' },
  0: { kind: 'oh' },
};

/** Every token that a text could hold at each place, in one language. The grammar chooses among them. */
export class MoveTokens {
  private readonly plain: string;
  private readonly known: (Token[] | undefined)[] = [];

  constructor(
    private readonly text: string,
    private readonly language: Language,
  ) {
    this.plain = folded(text);
  }

  isEnd(offset: number): boolean {
    return CLOSING.test(this.text.slice(offset));
  }

  after(offset: number): readonly Token[] {
    this.known[offset] ??= this.cut(offset);
    return this.known[offset];
  }

  private cut(offset: number): Token[] {
    const gap = matchAt(GAP, this.text, offset);
    const start = offset + gap.length;
    const words = this.words(start);
    const least = this.wholeWordLength(start, words);
    return [
      ...words,
      ...this.pieceLetters(start),
      ...this.fileLetter(start),
      ...this.numbers(start),
      ...this.signs(start),
    ]
      .filter(([, length]) => length >= least)
      .map(([meaning, length, isLoose = false]) => ({
        text: this.text.slice(start, start + length),
        gap,
        end: start + length,
        isLoose,
        ...meaning,
      }));
  }

  /** A known word is not cut up: "takes" is not "take S", nor is "de cuatro" the queen to e4. `Be 4` may be a bishop. */
  private wholeWordLength(start: number, words: readonly Found[]): number {
    const run = matchAt(/\p{L}*/uy, this.text, start);
    const whole = words.filter(([, length]) => length === run.length);
    const mayBeSan = /^\p{Lu}[a-h] (?!\p{L}{2})/u.test(this.text.slice(start));
    const isKept =
      run.length > 2 ? whole.length > 0 : !mayBeSan && whole.some(([{ kind }]) => kind === 'file');
    return isKept ? run.length : 0;
  }

  /** A file's name of two letters needs a space after it, or `Ce:g7` would be the c-pawn's capture. */
  private words(start: number): Found[] {
    const standsApart = (end: number): boolean =>
      !WORD_CHARACTER.test(this.plain.charAt(start - 1) + this.plain.charAt(end));
    return wordsBeginning(this.language, this.plain.charAt(start))
      .filter(({ spelling }) => this.plain.startsWith(spelling, start))
      .filter((word) => mayBeJoined(word) || standsApart(start + word.spelling.length))
      .filter(
        ({ spelling, meaning }) =>
          meaning.kind !== 'file' || spelling.length > 2 || this.text[start + 2] === ' ',
      )
      .map(({ spelling, meaning }) => [meaning, spelling.length]);
  }

  private pieceLetters(start: number): Found[] {
    const { language, text } = this;
    const letters: [string, Role][] = [
      ...ROLES.map((role): [string, Role] => [letterIn(language, role), role]),
      ...Object.entries(LOOKALIKE_LETTERS[language] ?? {}),
    ];
    // Dutch needs its P for the knight.
    if (letterIn(language, 'knight') !== 'P') letters.push(['P', 'pawn']);
    return letters
      .filter(
        ([letter]) =>
          letter && text.slice(start, start + letter.length).toLowerCase() === letter.toLowerCase(),
      )
      .map(([letter, role]) => [
        { kind: 'piece-letter', role },
        letter.length,
        role === 'pawn' || !text.startsWith(letter.charAt(0), start),
      ]);
  }

  /** A letter past h counts where a digit follows, so that it can be called off the board. */
  private fileLetter(start: number): Found[] {
    const letter = this.latinLetter(start);
    const isFile = /[a-h]/.test(letter) || (/[i-z]/.test(letter) && /\d/.test(this.text.charAt(start + 1)));
    const typed = this.text.charAt(start);
    return isFile ? [[{ kind: 'file', column: columnOfFile(letter) }, 1, typed !== typed.toLowerCase()]] : [];
  }

  private numbers(start: number): Found[] {
    const digits = matchAt(/\d*/y, this.text, start);
    if (!digits) return [];
    const sign = MINUS_SIGN.test(this.text.slice(0, start)) ? -1 : 1;
    const digit: Found = [{ kind: 'digit', value: sign * Number(digits.charAt(0)) }, 1];
    // Nobody writes a rank or a row as `02`, so that is two digits.
    const isNumber = !/\d/.test(this.text.charAt(start - 1)) && !/^0\d/.test(digits);
    return isNumber ? [digit, [{ kind: 'number', value: sign * Number(digits) }, digits.length]] : [digit];
  }

  private signs(start: number): Found[] {
    const found: Found[] = [];
    const sign = SIGNS[this.latinLetter(start)];
    if (sign) found.push([sign, 1]);
    const remark = matchAt(REMARK, this.text, start);
    if (remark) found.push([{ kind: 'remark' }, remark.length]);
    // A figurine's colour says nothing: a dark theme swaps the two.
    const figurine = '♔♕♖♗♘♙♚♛♜♝♞♟'.indexOf(this.text[start] ?? ' ');
    if (figurine >= 0) found.push([{ kind: 'piece', role: ROLES[figurine % ROLES.length]! }, 1]);
    return found;
  }

  private latinLetter(at: number): string {
    const letter = this.text.charAt(at).toLowerCase();
    return CYRILLIC_LOOKALIKES[letter] ?? ((this.language === 'russian' && RUSSIAN_FILES[letter]) || letter);
  }
}

/** Short words and numbers must stand apart, or `be5` would be "be 5", and "bone" would be b1. */
function mayBeJoined({ spelling, meaning: { kind } }: Word): boolean {
  if (kind === 'number' || kind === 'misheard-rank') return false;
  return spelling.length > 3 || kind === 'en-passant' || kind === 'remark';
}

function matchAt(pattern: RegExp, text: string, offset: number): string {
  pattern.lastIndex = offset;
  return pattern.exec(text)?.[0] ?? '';
}
