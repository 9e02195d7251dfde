// What is kept of a finished game of standard chess, from one player's side, wherever it was played.
import { z } from 'zod';
import { COLORS, type Color, opposite } from '../../chess/color.js';
import type { History } from '../../chess/history.js';
import { restoreHistory } from '../../chess/notation/stored-history.js';
import { STANDARD_START } from '../../chess/variant.js';
import { openingFamily } from '../../text/opening.js';

/** `slow` is days a move, or no clock. */
export const SPEEDS = ['bullet', 'blitz', 'rapid', 'classical', 'slow'] as const;
export type Speed = (typeof SPEEDS)[number];

export const ENDINGS = ['mate', 'resignation', 'time', 'other'] as const;
export type Ending = (typeof ENDINGS)[number];

/** The last move of the opening, and of the middle of a game. */
export const STAGE_ENDS = [10, 30] as const;

/** The share of the starting time that was spent in each of the three stages. */
const SPENT = z.array(z.number());

export const OUTLINE = z.object({
  color: z.enum(COLORS),
  result: z.enum(['win', 'draw', 'loss']),
  ending: z.enum(ENDINGS),
  speed: z.enum(SPEEDS).optional(),
  opening: z.string().optional(),
  /** It comes from the two ratings of the one game, so no site's scale meets another's. */
  opponent: z.enum(['weaker', 'equal', 'stronger', 'unrated', 'computer']),
  time: z.object({ own: SPENT, theirs: SPENT }).optional(),
  moves: z.string(),
});

export type Outline = Readonly<z.infer<typeof OUTLINE>>;

/** In seconds. */
export interface LiveClock {
  readonly initial: number;
  readonly increment: number;
  /** What the mover had left after each ply. */
  readonly afterPly: readonly number[];
}

export interface FinishedAs extends Pick<Outline, 'color' | 'ending' | 'opponent' | 'moves'> {
  readonly winner: Color | undefined;
  readonly clock: LiveClock | 'slow' | undefined;
  /** The game, or at least as much of its start as can have a name. */
  readonly opening: History;
}

/** By the length of a game of 40 moves, as Lichess divides them. */
const SECONDS_BELOW = { bullet: 180, blitz: 480, rapid: 1500, classical: Number.POSITIVE_INFINITY } as const;

export function outlineOf({ winner, clock, opening, ...known }: FinishedAs): Outline {
  return {
    ...known,
    result: winner ? (winner === known.color ? 'win' : 'loss') : 'draw',
    opening: openingFamily(opening),
    speed: typeof clock === 'object' ? speedOf(clock) : clock,
    time: typeof clock === 'object' ? timeOf(clock, known.color) : undefined,
  };
}

export function historyOf({ moves }: Pick<Outline, 'moves'>, plies?: number): History {
  return restoreHistory({
    startFen: STANDARD_START.rules.startFen,
    moves: moves.split(' ', plies).join(' '),
  });
}

function speedOf({ initial, increment }: LiveClock): Speed | undefined {
  return SPEEDS.find((speed) => speed !== 'slow' && initial + 40 * increment < SECONDS_BELOW[speed]);
}

function timeOf(clock: LiveClock, color: Color): Outline['time'] {
  const [own, theirs] = [spentBy(clock, color), spentBy(clock, opposite(color))];
  return own && theirs && { own, theirs };
}

/** A first move is free on most clocks, so it is left out on all. */
function spentBy({ initial, increment, afterPly }: LiveClock, color: Color): number[] | undefined {
  const left = afterPly.filter((_, ply) => COLORS[ply % 2] === color);
  // One who has gone berserk starts with half, and plays by another clock than the game's.
  if (left.length < 2 || initial === 0 || left[0]! < initial * 0.6) return undefined;
  const spent = [0, 0, 0];
  for (let move = 2; move <= left.length; move++) {
    const stage = STAGE_ENDS.filter((end) => move > end).length;
    // A gift of time would count as less than none.
    spent[stage]! += Math.max(0, left[move - 2]! + increment - left[move - 1]!);
  }
  return spent.map((seconds) => Math.round((1000 * seconds) / initial) / 1000);
}
