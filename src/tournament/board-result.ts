import type { Color } from '../chess/color.js';
import type { Points } from './tournament.js';

/** White's share comes first. `+` and `-` are a win and a loss by forfeit, and a `void` game counts for nothing. */
export const BOARD_RESULTS = ['1-0', '0-1', '1/2-1/2', '+-', '-+', '--', 'void'] as const;

export type BoardResult = (typeof BOARD_RESULTS)[number];

export function isPlayed(result: BoardResult): boolean {
  return result === '1-0' || result === '0-1' || result === '1/2-1/2';
}

export function pointsFor(color: Color, result: BoardResult): Points {
  if (result === '1/2-1/2') return 0.5;
  const wins: readonly BoardResult[] = color === 'white' ? ['1-0', '+-'] : ['0-1', '-+'];
  return wins.includes(result) ? 1 : 0;
}

export function forfeitBy(isAbsent: { white: boolean; black: boolean }): BoardResult {
  return isAbsent.white ? (isAbsent.black ? '--' : '-+') : '+-';
}
