import glicko2 from 'glicko2-lite';
import { clamp } from './clamp.js';
import { DAY } from './time.js';

export interface Glicko {
  readonly rating: number;
  readonly deviation: number;
  readonly volatility: number;
}

export interface Encounter {
  readonly opponent: Pick<Glicko, 'rating' | 'deviation'>;
  /** 1, 0.5 or 0. */
  readonly score: number;
}

// Lichess's values.
export const NEWCOMER: Glicko = { rating: 1500, deviation: 500, volatility: 0.09 };
const TAU = 0.75;
const PERIODS_A_DAY = 0.21436;
export const PROVISIONAL_DEVIATION = 110;
const LIMITS = {
  rating: [400, 4000],
  change: [-700, 700],
  deviation: [45, 500],
  volatility: [0, 0.1],
} as const;
const SCALE = 173.7178;
/** What an idle millisecond adds to the squared deviation, for each unit of squared volatility. */
export const IDLE_GROWTH = (PERIODS_A_DAY / DAY) * SCALE ** 2;

function within(limit: keyof typeof LIMITS, value: number): number {
  const [least, most] = LIMITS[limit];
  return clamp(value, least, most);
}

/** One rating period of Glicko-2. */
export function rate(player: Glicko, encounters: readonly Encounter[], tau = TAU): Glicko {
  const games = encounters.map(({ opponent, score }): [number, number, number] => [
    opponent.rating,
    opponent.deviation,
    score,
  ]);
  const { rating, rd, vol } = glicko2(player.rating, player.deviation, player.volatility, games, { tau });
  return {
    rating: within('rating', player.rating + within('change', rating - player.rating)),
    deviation: within('deviation', rd),
    volatility: within('volatility', vol),
  };
}

/** A rating grows less certain while it is not used. */
export function afterIdling({ rating, deviation, volatility }: Glicko, milliseconds: number): Glicko {
  const growth = Math.max(0, milliseconds) * IDLE_GROWTH * volatility ** 2;
  return {
    rating,
    volatility,
    deviation: within('deviation', Math.sqrt(deviation ** 2 + growth)),
  };
}

/** `1742`, or `1742?` while it is provisional. */
export function ratingText({ rating, deviation }: Pick<Glicko, 'rating' | 'deviation'>): string {
  return `${Math.round(rating)}${deviation >= PROVISIONAL_DEVIATION ? '?' : ''}`;
}

/** `+12` or `−7`: the difference of the rounded ratings, so that what is shown adds up. */
export function changeText(before: number, after: number): string {
  const change = Math.round(after) - Math.round(before);
  return `${change < 0 ? '−' : '+'}${Math.abs(change)}`;
}
