import type { Move } from './move.js';

/** Collects moves in room that is kept between uses, since growing a new array each time is much of their cost. */
export class MoveList {
  length = 0;
  private readonly room: Move[] = [];

  push(move: Move): void {
    this.room[this.length++] = move;
  }

  at(index: number): Move {
    return this.room[index]!;
  }

  clear(): void {
    this.length = 0;
  }

  toArray(): Move[] {
    return this.room.slice(0, this.length);
  }
}
