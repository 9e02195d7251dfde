// The file of rated games: a gzipped table of white_elo, black_elo, time_control, year, result and moves in SAN.
import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import type { ByColor, Color } from '../../src/chess/color.js';
import { History } from '../../src/chess/history.js';
import { parseSan } from '../../src/chess/notation/san.js';
import { STANDARD_START } from '../../src/chess/variant.js';

/** The model is fitted on the first, designs and settings are chosen on the second, and figures come from the third. */
export type Part = 'fitting' | 'tuning' | 'held-out';

export interface RatedGame {
  readonly ratings: ByColor<number>;
  /** What a side has for forty moves. */
  readonly seconds: number;
  /** Lichess's ratings meant something else in its first years. */
  readonly isEarly: boolean;
  readonly part: Part;
  /** Undefined for a draw. */
  readonly winner: Color | undefined;
  readonly plies: number;
  /** The game before each move, and after the last. */
  readonly histories: () => History[];
}

const LAST_EARLY_YEAR = 2014;
const CORRESPONDENCE_SECONDS = 10_000;

/** Of every forty games, two are held out and one is for tuning. */
function partOf(index: number): Part {
  if (index % 20 === 0) return 'held-out';
  return index % 40 === 1 ? 'tuning' : 'fitting';
}

export function readRatedGames(path: string): RatedGame[] {
  const rows = gunzipSync(readFileSync(path)).toString().trim().split('\n').slice(1);
  return rows.map((row, index) => {
    const [white, black, time = '', year, result, moves = ''] = row.split('\t');
    const [, base, increment] = /^(\d+)\+(\d+)$/.exec(time) ?? [];
    return {
      ratings: { white: Number(white), black: Number(black) },
      seconds: base ? Number(base) + 40 * Number(increment) : CORRESPONDENCE_SECONDS,
      isEarly: Number(year) <= LAST_EARLY_YEAR,
      part: partOf(index),
      winner: result === '1-0' ? 'white' : result === '0-1' ? 'black' : undefined,
      plies: moves.split(' ').length,
      histories: () => replay(moves.split(' ')),
    };
  });
}

function replay(sans: readonly string[]): History[] {
  const histories = [History.from(STANDARD_START)];
  for (const san of sans) {
    const history = histories.at(-1)!;
    const move = parseSan(history.position, san);
    if (!move) throw new Error(`${san} is not legal after ${history.length} plies of ${sans.join(' ')}`);
    histories.push(history.play(move));
  }
  return histories;
}
