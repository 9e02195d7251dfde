import { visibleText } from '../../support/visible-text.js';
import { type GameText, NESTING_LIMIT, PLY_LIMIT } from './pgn-game.js';
import type { Movetext } from './pgn-movetext.js';
import { looksLikeMove, mayBeMove, type Word } from './pgn-words.js';

const MOST_TAGS = 200;
/** A title may quote an opening, but not a whole game. */
const MOST_QUOTED_PLIES = 12;

/** The game that is being read. */
export class DraftGame implements GameText {
  readonly tags = new Map<string, string>();
  words: Word[] = [];
  end: GameText['end'] = 'text';
  result: string | undefined;
  fault: GameText['fault'];
  /** A FEN that stood bare above the moves. */
  diagram: string | undefined;
  /** The first move followed prose on its line. */
  beganInTitle = false;
  /** The brackets that are open. Words inside them are not of the main line. */
  private readonly brackets: ('(' | '[')[] = [];
  private moveCount = 0;
  private isNumbered = false;

  /** With a `movetext`, what is no part of the main line is kept there. */
  constructor(readonly movetext: Movetext | undefined) {}

  get isAnalysis(): boolean {
    return this.movetext !== undefined;
  }

  get hasBegun(): boolean {
    return this.tags.size > 0 || this.diagram !== undefined || this.hasWords;
  }

  get hasWords(): boolean {
    return this.words.length > 0 || this.fault !== undefined;
  }

  get hasMoves(): boolean {
    return this.isNumbered || this.moveCount > 0 || this.fault !== undefined;
  }

  /** Nothing is numbered, and any moves are quoted in a sentence. */
  get isMostlyProse(): boolean {
    return !this.isNumbered && !this.fault && this.moveCount * 2 < this.words.length;
  }

  get mayBeTitle(): boolean {
    return (
      this.beganInTitle &&
      this.tags.size === 0 &&
      this.moveCount <= MOST_QUOTED_PLIES &&
      this.words.every(({ breaks }, index) => index === 0 || breaks === 0)
    );
  }

  get isInVariation(): boolean {
    return this.brackets.length > 0;
  }

  /** Its moves, up to any prose, are how the other game opens. */
  quotes(game: DraftGame): boolean {
    const prose = this.words.findIndex(({ text }) => !looksLikeMove(text));
    const moves = game.words.filter(({ text }) => looksLikeMove(text));
    return this.words
      .slice(0, prose < 0 ? undefined : prose)
      .every(({ text }, ply) => text === moves[ply]?.text);
  }

  /** Whether a move numbered 1 is this game's: after a move 0, or where Black's are numbered too, as in `1. e4 1. e5`. */
  goesOnWith({ text, breaks }: Word): boolean {
    if (this.words[0]?.number?.value === 0) return this.words.length <= 2;
    if (this.words.length !== 1) return false;
    const isSetUp = this.diagram !== undefined || this.tags.has('FEN');
    return isSetUp ? breaks < 2 : /[56]\D*$/.test(text);
  }

  addTag(name: string, value: string): void {
    if (this.tags.size < MOST_TAGS) this.tags.set(name, visibleText(value));
  }

  addWord(word: Word): void {
    if (this.fault) return;
    if (this.words.length >= PLY_LIMIT) {
      this.fault = 'too-long';
      return;
    }
    this.words.push(word);
    this.movetext?.mainWord(word);
    if (looksLikeMove(word.text)) this.moveCount++;
    this.isNumbered ||= word.number !== undefined && (word.number.value === 1 || mayBeMove(word.text));
  }

  dropWords(): void {
    this.words = [];
    this.movetext?.dropWords();
    this.moveCount = 0;
    this.isNumbered = false;
    this.beganInTitle = false;
  }

  open(bracket: '(' | '['): void {
    if (this.brackets.length >= NESTING_LIMIT) {
      this.fault ??= 'too-deep';
      return;
    }
    this.brackets.push(bracket);
    this.movetext?.openBracket(bracket);
  }

  /** False if no such bracket is open. */
  close(opening: '(' | '['): boolean {
    const index = this.brackets.lastIndexOf(opening);
    if (index >= 0) this.brackets.length = index;
    this.movetext?.closeBracket(opening);
    return index >= 0;
  }

  finish(end: GameText['end']): void {
    this.end = end;
    if (this.isInVariation)
      this.fault ??= this.brackets[0] === '(' ? 'unclosed-variation' : 'unclosed-bracket';
  }
}
