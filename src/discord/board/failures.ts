import type { GameRecord } from '../../service/game-record.js';
import { recent } from '../../support/recent.js';
import { MINUTE, SECOND } from '../../support/time.js';

const FIRST_PAUSES = { failure: SECOND, refusal: 5 * SECOND };
const LONGEST_PAUSE = 5 * MINUTE;

interface Run {
  readonly failures: number;
  readonly refusals: number;
  readonly firstRefusedAt: number | undefined;
}

export interface Setback {
  /** Before the next try. */
  readonly pause: number;
  readonly refusals: number;
  readonly refusedFor: number;
}

/** How often each position's board has failed. The backoff goes by that, so time in which none was tried adds nothing. */
export class Failures {
  private readonly runs = recent<string, Run>(10_000);

  add(record: GameRecord, isRefusal: boolean, now: number): Setback {
    const before = this.runs.get(keyOf(record));
    const failures = (before?.failures ?? 0) + 1;
    const refusals = (before?.refusals ?? 0) + Number(isRefusal);
    const firstRefusedAt = before?.firstRefusedAt ?? (isRefusal ? now : undefined);
    this.runs.set(keyOf(record), { failures, refusals, firstRefusedAt });
    const [first, count] = isRefusal ? [FIRST_PAUSES.refusal, refusals] : [FIRST_PAUSES.failure, failures];
    const pause = Math.min(first * 2 ** Math.max(0, count - 2), LONGEST_PAUSE);
    return { pause, refusals, refusedFor: now - (firstRefusedAt ?? now) };
  }

  clear(record: GameRecord): void {
    this.runs.delete(keyOf(record));
  }
}

function keyOf({ id, positionVersion }: GameRecord): string {
  return `${id}:${positionVersion}`;
}
