import { setImmediate, setTimeout as sleep } from 'node:timers/promises';
import { KeyedQueues } from './keyed-queues.js';
import { atCostOf, type Payer } from './loop-time.js';
import { recent } from './recent.js';
import { ok, type Result, refuse } from './result.js';
import { type Now, SECOND } from './time.js';

export const BUDGET = {
  /** Of the event loop's time, in the long run. */
  share: 0.1,
  /** The most that can be saved up. */
  savings: SECOND,
  /** No request takes longer at a stretch. When one seems to, the machine has stood still. */
  longestStretch: SECOND / 4,
  waiting: 200,
} as const;

export type BudgetRefusal = { readonly code: 'over-budget' };

/** A token bucket of milliseconds. */
class Account implements Payer {
  /** When it will be full again. */
  private fullAt = Number.NEGATIVE_INFINITY;
  /** For how long, in all, its requests have been kept waiting. */
  throttled = 0;

  constructor(readonly stopwatch: Now) {}

  /** How long until it is out of debt. */
  get wait(): number {
    return this.fullAt - BUDGET.savings / BUDGET.share - this.stopwatch();
  }

  charge(milliseconds: number): void {
    const cost = Math.min(milliseconds, BUDGET.longestStretch);
    this.fullAt = Math.max(this.fullAt, this.stopwatch()) + cost / BUDGET.share;
  }
}

/** Each member's share of the event loop, for all that they send in chat and from their pages. */
export class LoopBudget {
  private readonly lines = new KeyedQueues();
  private readonly accounts = recent<string, Account>(50_000);
  private isStopped = false;

  constructor(private readonly stopwatch: Now) {}

  /**
   * Starts a member's requests in order, one in a turn of the event loop, and none while they have overspent.
   * `work` is told how long it was kept waiting for that, which is the member's delay and not the bot's.
   */
  async run<T>(memberId: string, work: (throttled: number) => Promise<T>): Promise<Result<T, BudgetRefusal>> {
    if (this.lines.sizeOf(memberId) >= BUDGET.waiting) return refuse({ code: 'over-budget' });
    const account = this.accountOf(memberId);
    const before = account.throttled;
    return new Promise((resolve, reject) => {
      void this.lines.add(memberId, async () => {
        if (!(await this.untilInCredit(account))) return resolve(refuse({ code: 'over-budget' }));
        atCostOf(account, async () => ok(await work(Math.round(account.throttled - before)))).then(
          resolve,
          reject,
        );
        await setImmediate();
      });
    });
  }

  /** What is still waiting for its member's budget is refused, so that it holds up no shutdown. */
  stop(): void {
    this.isStopped = true;
  }

  private async untilInCredit(account: Account): Promise<boolean> {
    while (account.wait > 0) {
      if (this.isStopped) return false;
      const from = this.stopwatch();
      await sleep(Math.min(account.wait, SECOND / 10));
      account.throttled += this.stopwatch() - from;
    }
    return true;
  }

  private accountOf(memberId: string): Account {
    const account = this.accounts.get(memberId) ?? new Account(this.stopwatch);
    this.accounts.set(memberId, account);
    return account;
  }
}
