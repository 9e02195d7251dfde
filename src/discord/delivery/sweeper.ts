import { setTimeout as sleep } from 'node:timers/promises';
import PQueue from 'p-queue';
import type { Logger } from 'pino';
import { KeyedQueues } from '../../support/keyed-queues.js';
import { Channels } from '../kit/channels.js';

const MOST_WAITING = { channel: 100, all: 1000 };
const MOST_UNDER_WAY = 10;
// Half of Discord's 50 requests a second stays free for flags and engine moves. A few at a time cost less CPU.
const PACE = { interval: 200, intervalCap: 5 };
const PAUSE_MS = 40;
/** Posts go first, but one that is stuck behind a rate limit must not stop the sweeping. */
const MOST_TURNS_YIELDED = 5;
const LAST_MOMENT_MS = 1000;

/** Deletes outdated messages, last of all and at a bounded pace. Channels take turns, and under load some stay. */
export class Sweeper {
  backlog = 0;
  private readonly byChannel = new KeyedQueues();
  private readonly paced = new PQueue({ concurrency: MOST_UNDER_WAY, ...PACE });

  constructor(
    private readonly channels: Channels,
    private readonly log: Logger,
  ) {}

  add(channelId: string, messageId: string): void {
    if (this.backlog >= MOST_WAITING.all || this.byChannel.sizeOf(channelId) >= MOST_WAITING.channel) return;
    this.backlog++;
    void this.byChannel
      .add(channelId, () => this.paced.add(() => this.delete(channelId, messageId)))
      .finally(() => this.backlog--);
  }

  /** Gives the backlog a moment, and drops what is left. */
  async finish(): Promise<void> {
    for (let waited = 0; this.backlog > 0 && waited < LAST_MOMENT_MS; waited += PAUSE_MS)
      await sleep(PAUSE_MS);
    this.paced.pause();
    this.paced.clear();
  }

  private async delete(channelId: string, messageId: string): Promise<void> {
    for (let turns = 0; this.channels.isPosting && turns < MOST_TURNS_YIELDED; turns++) await sleep(PAUSE_MS);
    await this.channels
      .delete(channelId, messageId)
      .catch((error: unknown) => this.log.debug({ err: error }, 'An old message was not deleted'));
  }
}
