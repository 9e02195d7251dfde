import { ok, type Result, refuse } from '../../support/result.js';
import type { Move } from '../move.js';
import type { Position } from '../position.js';
import type { Notation } from './language.js';
import { ownReadings, unwrapped } from './typed/readings.js';
import { isMoveText, type MoveRefusal, readTypedMove } from './typed-move.js';

/** The most words in one move: a suggestion's label for a capture that promotes with check. */
const LONGEST_MOVE = 20;
const CLOSING_RESULT = /\s(?:1-0|0-1|\*)$/;
const THEN = /\s(?:and\s)?then(?=\s)/gi;

/** Refusals which show that a run of words holds two moves, as `Nf3 e5` and "knight f7 king g8" do. */
const RUNS_ON: readonly MoveRefusal['code'][] = ['empty-square', 'not-your-piece', 'not-a-promotion'];

export interface LineRefusal {
  /** The move at fault, as it was typed. */
  readonly text: string;
  readonly refusal: MoveRefusal;
}

/** Several moves in one text. A move is read from it only if all that follows has the form of moves too. */
export class TypedLine {
  private readonly words: readonly string[];
  private readonly endsByStart = new Map<number, number[]>();

  constructor(
    text: string,
    private readonly notation: Notation,
  ) {
    this.words = text
      .trim()
      .replace(CLOSING_RESULT, '')
      .replace(THEN, '')
      .split(/\s+|(?<=[,;])/);
  }

  isEnd(start: number): boolean {
    return start === this.words.length;
  }

  /** The move that begins at a word, in the last of the positions. The longest run of words counts. */
  readMove(earlier: readonly Position[], start: number): Result<{ move: Move; end: number }, LineRefusal> {
    const ends = this.endsOfMoves(start);
    if (ends.length === 0) return refuse(this.unreadable(earlier, start));
    let first: LineRefusal | undefined;
    for (const end of ends) {
      const text = this.textOf(start, end);
      const read = readTypedMove(earlier.at(-1)!, text, { notation: this.notation, earlier });
      if (read.ok) return ok({ move: read.value, end });
      const refused = { text, refusal: read.refusal };
      if (!this.runsOn(earlier.at(-1)!, read.refusal)) return refuse(refused);
      first ??= refused;
    }
    return refuse(first!);
  }

  /** No run of moves begins here. Read as one move, the text may show why: it may be in another language. */
  private unreadable(earlier: readonly Position[], start: number): LineRefusal {
    const text = this.textOf(start, this.words.length);
    const read = readTypedMove(earlier.at(-1)!, text, { notation: this.notation, earlier });
    const refusal: MoveRefusal =
      !read.ok && read.refusal.code !== 'move-too-long' ? read.refusal : { code: 'not-a-move' };
    // What is offered in its place must be this move, and not a later one.
    const beginnings = this.words
      .slice(start, start + LONGEST_MOVE)
      .map((_, last) => this.textOf(start, start + last + 1));
    return { text: beginnings.findLast((one) => isMoveText(one, this.notation)) ?? text, refusal };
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
    const ends: number[] = [];
    for (let end = Math.min(this.words.length, start + LONGEST_MOVE); end > start; end--) {
      if (
        isMoveText(this.textOf(start, end), this.notation) &&
        (this.isEnd(end) || this.endsOfMoves(end).length > 0)
      )
        ends.push(end);
    }
    // In "promotes to rook, rook to b1" the second rook begins the next move.
    const kept = ends.filter(
      (end) => this.isEnd(end) || !ends.includes(end - 1) || !this.namesPromotion(start, end - 1),
    );
    this.endsByStart.set(start, kept);
    return kept;
  }

  private namesPromotion(start: number, end: number): boolean {
    const readings = ownReadings(unwrapped(this.textOf(start, end)), this.notation);
    return readings.length > 0 && readings.every(({ claims }) => claims.promotion);
  }

  private textOf(start: number, end: number): string {
    return this.words.slice(start, end).join(' ');
  }
}
