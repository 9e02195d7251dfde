import type { CsvRow, Reception } from './csv.js';
import type { StoredPuzzle } from './puzzle.js';
import { bandOf } from './puzzle-rows.js';
import { Spread } from './spread.js';

/** Liked by nine in ten of those who voted, and played often enough for its rating to be known. */
const GOOD = { popularity: 80, plays: 100, deviation: 100 };

/** The best puzzles of a file that is read once, evenly spread. It never holds more than it is to keep. */
export class Sample {
  private readonly good = new Spread();
  /** These only make up the number. */
  private readonly others = new Spread();
  /** So that a row which comes twice takes one place. */
  private readonly held = new Set<string>();

  constructor(private readonly wanted: number) {}

  get size(): number {
    return this.held.size;
  }

  get goodCount(): number {
    return this.good.size;
  }

  /** `check` is slow, so it is called only for a row that would be kept, or that has no rating. */
  offer(row: CsvRow, check: (row: CsvRow) => StoredPuzzle | undefined): void {
    const { rating, reception } = row;
    if (rating === undefined) return void check(row);
    const spread = isGood(reception) ? this.good : this.others;
    const room = spread === this.good ? this.wanted : this.wanted - this.good.size;
    if (room === 0) return;
    const merit = meritOf(reception);
    const place = spread.placeFor(bandOf(rating), row.themes);
    if (spread.size >= room && !spread.wouldKeep(place, merit)) return;

    const puzzle = check(row);
    if (!puzzle) return;
    const key = [puzzle.startFen, puzzle.moves].join();
    if (this.held.has(key)) return;
    this.held.add(key);
    // As JSON, since a cell is a slice of the text around it and would keep all of that in memory.
    spread.add(place, { merit, key, json: JSON.stringify(puzzle) });
    if (this.size > this.wanted) this.held.delete((this.others.size > 0 ? this.others : spread).drop(place));
  }

  *puzzles(): Generator<StoredPuzzle> {
    for (const spread of [this.good, this.others])
      for (const { json } of spread.entries()) yield JSON.parse(json) as StoredPuzzle;
  }
}

function isGood({ popularity, plays, deviation }: Reception): boolean {
  return (
    (popularity ?? GOOD.popularity) >= GOOD.popularity &&
    (plays ?? GOOD.plays) >= GOOD.plays &&
    (deviation ?? GOOD.deviation) <= GOOD.deviation
  );
}

/** A few votes say little, so popularity counts in full only after many plays. */
function meritOf({ popularity = 0, plays = GOOD.plays, deviation = 0 }: Reception): number {
  return (popularity * plays) / (Math.abs(plays) + GOOD.plays) - deviation / 10;
}
