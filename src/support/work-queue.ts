import type { Requester } from './fair-queue.js';
import { FairQueue } from './fair-queue.js';
import { RateLimit } from './rate-limit.js';
import type { LoadRefusal } from './refusals.js';
import type { Result } from './result.js';
import { ok, refuse } from './result.js';

export interface WorkQueueTerms {
  /** Each member's. Several queues may share it. */
  readonly rate: RateLimit;
  readonly concurrency: number;
  /** How many jobs may be waiting or running. */
  readonly most: Record<'member' | 'server' | 'all', number>;
}

/** A fair queue with its limits at the door. Members' costly work goes through one. */
export class WorkQueue {
  private readonly queue: FairQueue;

  constructor(private readonly terms: WorkQueueTerms) {
    this.queue = new FairQueue(terms.concurrency);
  }

  /** Answers at once whether the work is taken. */
  async add<T>(
    requester: Requester,
    work: () => Promise<T>,
  ): Promise<Result<{ done: Promise<T> }, LoadRefusal>> {
    const { rate } = this.terms;
    const tooOften = await rate.take(requester.member.id);
    if (tooOften) return refuse(tooOften);
    const full = this.whyFull(requester);
    if (!full) return ok({ done: this.queue.add(requester, work) });
    await rate.giveBack(requester.member.id);
    return refuse(full);
  }

  /** Waits for the work too. */
  async run<T>(requester: Requester, work: () => Promise<T>): Promise<Result<T, LoadRefusal>> {
    const taken = await this.add(requester, work);
    return taken.ok ? ok(await taken.value.done) : taken;
  }

  private whyFull(requester: Requester): LoadRefusal | undefined {
    const { most } = this.terms;
    const { member, server, all } = this.queue.load(requester);
    if (member >= most.member) return { code: 'own-queue-full', limit: most.member };
    return server >= most.server || all >= most.all ? { code: 'queue-full' } : undefined;
  }
}
