// What the starter puzzles must hold, for the script that mines them and the test that checks them.
import { THEMES } from '../src/chess/tactics/index.js';
import type { PuzzleData } from '../src/features/puzzles/puzzle.js';

type Entry = Pick<PuzzleData, 'rating' | 'themes'>;

const LEAST_IN_ALL = 3400;
const BAND = 200;
const BANDS = [500, 700, 900, 1100, 1300, 1500, 1700, 1900, 2100];
const LEAST_IN_A_BAND = 100;
const LEAST_OF_A_THEME = 30;
/** Of the whole, so that the easiest finds, which are the commonest, do not crowd out the rest. */
const MOST_SHARE = { band: 0.25, oneMove: 0.4 };

/** Every theme that the miner can give. */
const ALL_THEMES = [
  ...THEMES,
  'advantage',
  'mateIn1',
  'mateIn2',
  'mateIn3',
  'mateIn4',
  'quietMove',
  'sacrifice',
  'oneMove',
  'short',
  'long',
  'veryLong',
  'opening',
  'middlegame',
  'endgame',
];

function bandOf(rating: number): string {
  return String(Math.floor((rating - BANDS[0]!) / BAND) * BAND + BANDS[0]!);
}

/** Counts puzzles by band of rating and by theme. */
export class Shelves {
  private readonly counts = new Map<string, number>();
  private readonly least: ReadonlyMap<string, number>;

  constructor(private readonly total = LEAST_IN_ALL) {
    this.least = new Map([
      ['all', total],
      ...BANDS.map((band) => [String(band), LEAST_IN_A_BAND] as const),
      ...ALL_THEMES.map((theme) => [theme, LEAST_OF_A_THEME] as const),
    ]);
  }

  add({ rating, themes }: Entry): void {
    for (const shelf of ['all', bandOf(rating), ...themes]) this.counts.set(shelf, this.count(shelf) + 1);
  }

  /** Whether it belongs to a band or a theme that is short. */
  needs({ rating, themes }: Entry): boolean {
    return [bandOf(rating), ...themes].some((shelf) => this.isShort(shelf));
  }

  hasRoomFor({ rating, themes }: Entry): boolean {
    const isCrowded =
      this.count(bandOf(rating)) >= MOST_SHARE.band * this.total ||
      (themes.includes('oneMove') && this.count('oneMove') >= MOST_SHARE.oneMove * this.total);
    return this.isShort('all') && !isCrowded;
  }

  /** Each shelf that is short, with what it holds. */
  lacks(): string[] {
    return [...this.least.keys()]
      .filter((shelf) => this.isShort(shelf))
      .map((shelf) => `${shelf} (${this.count(shelf)})`);
  }

  summary(): string {
    return [...this.counts]
      .map(([shelf, count]) => `${shelf}: ${count}`)
      .sort()
      .join('\n');
  }

  private count(shelf: string): number {
    return this.counts.get(shelf) ?? 0;
  }

  private isShort(shelf: string): boolean {
    return this.count(shelf) < (this.least.get(shelf) ?? 0);
  }
}
