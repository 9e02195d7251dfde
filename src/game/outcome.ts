import type { Color } from '../chess/color.js';
import type { PgnResult } from '../chess/notation/pgn-writer.js';
import { WINS } from '../chess/variants/rules.js';

const WITHOUT_RESULT = ['aborted', 'no-first-move', 'abandoned', 'voided', 'double-forfeit'] as const;

export const REASONS = [
  ...WINS,
  'resignation',
  'timeout',
  'no-show',
  'forfeit',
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

/** What an arbiter can rule, other than a void. */
export const RULED_RESULTS = [
  'white',
  'black',
  'draw',
  'white-by-forfeit',
  'black-by-forfeit',
  'both-forfeit',
] as const;
export type RuledResult = (typeof RULED_RESULTS)[number];

export function isForfeit({ reason }: Outcome): boolean {
  return reason === 'no-show' || reason === 'forfeit' || reason === 'double-forfeit';
}

export function isRuling({ reason }: Outcome): boolean {
  return (
    reason === 'adjudication' || reason === 'voided' || reason === 'forfeit' || reason === 'double-forfeit'
  );
}

/** A game counts as played once both sides have moved. */
export function wasPlayed(plies: number): boolean {
  return plies >= 2;
}

/** A forfeit says nothing of its players' strength, and nor does a game in which one of them never moved. */
export function canBeRated(outcome: Outcome, plies: number): boolean {
  return wasPlayed(plies) && !isForfeit(outcome) && resultOf(outcome) !== '*';
}

/** As `resultOf`, but a forfeit is `+-`, `-+` or `--`, as in an event's table. */
export function markOf(outcome: Outcome): PgnResult | '+-' | '-+' | '--' {
  if (!isForfeit(outcome)) return resultOf(outcome);
  return outcome.winner ? (outcome.winner === 'white' ? '+-' : '-+') : '--';
}

export function resultOf(outcome: Outcome | undefined): PgnResult {
  if (!outcome || WITHOUT_RESULT.some((reason) => reason === outcome.reason)) return '*';
  if (!outcome.winner) return '1/2-1/2';
  return outcome.winner === 'white' ? '1-0' : '0-1';
}
