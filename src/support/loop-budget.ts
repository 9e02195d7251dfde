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
  /** A request that has been at work for this long is a slow one, such as a review, and no move. */
  longestAction: 10 * SECOND,
} as const;

export type BudgetRefusal = { readonly code: 'over-budget' };

/** A request from its arrival until it is done. */
interface InHand {
  /** When it counts as sent, which is later by as long as its member has kept it waiting. */
  sentAt(): number;
  startedAt?: number;
}

/** A token bucket of milliseconds. */
class Account implements Payer {
  /** When it will be full again. */
  private fullAt = Number.NEGATIVE_INFINITY;
  /** For how long, in all, its requests have been kept waiting. */
  throttled = 0;
  readonly inHand = new Set<InHand>();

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
   * `sentAt` is given for a request that may act on a game.
   */
  async run<T>(
    memberId: string,
    work: (throttled: number) => Promise<T>,
    sentAt = Number.POSITIVE_INFINITY,
  ): Promise<Result<T, BudgetRefusal>> {
    if (this.lines.sizeOf(memberId) >= BUDGET.waiting) return refuse({ code: 'over-budget' });
    const account = this.accountOf(memberId);
    const before = account.throttled;
    const throttled = (): number => Math.round(account.throttled - before);
    const request: InHand = { sentAt: () => sentAt + throttled() };
    account.inHand.add(request);
    return new Promise<Result<T, BudgetRefusal>>((resolve, reject) => {
      void this.lines.add(memberId, async () => {
        if (!(await this.untilInCredit(account))) return resolve(refuse({ code: 'over-budget' }));
        request.startedAt = this.stopwatch();
        atCostOf(account, async () => ok(await work(throttled()))).then(resolve, reject);
        await setImmediate();
      });
    }).finally(() => account.inHand.delete(request));
  }

  /** When the member sent the earliest request that is not done and may yet be a move. Infinity if there is none. */
  earliestInHand(memberId: string): number {
    const now = this.stopwatch();
    return Math.min(
      ...[...(this.accounts.peek(memberId)?.inHand ?? [])]
        .filter(({ startedAt = now }) => now - startedAt < BUDGET.longestAction)
        .map((request) => request.sentAt()),
    );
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
