import type { GameService } from '../../service/game-service.js';
import type { Shards } from '../../support/shards.js';
import type { Chore } from '../../work/poller.js';
import type { NewThreads } from '../board/new-threads.js';
import type { Channels } from '../kit/channels.js';
import type { Place } from '../kit/place.js';

export interface LostThreadsParts {
  readonly games: GameService;
  readonly channels: Channels;
  readonly newThreads: NewThreads;
  /** Whether the gateway has listed it, and not as locked. It leaves out threads that are archived. */
  readonly isListed: (guildId: string, channelId: string) => boolean;
  /** Whether the server is unavailable, or has removed the bot. */
  readonly isOut: (guildId: string) => boolean;
}

/**
 * The player to move would lose on time in a thread that is gone or locked, so its game is given another. Nobody
 * tells the bot what it has missed in a new gateway session, or while a server was out, so places are then looked for.
 */
export class LostThreads implements Chore {
  readonly name = 'lost thread';
  private readonly unchecked = new Set<number>();

  constructor(private readonly parts: LostThreadsParts) {}

  lookAgain(shardId: number): void {
    this.unchecked.add(shardId);
  }

  lost(thread: Place): Promise<unknown> {
    this.parts.newThreads.noteLost(thread);
    return this.parts.games.displace(thread.id);
  }

  async run({ count, ids: serving }: Shards, stopping: AbortSignal): Promise<void> {
    const { games, channels, isListed, isOut } = this.parts;
    const ids = serving.filter((id) => this.unchecked.delete(id));
    if (ids.length === 0) return;
    for (const { guildId, channelId } of await games.ongoingVenues({ count, ids })) {
      if (stopping.aborted) return;
      if (isOut(guildId) || isListed(guildId, channelId)) continue;
      const isLost = await channels.isDeletedOrLocked(channelId).catch(() => undefined);
      if (isLost === undefined) return ids.forEach((id) => this.lookAgain(id));
      if (isLost) await games.displace(channelId);
    }
  }
}
