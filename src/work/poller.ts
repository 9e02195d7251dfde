import type { Logger } from 'pino';
import type { Shards } from '../support/shards.js';
import type { Tasks } from '../support/tasks.js';

/** Timed work: a query for what is due on these shards, run at every poll. */
export interface Chore {
  readonly name: string;
  /** Long work ends at its next step once `stopping` is aborted, and stays owed. */
  run(shards: Shards, stopping: AbortSignal): Promise<void>;
}

const POLL_INTERVAL_MS = 500;

/** The one loop behind all timed work. A slow chore delays only itself. */
export class Poller {
  private readonly busy = new Set<Chore | 'poll'>();
  private timer: NodeJS.Timeout | undefined;
  private readonly stopping = new AbortController();
  private isFailing = false;

  constructor(
    private readonly chores: readonly Chore[],
    /** The shards whose work may be done now. */
    private readonly servingShards: () => Promise<Shards>,
    private readonly tasks: Tasks,
    private readonly log: Logger,
  ) {}

  start(): void {
    this.timer ??= setInterval(() => this.poll(), POLL_INTERVAL_MS);
  }

  stop(): void {
    clearInterval(this.timer);
    this.stopping.abort();
  }

  /** Once stopped it does nothing, since the database is about to be closed. */
  poll(): void {
    if (this.stopping.signal.aborted) return;
    this.runAlone('poll', 'The poll', async () => {
      const shards = await this.shardsOrNone();
      if (!shards?.ids.length) return;
      for (const chore of this.chores)
        this.runAlone(chore, `The ${chore.name} chore`, () => chore.run(shards, this.stopping.signal));
    });
  }

  /** Logs an outage when it begins and when it ends, and not twice a second. */
  private async shardsOrNone(): Promise<Shards | undefined> {
    try {
      const shards = await this.servingShards();
      if (this.isFailing) this.log.info('The database takes writes again');
      this.isFailing = false;
      return shards;
    } catch (error) {
      if (!this.isFailing) this.log.error({ err: error }, 'The database takes no writes: clocks are paused');
      this.isFailing = true;
      return undefined;
    }
  }

  private runAlone(key: Chore | 'poll', what: string, work: () => Promise<void>): void {
    if (this.busy.has(key)) return;
    this.busy.add(key);
    this.tasks.run(
      what,
      work().finally(() => this.busy.delete(key)),
    );
  }
}
