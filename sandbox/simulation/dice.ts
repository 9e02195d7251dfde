import { seeded } from '../random-games.js';

/** Every choice of a run, from its seed. */
export class Dice {
  readonly below: (bound: number) => number;

  constructor(seed: number) {
    this.below = seeded(seed);
  }

  chance(percent: number): boolean {
    return this.below(100) < percent;
  }

  /** There must be one. */
  one<T>(items: readonly T[]): T {
    return items[this.below(items.length)]!;
  }

  /** Mostly one of the last few. */
  recent<T>(items: readonly T[]): T | undefined {
    return items.length > 0 ? this.one(this.chance(80) ? items.slice(-6) : items) : undefined;
  }
}
