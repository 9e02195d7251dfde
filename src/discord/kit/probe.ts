import { type EventEmitter, once } from 'node:events';
import { GatewayOpcodes, REST, Routes } from 'discord.js';
import { SECOND } from '../../support/time.js';
import { RateLimited, RateLimits } from './rate-limits.js';
import type { Sockets } from './reconnection.js';

/** As long as Discord waits for the answer to an interaction. If it is slower than this, nobody can play. */
const PATIENCE = 3 * SECOND;
/** Patience is counted in ticks, so that a stall of the bot's own is not taken for Discord's silence. */
const TICK = SECOND / 10;
const MOST_TRIES = 3;

/**
 * Asks Discord whether it is there: a heartbeat on each shard, and one small request. By itself discord.js takes
 * over a minute to notice a silent gateway, and never notices that REST is down.
 */
export class DiscordProbe {
  private sockets: Sockets | undefined;
  private sessionOf: Sockets['options']['retrieveSessionInfo'] | undefined;
  /** Its own, so that a probe never queues behind other requests. */
  private readonly rest: REST;
  private readonly onAcknowledged = new Map<number, () => void>();

  constructor(token: string, apiUrl: string | undefined) {
    this.rest = new REST({
      ...new RateLimits({ longestMemory: PATIENCE + SECOND }).restOptions(apiUrl),
      retries: 0,
      hashSweepInterval: 0,
      handlerSweepInterval: 0,
    }).setToken(token);
  }

  /** To be given the client's sockets as they are made. */
  watch(sockets: Sockets): void {
    this.sockets = sockets;
    this.sessionOf = sockets.options.retrieveSessionInfo.bind(sockets.options);
    // discord.js hides this event's name and type behind an enum of its own.
    (sockets as unknown as EventEmitter).on('heartbeat', ({ shardId }: { shardId: number }) =>
      this.onAcknowledged.get(shardId)?.(),
    );
  }

  /** Those of the shards that answer in time, or none if REST does not. */
  async answering(shardIds: readonly number[]): Promise<number[]> {
    const patience = new AbortController();
    let ticks = 0;
    const timer = setInterval(() => ++ticks * TICK >= PATIENCE && patience.abort(), TICK);
    const late = once(patience.signal, 'abort').then(() => false);
    const asked = [this.askRest(patience.signal), ...shardIds.map((id) => this.askGateway(id))];
    const [isRestUp, ...answers] = await Promise.all(
      asked.map((answer) => Promise.race([answer.catch(() => false), late])),
    );
    clearInterval(timer);
    return shardIds.filter((_, index) => isRestUp && answers[index]);
  }

  /** Only a success is an answer. An ordinary rate limit is over in a moment, and a ban is not. */
  private async askRest(signal: AbortSignal): Promise<boolean> {
    for (let tries = 1; ; tries++) {
      try {
        await this.rest.get(Routes.user(), { signal });
        return true;
      } catch (error) {
        if (tries >= MOST_TRIES || error instanceof RateLimited || signal.aborted) return false;
      }
    }
  }

  /** The socket keeps its order, so once this is acknowledged every earlier interaction has arrived. */
  private async askGateway(shardId: number): Promise<boolean> {
    const session = await this.sessionOf?.(shardId);
    if (!session) return false;
    const acknowledged = new Promise<void>((resolve) => this.onAcknowledged.set(shardId, resolve));
    await this.sockets?.send(shardId, { op: GatewayOpcodes.Heartbeat, d: session.sequence });
    await acknowledged;
    return true;
  }
}
