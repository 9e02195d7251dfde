import PQueue from 'p-queue';
import { keepingPayer } from './loop-time.js';

/** A queue for each key, for as long as that key has work. */
export class KeyedQueues {
  private readonly queues = new Map<string, PQueue>();

  constructor(private readonly concurrency = 1) {}

  get busyKeys(): number {
    return this.queues.size;
  }

  /** Waiting and running. */
  sizeOf(key: string): number {
    const queue = this.queues.get(key);
    return queue ? queue.size + queue.pending : 0;
  }

  add<T>(key: string, work: () => Promise<T>): Promise<T> {
    let queue = this.queues.get(key);
    if (!queue) {
      queue = new PQueue({ concurrency: this.concurrency }).once('idle', () => this.queues.delete(key));
      this.queues.set(key, queue);
    }
    return queue.add(keepingPayer(work));
  }

  /** Resolves when the key's work so far has ended, well or badly. */
  finished(key: string): Promise<void> {
    return this.add(key, async () => {});
  }
}
