import type { Result } from '../result.js';
import {
  type GameText,
  isNullMove,
  NESTING_LIMIT,
  type PgnFault,
  PLY_LIMIT,
  resolveGame,
} from './pgn-game.js';
import { type PgnToken, PgnTokenizer } from './pgn-tokens.js';
import type { PgnRecord } from './pgn-writer.js';

export interface PgnEntry {
  /** From 0. */
  readonly index: number;
  /** Known even where the game cannot be read. */
  readonly tags: Readonly<Record<string, string>>;
  readonly game: Result<PgnRecord, PgnFault>;
}

const MOST_TAGS = 200;
/** Evaluations and remarks that stand by themselves: `+-`, `±`, `!?`, `N`, `e.p.`. */
const GLYPH = /^(?:[^\p{L}\p{N}]+|N|TN|D|e\.?p\.?)$/u;
const LOOKS_LIKE_A_MOVE =
  /^(?:[KQRBNP♔-♟]?[a-h]?[1-8]?[-x:×]?[a-h]\d(?:=?[QRBN])?|[O0]\p{Pd}[O0](?:\p{Pd}[O0])?)[+#!?]*$/iu;

/**
 * Splits PGN, as people save and paste it, into games. It is fed a chunk at a time, and holds one game at most.
 * Comments and variations are passed over unchecked.
 */
export class PgnReader {
  private readonly tokenizer = new PgnTokenizer((token) => this.take(token));
  private finished: PgnEntry[] = [];
  private index = 0;
  private game: GameText = { tags: new Map(), words: [] };
  private depth = 0;
  /** The line began with prose, so it is a title until a game plainly starts in it. */
  private isInTitle = false;
  private beganInTitle = false;
  private isNumbered = false;
  private previous: PgnToken | undefined;

  /** Returns the games that this chunk completes. */
  push(chunk: string): PgnEntry[] {
    this.tokenizer.push(chunk);
    return this.finished.splice(0);
  }

  end(): PgnEntry[] {
    this.tokenizer.end();
    this.finishGame();
    return this.finished.splice(0);
  }

  private get hasBegun(): boolean {
    return this.game.tags.size > 0 || this.hasMovetext;
  }

  private get hasMovetext(): boolean {
    return this.game.words.length > 0 || this.game.fault !== undefined;
  }

  private take(token: PgnToken): void {
    if (token.kind === 'tag') this.takeTag(token.name, token.value);
    else if (this.hasBegun) this.takeInGame(token);
    else this.takeBetweenGames(token);
    this.previous = token;
  }

  private takeTag(name: string, value: string): void {
    // Moves quoted in a title, with the real game's tags below it.
    if (this.beganInTitle) this.reset();
    this.dropProse();
    const isNextHeader = name === 'Event' && this.game.tags.has(name);
    if (this.hasMovetext || isNextHeader) this.finishGame();
    this.isInTitle = false;
    if (this.game.tags.size < MOST_TAGS) this.game.tags.set(name, value);
  }

  private takeBetweenGames(token: PgnToken): void {
    if (token.kind === 'line' || token.kind === 'blank-line') this.isInTitle = false;
    if (token.kind !== 'word') return;
    const followsFirstNumber = this.previous?.kind === 'number' && this.previous.isFirst;
    const startsGame = followsFirstNumber
      ? /\d/.test(token.text) || isNullMove(token.text)
      : !this.isInTitle && LOOKS_LIKE_A_MOVE.test(token.text);
    if (startsGame) {
      this.beganInTitle = this.isInTitle;
      this.isNumbered = followsFirstNumber;
      this.game.words.push(token.text);
    }
    this.isInTitle = !startsGame;
  }

  private takeInGame(token: PgnToken): void {
    const { game } = this;
    switch (token.kind) {
      case 'open':
        if (++this.depth > NESTING_LIMIT) game.fault ??= 'too-deep';
        break;
      case 'close':
        if (this.depth === 0) game.fault ??= 'unopened-variation';
        else this.depth--;
        break;
      case 'unclosed-comment':
        game.fault ??= 'unclosed-comment';
        break;
      case 'result':
        if (this.depth > 0) break;
        game.result = token.text;
        this.finishGame();
        break;
      case 'number':
        if (token.isFirst) this.dropProse();
        this.isNumbered ||= token.isFirst;
        // Games with neither tags nor results are told apart by a blank line and a new "1.".
        if (token.isFirst && this.depth === 0 && this.hasMovetext && this.previous?.kind === 'blank-line')
          this.finishGame();
        break;
      case 'word':
        if (this.depth > 0 || game.fault || (GLYPH.test(token.text) && !isNullMove(token.text))) break;
        if (game.words.length < PLY_LIMIT) game.words.push(token.text);
        else game.fault = 'too-long';
        break;
      case 'line':
      case 'blank-line':
      case 'tag':
        break;
    }
  }

  /** Words among the tags, or between them and move 1, are remarks and not moves. */
  private dropProse(): void {
    const { words } = this.game;
    if (!this.isNumbered && !words.some((word) => LOOKS_LIKE_A_MOVE.test(word))) words.length = 0;
  }

  private finishGame(): void {
    const { game } = this;
    if (this.depth > 0) game.fault ??= 'unclosed-variation';
    if (this.hasBegun)
      this.finished.push({
        index: this.index++,
        tags: Object.fromEntries(game.tags),
        game: resolveGame(game),
      });
    this.reset();
  }

  private reset(): void {
    this.game = { tags: new Map(), words: [] };
    this.depth = 0;
    this.beganInTitle = false;
    this.isNumbered = false;
  }
}

const CHUNK = 16_384;

/** The games of a whole text, one at a time. */
export function* readPgn(text: string): Generator<PgnEntry> {
  const reader = new PgnReader();
  for (let start = 0; start < text.length; start += CHUNK)
    yield* reader.push(text.slice(start, start + CHUNK));
  yield* reader.end();
}
