import { setTimeout as sleep } from 'node:timers/promises';
import PQueue from 'p-queue';
import type { Database } from '../db/database.js';
import type { SiteTurn } from '../db/generated/sqlite/client.js';
import type { Columns } from '../db/plain-sql.js';
import { KeyedQueues } from '../support/keyed-queues.js';
import { keepingPayer } from '../support/loop-time.js';
import { ok, refuse } from '../support/result.js';
import { HOUR, type Now, SECOND } from '../support/time.js';
import type { Answer, Asking, Site } from './site.js';

export interface Patience {
  /** For a turn. */
  readonly wait: number;
  /** For a whole answer. */
  readonly answer: number;
}

export const PATIENCE: Patience = { wait: 30 * SECOND, answer: 15 * SECOND };
export const LONGEST_PAUSE = HOUR;
const MOST_WAITING = { member: 5, all: 100 };
const LOOK_AGAIN_MS = 100;
/** A turn outlasts its request by this much, and so frees itself after a crash. */
const SPARE = 5 * SECOND;

export interface QueueParts {
  readonly db: Database;
  readonly now: Now;
  readonly stopping: AbortSignal;
  readonly patience: Patience;
}

/**
 * One request at a time to a site, and none while it asks for a pause. Members take turns within a process, and
 * processes by the site's row, which also carries a pause over a restart.
 */
export class SiteQueue {
  private readonly members = new KeyedQueues();
  private readonly common = new PQueue({ concurrency: 1 });

  constructor(
    private readonly site: Site,
    private readonly parts: QueueParts,
  ) {}

  async run<Value>(asking: Asking, request: (signal: AbortSignal) => Answer<Value>): Answer<Value> {
    const isMember = asking !== 'background';
    const key = isMember ? asking.member.id : asking;
    if (this.members.sizeOf(key) >= MOST_WAITING.member || this.members.busyKeys >= MOST_WAITING.all)
      return refuse({ code: 'site-crowded', site: this.site });
    const giveUpAt = performance.now() + this.parts.patience.wait;
    const inTurn = keepingPayer(() => this.inTurn(isMember, giveUpAt, request));
    return this.members.add(key, () => this.common.add(inTurn, { priority: Number(isMember) }));
  }

  private async inTurn<Value>(
    isMember: boolean,
    giveUpAt: number,
    request: (signal: AbortSignal) => Answer<Value>,
  ): Answer<Value> {
    const { stopping, patience } = this.parts;
    const turn = await this.take(isMember, giveUpAt);
    if (!turn.ok) return turn;
    let pausedUntil = 0;
    // Not `AbortSignal.any`, whose signals a long-lived source keeps, and whose timeout can be collected unfired.
    const cut = new AbortController();
    const abort = (): void => cut.abort();
    const timer = setTimeout(abort, patience.answer);
    stopping.addEventListener('abort', abort);
    try {
      const answer = await request(cut.signal);
      if (!answer.ok && answer.refusal.code === 'site-limiting') pausedUntil = answer.refusal.retryAt;
      return answer;
    } finally {
      clearTimeout(timer);
      stopping.removeEventListener('abort', abort);
      await this.write(turn.value, { turn: turn.value + 1, heldUntil: 0, pausedUntil });
    }
  }

  /** Gives the number of the turn. */
  private async take(isMember: boolean, giveUpAt: number): Answer<number> {
    const { site } = this;
    const { now, stopping, patience } = this.parts;
    while (!stopping.aborted && performance.now() < giveUpAt) {
      const { turn, heldUntil, pausedUntil, wantedUntil } = await this.row();
      if (this.isAhead(pausedUntil))
        return refuse({ code: 'site-limiting', site, retryAt: Number(pausedUntil) });
      if (!this.isAhead(heldUntil) && (isMember || !this.isAhead(wantedUntil))) {
        const taken = { turn: turn + 1, heldUntil: now() + patience.answer + SPARE, wantedUntil: 0 };
        if (await this.write(turn, taken)) return ok(taken.turn);
      } else if (isMember) await this.write(turn, { wantedUntil: now() + SECOND });
      await sleep(LOOK_AGAIN_MS);
    }
    return refuse({ code: 'site-slow', site });
  }

  /** A time beyond any that is ever written is left from before the clock was set back. */
  private isAhead(time: bigint): boolean {
    const left = Number(time) - this.parts.now();
    return left > 0 && left <= LONGEST_PAUSE;
  }

  private async row(): Promise<SiteTurn> {
    const { db } = this.parts;
    const [row] = await db.$plain.select<SiteTurn>('SELECT * FROM "SiteTurn" WHERE "site" = ?', this.site);
    if (row) return row;
    await db.$executeRaw`INSERT INTO "SiteTurn" ("site") VALUES (${this.site}) ON CONFLICT DO NOTHING`;
    return this.row();
  }

  private async write(turn: number, data: Columns<'SiteTurn'>): Promise<boolean> {
    const change = { where: { site: this.site, turn }, data };
    return (await this.parts.db.$plain.update('SiteTurn', change, { isDurable: false })) > 0;
  }
}
