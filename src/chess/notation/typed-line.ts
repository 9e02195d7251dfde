import { ok, type Result, refuse } from '../../support/result.js';
import { type Move, sameMove } from '../move.js';
import type { Position } from '../position.js';
import type { Notation } from './language.js';
import { type LineWord, lineWords, type Separator } from './line-words.js';
import { plainText } from './plain-text.js';
import { beginsWithAfterword, beginsWithPiece } from './typed/grammar.js';
import { LABEL_SEPARATOR, ownReadings, unwrapped } from './typed/readings.js';
import { isMoveText, type MoveRefusal, readTypedMove } from './typed-move.js';

/** The most words in one move: a suggestion's label for a capture that promotes with check. */
const LONGEST_MOVE = 20;
/** Neither indices, as in `(6, 4)`, nor a promotion's `(Q)`. */
const BRACKETED = /^[([{](?!\d$|\d[,;]|\D\))/;
const MARKED_NUMBER = /^\d+(?= ?[.)])/;

/** Refusals which show that a run of words holds two moves, as `Nf3 e5` and "knight f7 king g8" do. */
const RUNS_ON: readonly MoveRefusal['code'][] = ['empty-square', 'not-your-piece', 'not-a-promotion'];

export interface LineRefusal {
  /** The move at fault, as it was typed. */
  readonly text: string;
  readonly refusal: MoveRefusal;
}

interface Cut {
  readonly move: Move;
  /** The word at which the next move begins. */
  readonly end: number;
}

/** Several moves in one text. A move is read from it only if all that follows has the form of moves too. */
export class TypedLine {
  private readonly words: readonly LineWord[];
  private readonly endsByStart = new Map<number, number[]>();
  private readonly forms = new Map<string, boolean>();

  /** A solution's moves may be numbered as in its game, or from 1 in the position `countedFrom`. */
  constructor(
    text: string,
    private readonly notation: Notation,
    private readonly countedFrom?: Position,
  ) {
    this.words = lineWords(plainText(text));
  }

  /** Finds where its moves could end, which is most of the work of reading it. It yields where it can pause. */
  *survey(): Generator<void> {
    const starts = new Set([0]);
    for (const start of starts) {
      for (const end of this.possibleEnds(start)) {
        if (this.isMove(this.textOf(start, end))) starts.add(end);
        yield;
      }
    }
    for (const start of [...starts].sort((a, b) => b - a)) {
      this.endsOfMoves(start);
      yield;
    }
  }

  isEnd(start: number): boolean {
    return start === this.words.length;
  }

  /** Whether it stands between two of the words. */
  has(separator: Separator): boolean {
    return this.words.slice(1).some(({ separators }) => separators.includes(separator));
  }

  separatorsBefore(start: number): readonly Separator[] {
    return this.words[start]?.separators ?? [];
  }

  /** Whose the text says that a move is: the typist's after "I", and else the opponent's after "if". */
  moverAt(start: number): 'own' | 'theirs' | undefined {
    if (/^i$/i.test(this.words[start]?.text ?? '')) return 'own';
    return this.separatorsBefore(start).includes('if') ? 'theirs' : undefined;
  }

  /** The move that begins at a word, in the last of the positions. */
  readMove(earlier: readonly Position[], start: number): Result<Cut, LineRefusal> {
    const ends = this.endsOfMoves(start);
    if (ends.length === 0) return refuse(this.unreadable(earlier, start));
    const cuts: Cut[] = [];
    const refusals: LineRefusal[] = [];
    for (const end of ends) {
      const text = this.textOf(start, end);
      const read = this.read(earlier, text);
      if (read.ok) cuts.push({ move: read.value, end });
      else if (cuts.length === 0) refusals.push({ text, refusal: read.refusal });
    }
    const asking = refusals.find(({ refusal }) => refusal.code === 'ambiguous');
    if (asking) return refuse(asking);
    if (cuts.length > 0) return this.meantCut(earlier, start, cuts);
    return refuse(refusals.find(({ refusal }) => !this.runsOn(earlier.at(-1)!, refusal)) ?? refusals[0]!);
  }

  /**
   * The longest run of words counts, except that a piece is more likely to open the next move than to close this one.
   * Where the two cuts give different moves, as in "pawn to e8 knight to f6", neither is taken.
   */
  private meantCut(
    earlier: readonly Position[],
    start: number,
    cuts: readonly Cut[],
  ): Result<Cut, LineRefusal> {
    const longest = cuts[0]!;
    const before = cuts.find(
      ({ end }) =>
        end < longest.end && beginsWithPiece(this.textOf(end, longest.end), this.notation.language),
    );
    if (!before) return ok(longest);
    const after = [...earlier, earlier.at(-1)!.play(before.move)];
    const [next, otherNext] = [before, longest].map(({ end }) => this.movesAt(after, end)[0]);
    if (sameMove(before.move, longest.move) && (!otherNext || (next && sameMove(next, otherNext))))
      return ok(before);
    const word = this.textOf(before.end, longest.end);
    return refuse({ text: this.textOf(start, longest.end), refusal: { code: 'either-move', word } });
  }

  private movesAt(earlier: readonly Position[], start: number): Move[] {
    return this.endsOfMoves(start).flatMap((end) => {
      const read = this.read(earlier, this.textOf(start, end));
      return read.ok ? read.value : [];
    });
  }

  private read(earlier: readonly Position[], text: string): Result<Move, MoveRefusal> {
    const { notation, countedFrom } = this;
    const position = earlier.at(-1)!;
    const read = readTypedMove(position, text, { notation, earlier });
    if (read.ok || read.refusal.code !== 'wrong-number' || !countedFrom) return read;
    const renumbered = text.replace(
      MARKED_NUMBER,
      (number) => `${Number(number) + countedFrom.fullmoves - 1}`,
    );
    return readTypedMove(position, renumbered, { notation, earlier });
  }

  /** No run of moves begins here. Read as one move, the text may show why: it may be in another language. */
  private unreadable(earlier: readonly Position[], start: number): LineRefusal {
    const text = this.textOf(start, this.words.length);
    const read = this.read(earlier, text);
    const cause =
      !read.ok && !['move-too-long', 'not-a-move', ...RUNS_ON].includes(read.refusal.code) && read.refusal;
    // What is offered in its place must be this move, and not a later one.
    const first = this.wholeEnds(start).at(-1);
    if (first === undefined)
      return {
        text,
        refusal: read.ok || read.refusal.code === 'move-too-long' ? { code: 'not-a-move' } : read.refusal,
      };
    let stop = first;
    for (let next: number | undefined = first; next !== undefined; next = this.wholeEnds(stop).at(-1))
      stop = next;
    const rest = this.textOf(stop, this.words.length);
    return { text: this.textOf(start, first), refusal: cause || { code: 'not-a-line', rest } };
  }

  private runsOn(position: Position, refusal: MoveRefusal): boolean {
    if (refusal.code === 'other-piece-there')
      return position.board.at(refusal.square)?.color === position.turn;
    return RUNS_ON.includes(refusal.code);
  }

  /** Where a move from this word could end and leave only moves after it, furthest first. */
  private endsOfMoves(start: number): number[] {
    const known = this.endsByStart.get(start);
    if (known) return known;
    const whole = this.wholeEnds(start);
    // "Knight takes pawn" is a move, but not where "on f7" follows it.
    const placed = whole.filter((end) => this.namesTarget(start, end));
    const ends = whole
      .filter((end) => placed.includes(end) || end > (placed.at(-1) ?? 0))
      .filter((end) => this.isEnd(end) || this.endsOfMoves(end).length > 0)
      .reverse();
    this.endsByStart.set(start, ends);
    return ends;
  }

  /** Where a run of words from this one has the form of a move. One in brackets or after a dash may be a variation. */
  private wholeEnds(start: number): number[] {
    const first = this.words[start]?.text ?? '';
    if (start > 0 && (BRACKETED.test(first) || first === '-')) return [];
    return this.possibleEnds(start).filter((end) => this.isMove(this.textOf(start, end)));
  }

  /** A separator ends a move. Only indices go on past one, and words such as "check", which begin nothing new. */
  private possibleEnds(start: number): number[] {
    const ends: number[] = [];
    for (let end = start + 1; end <= Math.min(this.words.length, start + LONGEST_MOVE); end++) {
      ends.push(end);
      const separators = this.separatorsBefore(end);
      if (separators.length === 0 && !BRACKETED.test(this.words[end]?.text ?? '')) continue;
      if (separators.includes('if') || separators.includes('then')) break;
      const sofar = this.textOf(start, end);
      const goesOn = this.isMove(sofar)
        ? beginsWithAfterword(this.textOf(end, end + 3), this.notation.language)
        : /\d\W*$/.test(sofar);
      if (!goesOn) break;
    }
    return ends;
  }

  private isMove(text: string): boolean {
    const isMove = this.forms.get(text) ?? isMoveText(text, this.notation);
    this.forms.set(text, isMove);
    return isMove;
  }

  private namesTarget(start: number, end: number): boolean {
    const last = unwrapped(this.textOf(start, end)).split(LABEL_SEPARATOR).at(-1)!;
    return ownReadings(last, this.notation).some(({ claims }) => claims.toRow !== undefined || claims.side);
  }

  private textOf(start: number, end: number): string {
    return this.words
      .slice(start, end)
      .map(({ text, separators }, index) =>
        index === 0 ? text : `${separators.length > 0 ? ',' : ''} ${text}`,
      )
      .join('');
  }
}
