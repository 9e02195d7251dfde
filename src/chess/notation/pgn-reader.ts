import type { Result } from '../../support/result.js';
import type { History } from '../history.js';
import { clocksIn } from './pgn-clocks.js';
import { resolveUnderDiagram } from './pgn-diagram.js';
import { DraftGame } from './pgn-draft.js';
import { type GameText, type PgnFault, type ReadGame, resolveGame } from './pgn-game.js';
import { Movetext } from './pgn-movetext.js';
import { type PgnToken, PgnTokenizer, type TagToken } from './pgn-tokens.js';
import { resolveTree, type TreeGame } from './pgn-tree.js';
import {
  type BareWord,
  isAnnotation,
  isPieceSign,
  looksLikeMove,
  mayBeMove,
  type Word,
  type WrittenNumber,
} from './pgn-words.js';

export interface PgnEntry {
  /** From 0. */
  readonly index: number;
  /** Known even where the game cannot be read. */
  readonly tags: Readonly<Record<string, string>>;
  readonly game: Result<ReadGame, PgnFault>;
}

export interface TreeEntry extends PgnEntry {
  /** It has more than its main line: a variation, a remark or a mark. */
  readonly isAnnotated: boolean;
  /** Known even where its FEN cannot be read. */
  readonly hasMoves: boolean;
  /** Checks the variations, which costs nothing until it is asked for. */
  readonly read: () => Result<TreeGame, PgnFault>;
  /** The seconds left after each ply, from `[%clk]`. */
  readonly clocks: () => number[];
}

const USUAL_TAG = /^(?:Event|Site|Date|Round|White|Black|Result|Variant|SetUp|FEN)$/i;
const MOST_DOUBTFUL_TAGS = 50;

/**
 * Splits PGN, as people save and paste it, into games. It is fed a chunk at a time, and holds only the game in hand and the one before.
 */
class GameSplitter<Entry> {
  private readonly tokenizer: PgnTokenizer;
  private finished: Entry[] = [];
  private index = 0;
  private game: DraftGame;
  private previousGame: History | undefined;
  /** A line of prose and moves above this game's tags: its title, or a short game of its own. */
  private title: DraftGame | undefined;
  /** These head the next game if one follows them, and are remarks if not. */
  private doubtfulTags: TagToken[] = [];
  /** The number, and the line breaks, that stand before the next word. */
  private number: WrittenNumber | undefined;
  private breaks = 1;
  /** The line has had prose, so between games it is a title until a game plainly starts in it. */
  private isInProse = false;
  /** Parentheses that opened before the game did. */
  private wrappers = 0;
  private previous: PgnToken | undefined;
  /** That of the game whose result has just been read, which owns a comment that follows in the same paragraph. */
  private justEnded: Movetext | undefined;

  constructor(
    private readonly keepsMovetext: boolean,
    private readonly entryOf: (entry: PgnEntry, draft: DraftGame) => Entry,
  ) {
    this.game = this.newGame();
    const listener = {
      source: (text: string) => this.game.movetext?.source(text),
      comment: (text: string) => (this.justEnded ?? this.game.movetext)?.comment(text),
    };
    this.tokenizer = new PgnTokenizer((token) => this.take(token), keepsMovetext ? listener : undefined);
  }

  /** Returns the games that this chunk completes. */
  push(chunk: string): Entry[] {
    this.tokenizer.push(chunk);
    return this.finished.splice(0, this.finished.length - (this.justEnded ? 1 : 0));
  }

  end(): Entry[] {
    this.tokenizer.end();
    this.finishGame('text');
    return this.finished.splice(0);
  }

  private newGame(): DraftGame {
    return new DraftGame(this.keepsMovetext ? new Movetext() : undefined);
  }

  private take(token: PgnToken): void {
    const { previous } = this;
    this.previous = token;
    if (token.kind !== 'breaks' || token.count > 1) this.justEnded = undefined;
    // With nothing open to close, `1)` is a move number.
    if (token.kind === ')' && previous?.kind === 'number' && !this.game.isInVariation && this.wrappers === 0)
      return this.takeNumber({ value: previous.number.value, dots: 1 });
    switch (token.kind) {
      case 'breaks':
        if (!this.number?.dots) this.breaks += token.count;
        this.isInProse = false;
        if (!this.game.hasBegun) this.wrappers = 0;
        return;
      case 'number':
        return this.takeNumber(token.number);
      case 'word':
        return this.takeWord(token.word);
      case 'tag':
        return this.takeTag(token);
      case 'fen':
        return this.takeDiagram(token.text);
      case 'result':
        return this.takeResult(token.text);
      case 'unclosed-comment':
      case 'folded-comment':
        if (this.game.hasBegun) this.game.fault ??= token.kind;
        return;
      case '(':
      case ')':
      case '[':
      case ']':
        return this.takeBracket(token.kind);
    }
  }

