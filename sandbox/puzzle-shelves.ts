// What the starter puzzles must hold, for the script that mines them and the test that checks them.
import { THEMES } from '../src/chess/tactics/index.js';
import type { PuzzleData } from '../src/features/puzzles/puzzle.js';

type Entry = Pick<PuzzleData, 'rating' | 'themes'>;

/** How far a puzzle is from some shelf, in points of rating: 0 if it belongs there. */
export type Aim = (entry: Entry) => number;

const LEAST_IN_ALL = 3400;
const BAND = 200;
const BANDS = [500, 700, 900, 1100, 1300, 1500, 1700, 1900, 2100];
const LEAST_IN_A_BAND = 100;
const LEAST_OF_A_THEME = 30;
/** Of the whole, so that the easiest finds, which are the commonest, do not crowd out the rest. */
const MOST_SHARE = { band: 0.25, oneMove: 0.4 };

/** How far from a scarce shelf a puzzle may be, for its variations to be worth a look. */
const REACH = { harder: 520, easier: 150 };

/** Every theme that the miner can give. */
const ALL_THEMES = [
  ...THEMES,
  ...['advantage', 'mateIn1', 'mateIn2', 'mateIn3', 'mateIn4', 'quietMove', 'sacrifice'],
  ...['oneMove', 'short', 'long', 'veryLong', 'opening', 'middlegame', 'endgame'],
];

function bandOf(rating: number): string {
  return String(Math.floor((rating - BANDS[0]!) / BAND) * BAND + BANDS[0]!);
}

function aimAtBand(band: number): Aim {
  // A hard puzzle's variations differ much more than an easy one's.
  const scale = REACH.harder / REACH.easier;
  return ({ rating }) => Math.max(0, band - rating, scale * (rating - band - BAND + 1));
}

function aimAtMate(moves: number): Aim {
  return ({ themes }) => {
    const length = Number(themes.find((theme) => theme.startsWith('mateIn'))?.slice('mateIn'.length));
    return length ? (Math.abs(moves - length) * REACH.harder) / 2 : Number.POSITIVE_INFINITY;
  };
}

const AIMS = new Map([
  ...BANDS.map((band) => [String(band), aimAtBand(band)] as const),
  ...[3, 4].map((moves) => [`mateIn${moves}`, aimAtMate(moves)] as const),
]);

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

  wants({ rating, themes }: Entry): boolean {
    if ([bandOf(rating), ...themes].some((shelf) => this.isShort(shelf))) return true;
    const isCrowded =
      this.count(bandOf(rating)) >= MOST_SHARE.band * this.total ||
      (themes.includes('oneMove') && this.count('oneMove') >= MOST_SHARE.oneMove * this.total);
    return this.isShort('all') && !isCrowded;
  }

  /** At the emptiest shelf within its reach, unless it belongs on an emptier one as it is. */
  aimFrom(entry: Entry): Aim | undefined {
    const reached = [...AIMS].filter(([, aim]) => aim(entry) <= REACH.harder).map(([shelf]) => shelf);
    const [emptiest] = [...entry.themes, ...reached]
      .filter((shelf) => this.isShort(shelf))
      .sort((a, b) => this.count(a) / this.least.get(a)! - this.count(b) / this.least.get(b)!);
    return emptiest === undefined ? undefined : AIMS.get(emptiest);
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
