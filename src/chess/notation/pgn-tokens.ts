export type PgnToken =
  | { readonly kind: 'tag'; readonly name: string; readonly value: string }
  | { readonly kind: 'word' | 'result'; readonly text: string }
  | { readonly kind: 'number'; readonly isFirst: boolean }
  | { readonly kind: 'open' | 'close' | 'line' | 'blank-line' | 'unclosed-comment' };

/** No token is longer, so one is never cut at the end of a chunk. */
const LOOKAHEAD = 2048;

const DASH = '[\\p{Pd}−]';
const HALF = '(?:1/2|½|0[.,]5)';
const SPACE = /[\s\p{Cf}\p{Cc}]+/uy;
const EXACT_TAG = /\[\s{0,20}(\w{1,40})\s{0,20}"((?:\\.|[^"\\\r\n]){0,500})"\s{0,20}\]/y;
// Real files leave quotes and backslashes unescaped, curl the quotes, or lose them.
const LOOSE_TAG = /\[\s{0,20}(\w{1,40})\s{0,20}["“”„](.{0,500}?)["“”]\s{0,20}\]/y;
const BROKEN_TAG = /\[ {0,20}(\w{1,40}) {1,20}["“”„]?([^\]\r\n]{0,500}?)["“”]? {0,20}(?:\]|(?=[\r\n]))/y;
const RESULT = new RegExp(
  `(?:1 ?${DASH} ?0|0 ?${DASH} ?1|${HALF} ?${DASH} ?${HALF}|1:0|0:1|\\*)(?![\\d\\p{Pd}])`,
  'uy',
);
const NUMBER = /([1-9]\d{0,4})(?:[ \t]{0,3}([.…]+)|(?=\s))/y;
const NOISE = /```(?:pgn|txt|text|chess)?|`|\$\d{1,3}|\[[%#][^\]\r\n]{0,200}\]|[.…,]{1,20}/iy;
const WORD = /[^\s\p{Cc}{()[$;`,]{1,100}|./suy;
const COMMENT_END = /\}|[\r\n](?=\[Event\s)/g;
const LINE_END = /[\r\n]/g;

/** Cuts PGN into tokens, a chunk at a time. Comments are passed over, so memory stays flat. */
export class PgnTokenizer {
  private text = '';
  private at = 0;
  private within: 'comment' | 'line-comment' | undefined;
  private isLineStart = true;

  constructor(private readonly emit: (token: PgnToken) => void) {}

  push(chunk: string): void {
    this.text = this.text.slice(this.at) + chunk;
    this.at = 0;
    while (this.text.length - this.at > LOOKAHEAD) this.step(false);
  }

  end(): void {
    while (this.at < this.text.length) this.step(true);
    if (this.within === 'comment') this.emit({ kind: 'unclosed-comment' });
  }

  private step(isLast: boolean): void {
    if (this.within) return this.skipComment(isLast);
    const space = this.match(SPACE)?.[0];
    if (space !== undefined) {
      const breaks = space === ' ' ? 0 : (space.match(/\r*\n|\r/g)?.length ?? 0);
      this.isLineStart ||= breaks > 0;
      if (breaks > 0) this.emit({ kind: breaks > 1 ? 'blank-line' : 'line' });
      return;
    }

    const symbol = this.text[this.at];
    const isEscapeLine = symbol === '%' && this.isLineStart;
    this.isLineStart = false;
    if (symbol === '{' || symbol === ';' || isEscapeLine) {
      this.within = symbol === '{' ? 'comment' : 'line-comment';
      this.at++;
    } else if (symbol === '(' || symbol === ')') {
      this.at++;
      this.emit({ kind: symbol === '(' ? 'open' : 'close' });
    } else {
      const token = this.longToken(symbol === '[');
      if (token) this.emit(token);
    }
  }

  private longToken(isBracket: boolean): PgnToken | undefined {
    const tag = isBracket && (this.match(EXACT_TAG) ?? this.match(LOOSE_TAG) ?? this.match(BROKEN_TAG));
    if (tag)
      return { kind: 'tag', name: tag[1] ?? '', value: (tag[2] ?? '').replace(/\\(["\\])/g, '$1').trim() };
    const result = this.match(RESULT);
    if (result) return { kind: 'result', text: result[0] };
    const number = this.match(NUMBER);
    if (number) return { kind: 'number', isFirst: number[1] === '1' && number[2] === '.' };
    return this.match(NOISE) ? undefined : { kind: 'word', text: this.match(WORD)?.[0] ?? '' };
  }

  private skipComment(isLast: boolean): void {
    const closer = this.within === 'comment' ? COMMENT_END : LINE_END;
    closer.lastIndex = this.at;
    const found = closer.exec(this.text);
    if (!found) {
      // The tail may hold the first half of the next game's opening tag.
      this.at = this.text.length - (isLast ? 0 : 16);
      return;
    }
    const isClosed = found[0] === '}';
    // A comment that runs into the next game must not swallow it.
    if (this.within === 'comment' && !isClosed) this.emit({ kind: 'unclosed-comment' });
    this.at = found.index + (isClosed ? 1 : 0);
    this.within = undefined;
  }

  private match(pattern: RegExp): RegExpExecArray | undefined {
    pattern.lastIndex = this.at;
    const found = pattern.exec(this.text);
    if (found) this.at = pattern.lastIndex;
    return found ?? undefined;
  }
}
