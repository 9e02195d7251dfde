import { GAP, RESULT, scanWord } from './pgn-scan-word.js';
import { type BareWord, DASH, MARKUP, mayBeMove, type WrittenNumber } from './pgn-words.js';
import { Scanner, sticky } from './scanner.js';

export interface TagToken {
  readonly kind: 'tag';
  readonly name: string;
  readonly value: string;
  /** Without quotes it may be a remark: `[Better is c5]`. */
  readonly isQuoted: boolean;
}

export type PgnToken =
  | TagToken
  | { readonly kind: 'word'; readonly word: BareWord }
  | { readonly kind: 'number'; readonly number: WrittenNumber }
  | { readonly kind: 'result' | 'fen'; readonly text: string }
  | { readonly kind: 'breaks'; readonly count: number }
  | { readonly kind: '(' | ')' | '[' | ']' | 'unclosed-comment' | 'folded-comment' };

/** Is told of what makes no token. */
export interface SourceListener {
  /** Each piece of the text but comments, before any token that it makes. */
  source(text: string): void;
  comment(text: string): void;
}

/** The characters in all of one game's comments. It is twice what a study holds. */
export const REMARKS_LIMIT = 1_000_000;

/** No token is longer, so one is never cut at the end of a chunk. */
const LOOKAHEAD = 2048;

