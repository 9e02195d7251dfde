import type { GameService } from '../../service/game-service.js';
import type { Chore } from '../../service/poller.js';
import type { Shards } from '../../support/shards.js';
import type { Channels } from '../kit/channels.js';

export interface LostThreadsParts {
  readonly games: GameService;
  readonly channels: Channels;
  /** Whether the gateway has listed the thread as unlocked. It leaves out those that are archived. */
  readonly isListed: (guildId: string, threadId: string) => boolean;
}

/**
 * In a mandatory game, the player to move would lose on time in a thread that is gone or locked. So that game is
 * abandoned, for its event to revive. A new gateway session does not say what it has missed, so threads are looked for.
 */
export class LostThreads implements Chore {
  readonly name = 'lost thread';
  private readonly unchecked = new Set<number>();

  constructor(private readonly parts: LostThreadsParts) {}

  sessionBegan(shardId: number): void {
    this.unchecked.add(shardId);
  }

  async locked(channelId: string): Promise<void> {
    const { games } = this.parts;
    if ((await games.live(channelId))?.game.isMandatory) await games.abandon({ channelId });
  }

  async run({ count, ids: serving }: Shards, stopping: AbortSignal): Promise<void> {
    const { games, channels, isListed } = this.parts;
    const ids = serving.filter((id) => this.unchecked.delete(id));
    if (ids.length === 0) return;
    for (const { guildId, channelId } of await games.mandatoryVenues({ count, ids })) {
      if (stopping.aborted) return;
      if (isListed(guildId, channelId)) continue;
      const isLost = await channels.isDeletedOrLocked(channelId).catch(() => undefined);
      if (isLost === undefined) return ids.forEach((id) => this.sessionBegan(id));
      if (isLost) await games.abandon({ channelId });
    }
  }
}
