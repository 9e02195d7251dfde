import type { EventEmitter } from 'node:events';
import {
  type ClientOptions,
  DiscordAPIError,
  GatewayOpcodes,
  RateLimitError,
  REST,
  Routes,
  SimpleShardingStrategy,
  type WebSocketOptions,
} from 'discord.js';
import { SECOND } from '../../support/time.js';
import { restOptions } from './rest-options.js';

/** As long as Discord waits for the answer to an interaction. If it is slower than this, nobody can play. */
const PATIENCE = 3 * SECOND;

type Sockets = Parameters<NonNullable<WebSocketOptions['buildStrategy']>>[0];

/**
 * Asks Discord whether it is there: a heartbeat on each shard, and one small request. By itself discord.js takes
 * over a minute to notice a silent gateway, and never notices that REST is down.
 */
export class DiscordProbe {
  private sockets: Sockets | undefined;
  /** Its own, so that a probe never queues behind other requests. */
  private readonly rest: REST;
  private readonly onAcknowledged = new Map<number, () => void>();

  constructor(token: string, apiUrl: string | undefined) {
    this.rest = new REST({
      ...restOptions(apiUrl),
      retries: 1,
      globalRequestsPerSecond: Number.POSITIVE_INFINITY,
      timeout: PATIENCE,
      rejectOnRateLimit: () => true,
      hashSweepInterval: 0,
      handlerSweepInterval: 0,
    }).setToken(token);
  }

  /** For the client's options: this is the one public way to its sockets. */
  readonly ws: ClientOptions['ws'] = {
    buildStrategy: (sockets) => {
      this.sockets = sockets;
      // discord.js hides this event's name and type behind an enum of its own.
      (sockets as unknown as EventEmitter).on('heartbeat', ({ shardId }: { shardId: number }) =>
        this.onAcknowledged.get(shardId)?.(),
      );
      return new SimpleShardingStrategy(sockets);
    },
  };

  /** Those of the shards that answer in time, or none if REST does not. */
  async answering(shardIds: readonly number[]): Promise<number[]> {
    let timer: NodeJS.Timeout | undefined;
    const late = new Promise<false>((resolve) => {
      timer = setTimeout(resolve, PATIENCE, false);
    });
    const asked = [this.askRest(), ...shardIds.map((id) => this.askGateway(id).catch(() => false))];
    const [isRestUp, ...answers] = await Promise.all(asked.map((answer) => Promise.race([answer, late])));
    clearTimeout(timer);
    return shardIds.filter((_, index) => isRestUp && answers[index]);
  }

  /** A refusal is an answer too. */
  private askRest(): Promise<boolean> {
    return this.rest.get(Routes.user(), { signal: AbortSignal.timeout(PATIENCE) }).then(
      () => true,
      (error: unknown) => error instanceof DiscordAPIError || error instanceof RateLimitError,
    );
  }

  /** The socket keeps its order, so once this is acknowledged every earlier interaction has arrived. */
  private async askGateway(shardId: number): Promise<boolean> {
    const session = await this.sockets?.options.retrieveSessionInfo(shardId);
    if (!session) return false;
    const acknowledged = new Promise<void>((resolve) => this.onAcknowledged.set(shardId, resolve));
    await this.sockets?.send(shardId, { op: GatewayOpcodes.Heartbeat, d: session.sequence });
    await acknowledged;
    return true;
  }
}
