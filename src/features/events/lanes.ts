import type { Logger } from 'pino';
import { KeyedQueues } from '../../support/keyed-queues.js';
import type { Tasks } from '../../support/tasks.js';
import { SECOND } from '../../support/time.js';

const PAUSE_AFTER_FAILURE = 10 * SECOND;

/** Runs one kind of work for each event apart, so that a large or stuck event holds up no other. */
export class Lanes {
  private readonly queues = new KeyedQueues();

  constructor(
    private readonly what: string,
    private readonly parts: { readonly tasks: Tasks; readonly log: Logger },
    /** Takes the event off the head of the poll's list for this long. */
    private readonly postpone: (eventId: number, pause: number) => Promise<unknown>,
  ) {}

  /** Starts the work for each of these events that has none under way. */
  start(eventIds: Iterable<string | number>, work: (eventId: number) => Promise<void>): void {
    for (const id of new Set([...eventIds].map(Number))) {
      if (this.queues.sizeOf(String(id)) > 0) continue;
      const done = this.inTurn(id, () => work(id)).catch(async (error: unknown) => {
        this.parts.log.error({ err: error, event: id }, `${this.what} failed, and stays owed`);
        await this.postpone(id, PAUSE_AFTER_FAILURE);
      });
      this.parts.tasks.run(this.what, done);
    }
  }

  inTurn<T>(eventId: number, work: () => Promise<T>): Promise<T> {
    return this.queues.add(String(eventId), work);
  }
}
