import { setTimeout as sleep } from 'node:timers/promises';
import { BotProcess } from '../bot-process.js';
import type { Guild } from '../discord/model.js';
import type { World } from '../discord/world.js';
import type { Stage } from '../stage.js';

export const SHARDS = [0, 1];

/** A server's shard follows from its id. Each `index` gives another server. */
export function guildOn(world: World, shard: number, index: number, traits: Partial<Guild> = {}): Guild {
  return world.addGuild(String(BigInt(SHARDS.length * (index + 1) + shard) << 22n), traits);
}

/** The process of one shard. */
export class Half {
  private bot: BotProcess | undefined;
  private isOut = true;

  constructor(
    private readonly stage: Stage,
    private readonly shard: number,
    private readonly pick: (bound: number) => number,
  ) {}

  get isReachable(): boolean {
    return !this.isOut && this.stage.double.gateway.connectedShards.includes(this.shard);
  }

  async start(): Promise<void> {
    const { folder, double, databaseUrl } = this.stage;
    const settings = {
      DATABASE_URL: databaseUrl,
      SHARD_COUNT: String(SHARDS.length),
      SHARD_IDS: String(this.shard),
    };
    this.bot = new BotProcess(folder, { ...double.environment, ...settings });
    await this.bot.ready();
    this.isOut = false;
  }

  async kill(signal?: NodeJS.Signals): Promise<void> {
    this.isOut = true;
    await this.bot?.kill(signal);
  }

  /** It stays down for a while, and the other plays on. */
  async restart(signal: NodeJS.Signals, longestDownMs = 6000): Promise<void> {
    if (this.bot?.child.exitCode !== null)
      throw new Error(`The bot exited by itself: ${this.bot?.output.slice(-2000)}`);
    await this.kill(signal);
    await sleep(this.pick(longestDownMs));
    await this.start();
  }
}
