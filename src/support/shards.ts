/** Some of Discord's shards, out of `count`. */
export interface Shards {
  readonly count: number;
  readonly ids: readonly number[];
}

export function shardKeyOf(guildId: string): bigint {
  return BigInt(guildId) >> 22n;
}

export function shardOf(guildId: string, count: number): number {
  return Number(shardKeyOf(guildId) % BigInt(count));
}
