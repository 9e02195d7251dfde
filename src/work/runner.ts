import type { Logger } from 'pino';
import { nextTurn } from '../support/next-turn.js';
import { recent } from '../support/recent.js';
import type { Shards } from '../support/shards.js';
import type { Tasks } from '../support/tasks.js';
import { MINUTE, type Now, SECOND } from '../support/time.js';
import type { Chore } from './poller.js';

type Key = string | number;

/** What the other side has said by an error. */
export interface Verdict {
  /** It would be refused again, until somebody mends the cause. */
  readonly isRefusal: boolean;
  readonly retryAfter?: number | undefined;
}

/** The failures of one row since it last succeeded. */
export interface Setback {
  readonly failures: number;
  readonly refusals: number;
  readonly firstRefusedAt: number | undefined;
}

/** One kind of owed work. The debt is a column on its row, which `pay` clears. */
export interface Debt<Id extends Key> {
  readonly name: string;
  due(shards: Shards, except: readonly Id[]): Promise<readonly Id[]>;
  /** Idempotent, and reads its row afresh. Long work ends at its next step once `stopping` is aborted. */
  pay(id: Id, stopping: AbortSignal): Promise<unknown>;
  readonly mostAtOnce?: number;
  readonly longestPause?: number;
  /** Undefined for an error that is the bot's own. */
  judge?(error: unknown): Verdict | undefined;
  /** May give the debt up. Else it is tried again. */
  failed?(id: Id, error: unknown, setback: Setback): Promise<unknown> | undefined;
}

export interface Failure {
  readonly error: unknown;
}

interface WorkParts {
  readonly tasks: Tasks;
  readonly log: Logger;
  readonly steady: Now;
}

const FIRST_PAUSES = { failure: SECOND, refusal: 5 * SECOND };
const LONGEST_PAUSE = 5 * MINUTE;
const MOST_AT_ONCE = 25;

/** Makes the runners of one process. */
export class Work {
  private readonly runners: { hurry(): void }[] = [];

  constructor(private readonly parts: WorkParts) {}

  runner<Id extends Key>(debt: Debt<Id>): Runner<Id> {
    const runner = new Runner(debt, this.parts);
    this.runners.push(runner);
    return runner;
  }

  /** Ends every backoff, once an outage is over. */
  hurry(): void {
    for (const runner of this.runners) runner.hurry();
  }
}

/**
 * Pays the due rows of one debt, and no row twice at once. A row that fails backs off, and holds up no other. The
 * backoff is kept in memory, so it needs no write when the database is what failed, and a restart ends it.
 */
export class Runner<Id extends Key> implements Chore {
  readonly name: string;
  /** Each settles when all that is under way for its row has ended. */
  private readonly underWay = new Map<Id, Promise<unknown>>();
  private readonly polled = new Set<Promise<unknown>>();
  private readonly pauses = new Map<Id, number>();
  private readonly setbacks = recent<Id, Setback>(10_000);
  private stopping = new AbortController().signal;

  constructor(
    private readonly debt: Debt<Id>,
    private readonly parts: WorkParts,
  ) {
    this.name = debt.name;
  }

  async run(shards: Shards, stopping: AbortSignal): Promise<void> {
    const { debt, polled } = this;
    this.stopping = stopping;
    const paused = [...this.pauses.keys()].filter((id) => this.isPaused(id));
    for (const id of await debt.due(shards, [...paused, ...this.underWay.keys()])) {
      while (polled.size >= (debt.mostAtOnce ?? MOST_AT_ONCE)) await Promise.race(polled);
      await nextTurn();
      if (stopping.aborted) return;
      if (this.underWay.has(id)) continue;
      const paid = this.pay(id).finally(() => polled.delete(paid));
      polled.add(paid);
      this.parts.tasks.run(debt.name, paid);
    }
  }

  /** Pays now, in its turn, unless the row is backing off. It never rejects. */
  pay(id: Id): Promise<unknown> {
    return this.inTurn(id, async () => {
      if (!this.isPaused(id)) await this.judged(id, () => this.debt.pay(id, this.stopping));
    });
  }

  /** Pays in the caller's own way, at once. It never rejects, and after a failure the poll takes over. */
  attempt(id: Id, work: () => Promise<unknown>): Promise<Failure | undefined> {
    return this.track(id, this.judged(id, work));
  }

  /** Runs other work on a row, after all that is under way for it. */
  inTurn<T>(id: Id, work: () => Promise<T>): Promise<T> {
    return this.track(id, (this.underWay.get(id) ?? Promise.resolve()).then(work));
  }

  /** Passes over a row for a while. */
  pause(id: Id, length: number): void {
    this.pauses.set(id, this.parts.steady() + length);
  }

  /** For a row that has changed, so that its failures say nothing of the next try. */
  reset(id: Id): void {
    this.pauses.delete(id);
    this.setbacks.delete(id);
  }

  hurry(): void {
    this.pauses.clear();
  }

  private isPaused(id: Id): boolean {
    if ((this.pauses.get(id) ?? 0) <= this.parts.steady()) this.pauses.delete(id);
    return this.pauses.has(id);
  }

  private track<T>(id: Id, work: Promise<T>): Promise<T> {
    const all = Promise.allSettled([this.underWay.get(id), work]).then(() => {
      if (this.underWay.get(id) === all) this.underWay.delete(id);
    });
    this.underWay.set(id, all);
    return work;
  }

  private async judged(id: Id, work: () => Promise<unknown>): Promise<Failure | undefined> {
    const { debt, parts } = this;
    try {
      await work();
      this.setbacks.delete(id);
      return undefined;
    } catch (error) {
      if (this.stopping.aborted) return { error };
      const verdict = debt.judge?.(error);
      const setback = this.backOff(id, verdict);
      parts.log[verdict ? 'warn' : 'error']({ err: error, id }, `The ${debt.name} failed`);
      await debt
        .failed?.(id, error, setback)
        ?.catch((cause: unknown) => parts.log.warn({ err: cause, id }, `The ${debt.name} stays owed`));
      return { error };
    }
  }

  /** It goes by the count of failures, so time in which nothing was tried adds nothing. */
  private backOff(id: Id, { isRefusal, retryAfter }: Verdict = { isRefusal: false }): Setback {
    const before = this.setbacks.get(id);
    const failures = (before?.failures ?? 0) + 1;
    const refusals = (before?.refusals ?? 0) + Number(isRefusal);
    const firstRefusedAt = before?.firstRefusedAt ?? (isRefusal ? this.parts.steady() : undefined);
    const setback = { failures, refusals, firstRefusedAt };
    this.setbacks.set(id, setback);
    const [first, count] = isRefusal ? [FIRST_PAUSES.refusal, refusals] : [FIRST_PAUSES.failure, failures];
    const pause = Math.min(first * 2 ** Math.max(0, count - 2), this.debt.longestPause ?? LONGEST_PAUSE);
    this.pause(id, Math.max(pause, retryAfter ?? 0));
    return setback;
  }
}
