import type { Color } from '../../chess/color.js';
import { History, type Ply } from '../../chess/history.js';
import type { Move } from '../../chess/move.js';
import { restoreMove, restoreStart } from '../../chess/notation/stored-history.js';
import { type Content, isToMove, keyOf, type PositionKey, type StoredMove } from './content.js';

/** Where a game left a repertoire for good. */
export type Departure =
  /** The game was over first. */
  | { readonly kind: 'never' }
  /** The repertoire has no move after `last`. */
  | { readonly kind: 'ran-out'; readonly last: Ply }
  | { readonly kind: 'left'; readonly played: Ply; readonly prepared: readonly Move[] };

/** All of a member's repertoires for one side, as one graph of positions, so that transpositions meet. */
export class Book {
  /** Where the member has a move to know, a line at a time. */
  readonly positions: PositionKey[] = [];
  private readonly starts = new Map<PositionKey, string>();
  private readonly exits = new Map<PositionKey, StoredMove[]>();
  /** The move by which each position is first reached. A start has none. */
  private readonly arrivals = new Map<PositionKey, StoredMove | undefined>();

  private constructor(readonly color: Color) {}

  static *of(color: Color, contents: readonly Content[]): Generator<void, Book> {
    const book = new Book(color);
    for (const { starts, moves } of contents) {
      for (const [key, fen] of starts) book.starts.set(key, fen);
      for (const move of moves) yield book.join(move);
    }
    for (const start of book.starts.keys()) yield* book.walkFrom(start);
    return book;
  }

  get size(): number {
    return this.arrivals.size;
  }

  movesAt(key: PositionKey): { move: Move; comment: string }[] {
    return (this.exits.get(key) ?? []).map(([, move, , comment]) => ({ move: restoreMove(move), comment }));
  }

  /** For a position that it has. */
  lineTo(key: PositionKey): History {
    const moves: Move[] = [];
    let at = key;
    for (let arrival = this.arrivals.get(at); arrival; arrival = this.arrivals.get(at)) {
      moves.push(restoreMove(arrival[1]));
      at = arrival[0];
    }
    return History.from(restoreStart(this.starts.get(at)!), moves.reverse());
  }

  /** These positions, and all that it leads to from them. */
  following(keys: readonly PositionKey[]): Set<PositionKey> {
    const found = new Set(keys);
    for (const key of found) for (const [, , to] of this.exits.get(key) ?? []) found.add(to);
    return found;
  }

  /** A game that strays and transposes back has not left. Undefined if it was never in it. */
  departureOf(game: History): Departure | undefined {
    const ply = game.positions.findLastIndex((position) => this.arrivals.has(keyOf(position)));
    if (ply < 0) return undefined;
    if (ply === game.length) return { kind: 'never' };
    const prepared = this.movesAt(keyOf(game.positions[ply]!)).map(({ move }) => move);
    if (prepared.length > 0) return { kind: 'left', played: game.upTo(ply + 1).lastPly!, prepared };
    const last = game.upTo(ply).lastPly;
    return last && { kind: 'ran-out', last };
  }

  /** A later repertoire's comment takes the place of an earlier one's. */
  private join(stored: StoredMove): void {
    const [from, move, , comment] = stored;
    const exits = this.exits.get(from) ?? [];
    const known = exits.findIndex(([, other]) => other === move);
    if (known < 0) exits.push(stored);
    else if (comment) exits[known] = stored;
    this.exits.set(from, exits);
  }

  private *walkFrom(start: PositionKey): Generator<void, void> {
    for (const waiting: [PositionKey, StoredMove?][] = [[start]]; waiting.length > 0; ) {
      const [key, arrival] = waiting.pop()!;
      if (this.arrivals.has(key)) continue;
      this.arrivals.set(key, arrival);
      const exits = this.exits.get(key) ?? [];
      if (exits.length > 0 && isToMove(this.color, key)) this.positions.push(key);
      for (const exit of exits.toReversed()) waiting.push([exit[2], exit]);
      yield;
    }
  }
}