  private takeBracket(bracket: '(' | ')' | '[' | ']'): void {
    const { game } = this;
    if (bracket === '[') {
      // Before any move it wraps the game, or a title.
      if (game.hasMoves) game.open(bracket);
    } else if (bracket === ']') {
      game.close('[');
    } else if (bracket === '(') {
      if (game.hasBegun) game.open(bracket);
      else this.wrappers++;
    } else if (!game.close('(')) {
      if (this.wrappers > 0) this.wrappers--;
      else if (game.hasBegun) game.fault ??= 'unopened-variation';
    }
  }

  private takeNumber(number: WrittenNumber): void {
    if (this.game.isInVariation) return this.game.movetext?.passedOver({ kind: 'number', number });
    // What stands in a move's place is not passed over: `1. 5254`.
    if (number.dots === 0 && this.number?.dots && number.value > 1000)
      return this.takeWord({ text: String(number.value) });
    // Where moves are numbered with dots, a bare number is something else, such as a time.
    const first = this.game.words[0]?.number;
    const isMoveNumber =
      number.dots > 0 ||
      (!this.isInProse && !this.number?.dots && (!this.game.hasMoves || first?.dots === 0));
    if (isMoveNumber) this.number = number;
  }

  private takeWord(bare: BareWord): void {
    // Straight after a number there is no move to remark on, so this is a piece that has lost its square.
    const isStrayPiece = this.number?.dots && (isPieceSign(bare.text) || bare.text === '?');
    if (!isStrayPiece && (this.game.isInVariation || isAnnotation(bare.text)))
      return this.game.movetext?.passedOver({ kind: 'word', word: bare });
    const word: Word = {
      text: bare.text,
      sign: bare.sign,
      isStruckOut: bare.isStruckOut,
      number: this.number,
      breaks: this.breaks,
    };
    const isMove = mayBeMove(word.text);
    const isFirstMove = isMove && word.number?.value === 1 && word.number.dots < 2;

    if (isFirstMove && this.game.hasWords && !this.game.goesOnWith(word)) {
      if (this.game.isMostlyProse) this.game.dropWords();
      else this.finishGame(word.breaks > 0 ? 'game' : 'game-on-its-line');
    }
    if (this.game.hasBegun) {
      if (isMove) this.doubtfulTags = [];
      this.game.addWord(word);
    } else if (isFirstMove || (!this.isInProse && looksLikeMove(word.text))) {
      this.adoptDoubtfulTags();
      this.game.beganInTitle = this.isInProse;
      this.game.addWord(word);
    }
    this.isInProse = !isMove || !this.game.hasBegun;
    this.passPlace();
  }

  private takeResult(text: string): void {
    if (this.game.isInVariation) return this.game.movetext?.passedOver({ kind: 'result', text });
    if (this.game.hasBegun) {
      this.game.result = text;
      this.doubtfulTags = [];
      this.justEnded = this.game.movetext;
      this.finishGame('result');
    }
    this.passPlace();
  }

  private takeTag(tag: TagToken): void {
    if (this.isSurelyTag(tag)) {
      this.startHeader();
      if (tag.name === 'Event' && this.game.tags.has(tag.name)) this.finishGame('game');
      this.adoptDoubtfulTags();
      this.game.addTag(tag.name, tag.value);
    } else if (tag.isQuoted || !this.game.hasBegun || (this.breaks > 0 && USUAL_TAG.test(tag.name))) {
      if (this.doubtfulTags.length < MOST_DOUBTFUL_TAGS) this.doubtfulTags.push(tag);
    } else {
      return this.game.movetext?.passedOver(tag);
    }
    this.isInProse = false;
    this.passPlace();
  }

