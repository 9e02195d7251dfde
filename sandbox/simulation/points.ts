import type { Pairing } from '../../src/db/generated/sqlite/client.js';

/** White's and Black's, by a result or a kind of bye. */
export const POINTS: Record<string, readonly number[]> = {
  '1-0': [1, 0],
  '0-1': [0, 1],
  '1/2-1/2': [0.5, 0.5],
  '+-': [1, 0],
  '-+': [0, 1],
  pairing: [1],
  full: [1],
  half: [0.5],
};

export function pointsAt({ bye, result, white, black }: Pairing, entrantId: number): number {
  return POINTS[bye ?? result ?? '']?.[[white, black].indexOf(entrantId)] ?? 0;
}
