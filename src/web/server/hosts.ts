import type { Database } from '../../db/database.js';
import { type Shards, shardOf } from '../../support/shards.js';

export interface LiveHost {
  readonly publicUrl: string;
  /** Past the reverse proxy. */
  readonly directUrl: string;
}

/** Which process serves which server's live pages. */
export class LiveHosts {
  constructor(
    private readonly db: Database,
    private readonly shards: Shards,
  ) {}

  async register(host: LiveHost): Promise<void> {
    const { count: shardCount, ids } = this.shards;
    await this.db.$transaction(async (tx) => {
      await tx.liveHost.deleteMany({ where: { shardCount, shardId: { in: [...ids] } } });
      await tx.liveHost.createMany({ data: ids.map((shardId) => ({ shardCount, shardId, ...host })) });
    });
  }

  isOurs(guildId: string): boolean {
    return this.shards.ids.includes(shardOf(guildId, this.shards.count));
  }

  async of(guildId: string): Promise<LiveHost | undefined> {
    const shard = { shardCount: this.shards.count, shardId: shardOf(guildId, this.shards.count) };
    return (await this.db.liveHost.findUnique({ where: { shardCount_shardId: shard } })) ?? undefined;
  }
}
