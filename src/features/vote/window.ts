import { deadline, release } from '../../game/clock.js';
import { turnOf } from '../../game/game.js';
import type { TimeControl } from '../../game/time-control.js';
import type { GameRecord } from '../../service/game-record.js';
import { DAY, MINUTE, SECOND } from '../../support/time.js';

export const WINDOW_LIMITS = { least: 15 * SECOND, most: 3 * DAY, usual: 2 * MINUTE } as const;

/** It ends a game that has been deserted. A team meets it only by casting no vote. */
export const VOTE_TIME_CONTROL = { kind: 'days', days: 7 } as const satisfies TimeControl;

export interface VoteWindow {
  readonly length: number;
  /** The position version that `closesAfter` is about. */
  readonly seen: number;
  readonly closesAfter: number;
}

/**
 * A window is measured from the start of the turn, on the game's own clock. So it opens once the board has been
 * shown, and is moved by an outage. Undefined once it has gone by with no votes.
 */
export function closingTime(
  window: VoteWindow,
  record: GameRecord,
  voters: number,
  now: number,
): number | undefined {
  const closesAfter = window.seen === record.positionVersion ? window.closesAfter : window.length;
  const closesAt = turnStart(record, now) + closesAfter;
  return voters > 0 || now < closesAt ? closesAt : undefined;
}

/** The window once a ballot is in. The first after an empty one opens another, which ends before a flag could fall. */
export function withBallot(window: VoteWindow, record: GameRecord, voters: number, now: number): VoteWindow {
  const start = turnStart(record, now);
  const flagAt = deadline(release(record.game.clock, now), turnOf(record.game)) ?? Number.POSITIVE_INFINITY;
  const closesAt = closingTime(window, record, voters, now) ?? Math.min(now + window.length, flagAt - MINUTE);
  return { ...window, seen: record.positionVersion, closesAfter: closesAt - start };
}

/** A clock that was held in the middle of a turn has started again, with what it had used taken off. */
function turnStart({ game }: GameRecord, now: number): number {
  const { turnStartedAt, remaining } = release(game.clock, now);
  return turnStartedAt - Math.max(0, VOTE_TIME_CONTROL.days * DAY - remaining[turnOf(game)]);
}
