import type { Color } from '../chess/color.js';
import type { PgnResult } from '../chess/notation/pgn-writer.js';
import { WINS } from '../chess/variants/rules.js';

const WITHOUT_RESULT = ['aborted', 'no-first-move', 'abandoned', 'voided'] as const;

export const REASONS = [
  ...WINS,
  'resignation',
  'timeout',
  'no-show',
  'adjudication',
  'agreement',
  'stalemate',
  'race-tied',
  'locked-position',
  'insufficient-material',
  'dead-position',
  'fivefold',
  'seventy-five-moves',
  'threefold',
  'fifty-moves',
  ...WITHOUT_RESULT,
] as const;

export type Reason = (typeof REASONS)[number];

/** With no winner it is a draw, or a game without a result. */
export interface Outcome {
  readonly reason: Reason;
  readonly winner?: Color | undefined;
}

export function resultOf(outcome: Outcome | undefined): PgnResult {
  if (!outcome || WITHOUT_RESULT.some((reason) => reason === outcome.reason)) return '*';
  if (!outcome.winner) return '1/2-1/2';
  return outcome.winner === 'white' ? '1-0' : '0-1';
}
