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
const PROVISIONAL_DEVIATION = 110;
const LIMITS = {
  rating: [400, 4000],
  change: [-700, 700],
  deviation: [45, 500],
  volatility: [0, 0.1],
} as const;
const SCALE = 173.7178;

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
  const periods = (Math.max(0, milliseconds) / DAY) * PERIODS_A_DAY;
  return {
    rating,
    volatility,
    deviation: within('deviation', Math.sqrt(deviation ** 2 + periods * (volatility * SCALE) ** 2)),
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