// A file that mixes encodings has its byte-order marks and hard spaces garbled.
const SPACE = /[\s\p{Cf}\p{Cc}]+|ï»¿|Â\u00a0/uy;
const EXACT_TAG = /\[\s{0,20}(\w{1,40})\s{0,20}"((?:\\.|[^"\\\r\n]){0,500})"\s{0,20}\]/y;
// Real files leave quotes and backslashes unescaped, curl the quotes, or lose them.
const LOOSE_TAG = /\[\s{0,20}(\w{1,40})\s{0,20}["“”„](.{0,500}?)["“”]\s{0,20}\]/y;
const UNCLOSED_TAG = /\[ {0,20}(\w{1,40}) {1,20}["“”„]([^\]\r\n]{0,500}?)["“”]? {0,20}(?:\]|(?=[\r\n]))/y;
// One that lacks its bracket too must not swallow moves.
const UNQUOTED_TAG =
  /\[ {0,20}([a-z]\w{0,39}) {1,20}(?:([^[\]\r\n]{0,500}?)["“”]? {0,20}\]|((?:(?![a-h][1-8]|O-O)[^[\]\r\n]){0,500})(?=[\r\n]))/iy;
/** Most words of most files, which need no second look. */
const PLAIN_MOVE = /(?:[KQRBN][a-h]?x?[a-h][1-8]|(?:[a-h]x)?[a-h][2-7])[+#]?(?=\s)/y;
const RESULT_AHEAD = sticky(`${RESULT}(?![\\d/\\p{Pd}])`);
const WHOLE_RESULT = new RegExp(`^${RESULT}$`, 'u');
/** Any other star is emphasis, or the bullet of a list. */
const LONE_STAR = sticky(`\\*(?=(?:(?!\\*)${MARKUP}){0,6}(?:\\s|$))`);
const BULLET = sticky(`\\* ${GAP}(?=\\d{1,4}\\.)`);
/** Some programs count from 0 after a FEN that does. `0.35` is an evaluation. */
const NUMBER = sticky(
  `([1-9]\\d{0,4}|0(?=[.…](?!\\d)))(?:(?:[ \\t]|${MARKUP}){0,6}([.…](?:${GAP}[.…]){0,8})|(?=${MARKUP}{0,6}(?:[\\s)]|$)))`,
);
const NOISE = sticky(
  `\`\`\`(?:pgn|PGN|txt|text|chess)?|(?:(?!\`\`\`)${MARKUP}){1,20}|\\$\\d{1,3}|[.…,]{1,20}|[1-9]\\d?\\.\\d\\d?(?=\\s)`,
);
/** `⌓12. Nf3`, for "better is". */
const SIGN_BEFORE_NUMBER = /[⌓∆≤≥](?=\d)/y;
const COMMAND = /\[[%#][^\]\r\n]{0,200}\]/y;
/** `1. e4 e5; 2. Nf3`, where no comment is meant. */
const SEPARATOR = /; ?(?=\d{1,4}\.|\S{2,7};)/y;

const field = (source: string): string => `[ \\t\\u00a0_]{1,3}(?:${source})(?![\\p{L}\\p{N}])`;
const COUNTER = field('\\d{1,5}(?![.…]+[ \\t]*\\S)');
const OPERATION = ' (?:[a-z]{2,14}|c\\d(?= "))(?: (?:"[^"\\r\\n]{0,200}"|[^\\s;"]{1,12})){0,12};';
const FEN = sticky(
  `(?:FEN[:=])?(?=[\\w/]{0,80}[kK])(?:[a-zA-Z\\d]{1,9}/){6,8}[a-zA-Z\\d]{1,9}(?:${field('[wbWB]')}` +
    `(?:${field(`${DASH}|[KQA-Hkqa-h]{1,4}`)}(?:${field(`${DASH}|[a-h]\\d`)}(?:${COUNTER}){0,2}(?:${OPERATION}){0,8})?)?)?;?`,
);
const COMMENT_END = /\}|[\r\n](?=(?:> )?\[Event\s)/g;
/** After a line like a tag, this shows that the comment goes on: a new game's first brace would open one. */
const CLOSES_FIRST = /^[^{]*\}/;
const NUMBERED_MOVE = /\d\.+ ?\S{0,3}[a-h][1-8]/;
const LINE_END = /[\r\n]/g;

/** Cuts PGN into tokens, a chunk at a time. Comments and markup are passed over, so memory stays flat. */
export class PgnTokenizer {
  private readonly scanner = new Scanner();
  private within: 'comment' | 'line-comment' | 'escape' | undefined;
  /** The comment so far, if there is a listener. */
  private commentText = '';
  private isLineStart = true;
  private isAfterSpace = true;
  private isOneLine = true;
  /** Discord folds a paste onto one line, and then a `;` comment runs over all that follows. */
  private commentHidesMoves = false;

  constructor(
    private readonly emit: (token: PgnToken) => void,
    private readonly listener?: SourceListener,
  ) {}

  push(chunk: string): void {
    this.scanner.append(chunk);
    while (this.scanner.remaining > LOOKAHEAD) this.step(false);
  }

  end(): void {
    while (this.scanner.remaining > 0) this.step(true);
    if (this.within === 'comment') this.emit({ kind: 'unclosed-comment' });
    else if (this.within && this.commentHidesMoves) this.emit({ kind: 'folded-comment' });
    else if (this.within) this.endComment();
  }

  private step(isLast: boolean): void {
    if (this.within) return this.skipComment(isLast);
    const start = this.scanner.at;
    const space = this.scanner.match(SPACE)?.[0];
    if (space === undefined) {
      const token = this.nextToken();
      if (!this.within) this.listener?.source(this.scanner.text.slice(start, this.scanner.at));
      if (token) this.emit(token);
      this.isLineStart = false;
      this.isAfterSpace = false;
      return;
    }
    this.listener?.source(space);
    const count = space === ' ' ? 0 : (space.match(/\r*\n|\r/g)?.length ?? 0);
    this.isAfterSpace = true;
    this.isLineStart ||= count > 0;
    this.isOneLine &&= count === 0;
    if (count > 0) this.emit({ kind: 'breaks', count });
  }

  private nextToken(): PgnToken | undefined {
    const { scanner } = this;
    const symbol = scanner.text[scanner.at];
    if (symbol === ';' && !this.isAfterSpace && scanner.match(SEPARATOR)) return undefined;
    if (symbol === '{' || symbol === ';' || (symbol === '%' && this.isLineStart)) {
      this.within = symbol === '{' ? 'comment' : symbol === ';' ? 'line-comment' : 'escape';
      scanner.at++;
      return undefined;
    }
    if (symbol === '[') {
      if (scanner.match(COMMAND)) return undefined;
      const tag = this.tag();
      if (tag) return tag;
    }
    if (symbol === '(' || symbol === ')' || symbol === '[' || symbol === ']') {
      scanner.at++;
      return { kind: symbol };
    }
    if (symbol === '*') {
      if (this.isLineStart && scanner.match(BULLET)) return undefined;
      if (this.isAfterSpace && scanner.match(LONE_STAR)) return { kind: 'result', text: '*' };
    }
    return this.longToken();
  }

  private tag(): TagToken | undefined {
    const { scanner } = this;
    const start = scanner.at;
    const quoted = scanner.match(EXACT_TAG) ?? scanner.match(LOOSE_TAG) ?? scanner.match(UNCLOSED_TAG);
    const [, name, value, unclosedValue] = quoted ?? scanner.match(UNQUOTED_TAG) ?? [];
    if (name === undefined || (!quoted && mayBeMove(name))) {
      scanner.at = start;
      return undefined;
    }
    const unescaped = (value ?? unclosedValue ?? '').replace(/\\(["\\])/g, '$1').trim();
    return { kind: 'tag', name, value: unescaped, isQuoted: quoted !== undefined };
  }

  private longToken(): PgnToken | undefined {
    const { scanner } = this;
    const plain = scanner.match(PLAIN_MOVE) ?? scanner.match(SIGN_BEFORE_NUMBER);
    if (plain) return { kind: 'word', word: { text: plain[0] } };
    if (scanner.match(NOISE)) return undefined;
    const fen = scanner.match(FEN);
    if (fen) return { kind: 'fen', text: fen[0] };
    const result = scanner.match(RESULT_AHEAD);
    if (result) return { kind: 'result', text: result[0] };
    const [, digits, dots = ''] = scanner.match(NUMBER) ?? [];
    if (digits) {
      const count = dots === '.' ? 1 : dots.replaceAll('…', '...').replace(/[^.]/g, '').length;
      return { kind: 'number', number: { value: Number(digits), dots: count } };
    }
    const word = scanWord(scanner);
    return WHOLE_RESULT.test(word.text) ? { kind: 'result', text: word.text } : { kind: 'word', word };
  }

  private skipComment(isLast: boolean): void {
    const { scanner } = this;
    const closer = this.within === 'comment' ? COMMENT_END : LINE_END;
    closer.lastIndex = scanner.at;
    const found = closer.exec(scanner.text);
    if (!found) {
      if (closer === LINE_END && this.isOneLine)
        this.commentHidesMoves ||= NUMBERED_MOVE.test(scanner.text.slice(scanner.at));
      // The tail may hold the first half of the next game's opening tag.
      return this.passComment(scanner.text.length - (isLast ? 0 : 16));
    }
    const isClosed = found[0] === '}';
    this.passComment(found.index);
    if (this.within === 'comment' && !isClosed) {
      if (!isLast && scanner.remaining <= LOOKAHEAD) return;
      if (CLOSES_FIRST.test(scanner.text.slice(scanner.at, scanner.at + LOOKAHEAD)))
        return this.passComment(scanner.at + 1);
      // A comment that runs into the next game must not swallow it.
      this.emit({ kind: 'unclosed-comment' });
    }
    if (isClosed) scanner.at++;
    this.endComment();
  }

  private passComment(end: number): void {
    if (this.listener && this.commentText.length <= REMARKS_LIMIT)
      this.commentText += this.scanner.text.slice(this.scanner.at, end);
    this.scanner.at = end;
  }

  private endComment(): void {
    if (this.within !== 'escape') this.listener?.comment(this.commentText);
    this.commentText = '';
    this.within = undefined;
    this.commentHidesMoves = false;
    this.isAfterSpace = true;
  }
}
