import { SECOND } from '../support/time.js';

/** The most that one move is let off, and what a player starts with. */
export const FULL_LAG_QUOTA = SECOND;
export const LAG_QUOTA_A_MOVE = SECOND / 4;

/**
 * How much of a measured lag a move is not charged for, and the quota that is then left for the next. A client that
 * feigns lag gains at most the quota and one refill a move.
 */
export function spendOnLag(quota: number, lag: number): { forgiven: number; quota: number } {
  const forgiven = Math.min(Math.max(0, lag), quota);
  return { forgiven, quota: Math.min(FULL_LAG_QUOTA, quota - forgiven + LAG_QUOTA_A_MOVE) };
}
