import { setTimeout as sleep } from 'node:timers/promises';
import type { Logger } from 'pino';
import type { Channels } from './channels.js';

interface OldBoard {
  readonly channelId: string;
  readonly messageId: string;
}

const QUEUE_LIMIT = 1000;
const MOST_UNDER_WAY = 10;
// Half of Discord's 50 requests a second stays free for flags and engine moves.
const PACE_MS = 40;
/** Posts go first, but one that is stuck behind a rate limit must not stop the sweeping. */
const MOST_TURNS_YIELDED = 5;
const LAST_TURNS = 25;

/** Deletes outdated boards, last of all and at a bounded pace. Under load it drops the oldest. */
export class Sweeper {
  private readonly queue: OldBoard[] = [];
  private underWay = 0;
  private turnsYielded = 0;
  private timer: NodeJS.Timeout | undefined;

  constructor(
    private readonly channels: Channels,
    private readonly log: Logger,
  ) {}

  get backlog(): number {
    return this.queue.length + this.underWay;
  }

  add(board: OldBoard): void {
    if (this.queue.push(board) > QUEUE_LIMIT) this.queue.shift();
    this.timer ??= setInterval(() => this.sweepOne(), PACE_MS);
  }

  /** Gives the backlog a moment, and drops what is left. */
  async finish(): Promise<void> {
    for (let turns = 0; this.backlog > 0 && turns < LAST_TURNS; turns++) await sleep(PACE_MS);
    this.stop();
  }

  private stop(): void {
    clearInterval(this.timer);
    this.timer = undefined;
  }

  private sweepOne(): void {
    if (this.underWay >= MOST_UNDER_WAY) return;
    if (this.channels.isPosting && this.turnsYielded++ < MOST_TURNS_YIELDED) return;
    this.turnsYielded = 0;
    const board = this.queue.shift();
    if (!board) return this.stop();
    this.underWay++;
    void this.channels
      .delete(board.channelId, board.messageId)
      .catch((error: unknown) => this.log.debug({ err: error }, 'An old board was not deleted'))
      .finally(() => this.underWay--);
  }
}