  private isSurelyTag({ name, value, isQuoted }: TagToken): boolean {
    const { hasBegun, hasMoves } = this.game;
    if (isQuoted) return !hasMoves || this.breaks > 0 || USUAL_TAG.test(name);
    const isFen = name.toUpperCase() === 'FEN' && value.includes('/');
    return isFen || (hasBegun && !hasMoves) || (hasMoves && this.breaks > 1 && USUAL_TAG.test(name));
  }

  private takeDiagram(fen: string): void {
    if (this.game.isInVariation) return this.game.movetext?.passedOver({ kind: 'fen', text: fen });
    if (this.game.hasMoves && !this.game.isMostlyProse)
      this.finishGame(this.breaks > 0 ? 'game' : 'game-on-its-line');
    this.game.dropWords();
    this.game.diagram = fen;
    this.passPlace();
  }

  /** Words above a tag are a title, remarks among the tags, or the game before. */
  private startHeader(): void {
    const { game } = this;
    const end = this.breaks > 0 ? 'game' : 'game-on-its-line';
    if (game.mayBeTitle) {
      game.finish(end);
      this.title = game;
      this.game = this.newGame();
    } else if (!game.hasMoves || (game.tags.size === 0 && game.isMostlyProse)) {
      game.dropWords();
    } else {
      this.finishGame(end);
    }
  }

  private adoptDoubtfulTags(): void {
    for (const { name, value } of this.doubtfulTags.splice(0)) this.game.addTag(name, value);
  }

  private passPlace(): void {
    this.number = undefined;
    this.breaks = 0;
  }

  private finishGame(end: GameText['end']): void {
    const draft = this.game;
    this.game = this.newGame();
    this.wrappers = 0;
    draft.finish(end);
    if (this.title && !this.title.quotes(draft)) this.emit(this.title);
    this.title = undefined;
    // A position by itself below a game only shows how that game went.
    const isOnlyDiagram = draft.tags.size === 0 && !draft.hasMoves && end !== 'result' && this.index > 0;
    if (draft.hasBegun && !isOnlyDiagram) this.emit(draft);
  }

  private emit(draft: DraftGame): void {
    const game =
      draft.diagram === undefined
        ? resolveGame(draft)
        : resolveUnderDiagram(draft, draft.diagram, this.previousGame);
    this.previousGame = game.ok ? game.value.history : undefined;
    this.finished.push(
      this.entryOf({ index: this.index++, tags: Object.fromEntries(draft.tags), game }, draft),
    );
  }
}

/** Reads each game's main line. Comments and variations are passed over unchecked. */
export class PgnReader extends GameSplitter<PgnEntry> {
  constructor() {
    super(false, (entry) => entry);
  }
}

/** Reads each game whole. */
class PgnTreeReader extends GameSplitter<TreeEntry> {
  constructor() {
    super(true, (entry, { movetext, hasMoves }) => ({
      ...entry,
      hasMoves,
      get isAnnotated() {
        const { isTooLarge, main } = movetext!;
        return isTooLarge || main.some((one) => one.kind !== 'word' || /[!?]/.test(one.source));
      },
      read: () => (entry.game.ok ? resolveTree(entry.game.value, movetext!) : entry.game),
      clocks: () => (entry.game.ok ? clocksIn(entry.game.value, movetext!) : []),
    }));
  }
}

const CHUNK = 16_384;

/** The games of a whole text, one at a time. */
export function readPgn(text: string): Generator<PgnEntry> {
  return entriesOf(new PgnReader(), text);
}

/** As `readPgn`, with every variation and remark. */
export function readPgnTrees(text: string): Generator<TreeEntry> {
  return entriesOf(new PgnTreeReader(), text);
}

/** As `readPgnTrees`, for a text that comes a piece at a time. */
export async function* treesIn(text: AsyncIterable<string> | Iterable<string>): AsyncGenerator<TreeEntry> {
  const reader = new PgnTreeReader();
  for await (const piece of text) yield* reader.push(piece);
  yield* reader.end();
}

function* entriesOf<Entry>(reader: GameSplitter<Entry>, text: string): Generator<Entry> {
  for (let start = 0; start < text.length; start += CHUNK)
    yield* reader.push(text.slice(start, start + CHUNK));
  yield* reader.end();
}

/** Whether a game that cannot be read is only a picture. A lesson may open with an empty board, or a pattern with no kings. */
export function isDiagram({ hasMoves }: TreeEntry, { code }: PgnFault): boolean {
  return !hasMoves && code === 'bad-fen';
}
