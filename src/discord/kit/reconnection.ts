import type { EventEmitter } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { SimpleShardingStrategy, type WebSocketOptions } from 'discord.js';
import { SECOND } from '../../support/time.js';
import { messageOf } from '../../support/user-error.js';

export type Sockets = Parameters<NonNullable<WebSocketOptions['buildStrategy']>>[0];

export interface Refusal {
  readonly shardId: number;
  readonly cause: string;
  /** In a row. */
  readonly tries: number;
  readonly pause: number;
}

/** Discord asks for a reconnection now and then, and that is no refusal. */
const FREE_TRIES = 1;
const LONGEST_PAUSE = 30 * SECOND;

/** Reconnects with backoff. By itself discord.js tries twice a second for ever, and gives up if its first try fails. */
export class BackingOffStrategy extends SimpleShardingStrategy {
  private readonly tries = new Map<number, number>();
  /** Why each shard that is about to reconnect was closed. */
  private readonly causes = new Map<number, string>();
  private stopping = new AbortController();

  constructor(sockets: Sockets, onRefusal: (refusal: Refusal) => void) {
    super(sockets);
    const { causes, tries } = this;
    // discord.js hides these events' names and types behind an enum of its own.
    const events = sockets as unknown as EventEmitter;
    type Event = { shardId: number; code: number; error: unknown };
    events.on('closed', ({ shardId, code }: Event) =>
      causes.set(shardId, causes.get(shardId) ?? `close code ${code}`),
    );
    events.on('error', ({ shardId, error }: Event) => causes.set(shardId, messageOf(error)));
    for (const name of ['ready', 'resumed']) events.on(name, ({ shardId }: Event) => tries.delete(shardId));

    // A shard asks for its session before it connects, which is the one place where it can be kept waiting.
    const sessionOf = sockets.options.retrieveSessionInfo.bind(sockets.options);
    sockets.options.retrieveSessionInfo = async (shardId) => {
      const cause = causes.get(shardId);
      if (cause === undefined) return sessionOf(shardId);
      causes.delete(shardId);
      const count = (tries.get(shardId) ?? 0) + 1;
      tries.set(shardId, count);
      const pause =
        count > FREE_TRIES ? Math.min((SECOND / 2) * 2 ** (count - FREE_TRIES - 1), LONGEST_PAUSE) : 0;
      if (pause > 0 && !this.stopping.signal.aborted) onRefusal({ shardId, cause, tries: count, pause });
      // Once stopped, it must not connect again.
      await sleep(pause, undefined, { signal: this.stopping.signal }).catch(() => new Promise(() => {}));
      return sessionOf(shardId);
    };
  }

  /** A shard goes on trying after an error, and a close that is final is reported as an event. */
  override connect(): Promise<void> {
    // discord.js destroys the strategy once before it connects.
    this.stopping = new AbortController();
    return super.connect().catch(() => {});
  }

  override destroy(...options: Parameters<SimpleShardingStrategy['destroy']>): Promise<void> {
    this.stopping.abort();
    return super.destroy(...options);
  }
}
