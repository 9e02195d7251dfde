import { type PgnToken, REMARKS_LIMIT } from './pgn-tokens.js';
import { isAnnotation, mayBeMove, type Word, type WrittenNumber } from './pgn-words.js';

/** Of the words and remarks of one game, so that a file cannot fill the memory. */
export const MOVETEXT_LIMIT = 100_000;

/** One thing in a line, as it was written. */
export type Written =
  | { readonly kind: 'word'; readonly word: Word; readonly source: string }
  | { readonly kind: 'comment' | 'signs'; readonly text: string }
  | { readonly kind: 'nag'; readonly nag: number }
  | { readonly kind: 'variation'; readonly line: readonly Written[] };

interface OpenLine {
  readonly bracket: '(' | '[';
  readonly line: Written[];
  /** Where its text starts in `bracketed`. */
  readonly from: number;
}

const NAG = /^\$(\d+)$/;

/** All of a game's movetext that the reader of its main line passes over. Nothing is checked here. */
export class Movetext {
  main: Written[] = [];
  private size = 0;
  private remarksLength = 0;
  private readonly open: OpenLine[] = [];
  /** The text since the outermost bracket opened, in case a bracket holds a remark and no variation. */
  private bracketed: string[] = [];
  private latestSource = '';
  private number: WrittenNumber | undefined;

  get isTooLarge(): boolean {
    return this.size > MOVETEXT_LIMIT || this.remarksLength > REMARKS_LIMIT;
  }

  /** Each piece of the text but comments, before the token that it makes, if it makes one. */
  source(text: string): void {
    this.latestSource = text;
    this.keepSource(text);
    const nag = NAG.exec(text)?.[1];
    if (nag) this.add({ kind: 'nag', nag: Number(nag) });
    else if (/^\[[%#]/.test(text)) this.add({ kind: 'comment', text });
  }

  comment(text: string): void {
    this.keepSource(` ${text} `);
    this.add({ kind: 'comment', text });
  }

  /** A word that the reader has taken for the main line. */
  mainWord(word: Word): void {
    this.add({ kind: 'word', word, source: this.latestSource });
  }

  /** A token that the reader has no use for: one in a variation, a lone sign, or a remark in square brackets. */
  passedOver(token: PgnToken): void {
    const source = this.latestSource;
    if (token.kind === 'number') this.number = token.number;
    else if (token.kind !== 'word') this.add({ kind: 'comment', text: source.replace(/^\[|\]$/g, '') });
    else if (isAnnotation(token.word.text)) this.add({ kind: 'signs', text: token.word.text });
    else {
      this.add({ kind: 'word', word: { ...token.word, number: this.number, breaks: 0 }, source });
      this.number = undefined;
    }
  }

  openBracket(bracket: '(' | '['): void {
    if (this.open.length === 0) this.bracketed = [];
    this.open.push({ bracket, line: [], from: this.bracketed.length });
  }

  /** It closes any other bracket inside it too. */
  closeBracket(bracket: '(' | '['): void {
    const depth = this.open.findLastIndex((one) => one.bracket === bracket);
    while (depth >= 0 && this.open.length > depth) {
      const { line, from } = this.open.pop()!;
      const first = line.find((written) => written.kind === 'word')?.word;
      if (!first && line.length > 0) for (const written of line) this.add(written);
      else if (first && (first.number?.dots || mayBeMove(first.text))) this.add({ kind: 'variation', line });
      else this.add({ kind: 'comment', text: this.bracketed.slice(from, -1).join('') });
    }
    this.number = undefined;
  }

  /** The words so far were a title, and so were their signs. */
  dropWords(): void {
    this.main = this.main.filter(({ kind }) => kind === 'comment');
  }

  private keepSource(text: string): void {
    if (this.open.length > 0 && !this.isTooLarge && this.bracketed.length < 10 * MOVETEXT_LIMIT)
      this.bracketed.push(text);
  }

  private add(written: Written): void {
    this.size++;
    if (written.kind === 'comment') this.remarksLength += written.text.length;
    if (!this.isTooLarge) (this.open.at(-1)?.line ?? this.main).push(written);
  }
}
