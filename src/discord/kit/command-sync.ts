import { setTimeout as sleep } from 'node:timers/promises';
import { type Client, Events, RateLimitError } from 'discord.js';
import type { Logger } from 'pino';
import type { Shards } from '../../support/shards.js';
import { type Now, SECOND } from '../../support/time.js';
import { isFinalRefusal } from './channels.js';
import type { Command } from './command.js';
import { type CommandRegistry, isEntryPoint, type Scope } from './registry.js';

export interface CommandSyncParts {
  readonly registry: CommandRegistry;
  readonly commands: readonly Command[];
  readonly client: Client;
  readonly shards: Shards;
  /** DISCORD_GUILD_ID. */
  readonly guildId: string | undefined;
  readonly log: Logger;
  readonly now: Now;
}

const RETRY_PAUSE = 15 * SECOND;
const LONGEST_WAIT_AT_START = 2 * SECOND;
/** Discord does not say which servers have commands of their own, and only a few can each be asked. */
const MOST_SERVERS_ASKED = 25;

/**
 * Keeps the commands registered in one scope, so that no server lists them twice. The process with shard 0
 * registers them, and the others only learn their ids. Whatever fails is tried again.
 */
export class CommandSync {
  readonly name = 'command registration';
  /** Where the commands are, once they are registered. */
  private home: { readonly scope: Scope } | undefined;
  /** Servers that may hold commands from an earlier DISCORD_GUILD_ID. */
  private readonly suspects = new Set<string>();
  private attempt: { readonly ended: Promise<void>; readonly controller: AbortController } | undefined;
  private nextTryAt = 0;

  constructor(private readonly parts: CommandSyncParts) {
    parts.client.on(Events.InteractionCreate, (interaction) => {
      const scope = 'commandGuildId' in interaction && interaction.commandGuildId;
      if (scope && scope !== this.home?.scope) this.suspects.add(scope);
    });
  }

  /** To be called after login. It waits a moment for the commands, and no longer. */
  async start(): Promise<void> {
    const servers = this.parts.client.guilds.cache;
    if (servers.size <= MOST_SERVERS_ASKED) for (const id of servers.keys()) this.suspects.add(id);
    await Promise.race([
      this.try((signal) => this.register(signal)),
      sleep(LONGEST_WAIT_AT_START, undefined, { ref: false }),
    ]);
  }

  async run(): Promise<void> {
    if (!this.home) await this.try((signal) => this.register(signal));
    // Leftovers go only once there is something in their place.
    for (const guildId of this.suspects) {
      if (this.home) await this.try((signal) => this.clearLeftovers(guildId, signal));
    }
  }

  stop(): void {
    this.nextTryAt = Number.POSITIVE_INFINITY;
    this.attempt?.controller.abort();
  }

  private async try(work: (signal: AbortSignal) => Promise<void>): Promise<void> {
    const { log, now } = this.parts;
    if (this.attempt || now() < this.nextTryAt) return this.attempt?.ended;
    const controller = new AbortController();
    const ended = work(controller.signal)
      .catch((error: unknown) => {
        if (controller.signal.aborted) return;
        this.nextTryAt =
          now() + Math.max(RETRY_PAUSE, error instanceof RateLimitError ? error.retryAfter : 0);
        const advice =
          this.parts.guildId && isFinalRefusal(error)
            ? '. Is the bot in the server of DISCORD_GUILD_ID?'
            : '';
        log.warn({ err: error }, `The commands are not up to date yet${advice}`);
      })
      .finally(() => {
        this.attempt = undefined;
      });
    this.attempt = { ended, controller };
    return ended;
  }

  private async register(signal: AbortSignal): Promise<void> {
    const { registry, commands, shards, guildId, log } = this.parts;
    const global = await registry.list(undefined, signal);
    const hasGlobal = !global.every(isEntryPoint);
    const scope = hasGlobal && this.mayServeOthers() ? undefined : guildId;
    const present = scope ? await registry.list(scope, signal) : global;
    registry.remember(present);
    if (shards.ids.includes(0)) {
      registry.remember(await registry.replace(scope, present, commands, signal));
      if (scope && hasGlobal) await registry.replace(undefined, global, [], signal);
    } else if (present.every(isEntryPoint))
      throw new Error('The process with shard 0 has not registered them');
    if (scope !== guildId)
      log.warn('DISCORD_GUILD_ID is ignored, since other servers may be using the global commands');
    this.home = { scope };
  }

  private mayServeOthers(): boolean {
    const { client, shards, guildId } = this.parts;
    return shards.ids.length < shards.count || client.guilds.cache.some(({ id }) => id !== guildId);
  }

  private async clearLeftovers(guildId: string, signal: AbortSignal): Promise<void> {
    const { registry, log } = this.parts;
    try {
      const present = guildId === this.home?.scope ? [] : await registry.list(guildId, signal);
      if (present.length > 0) await registry.replace(guildId, present, [], signal);
    } catch (error) {
      if (!isFinalRefusal(error)) throw error;
      log.warn({ err: error, guildId }, "A server's own commands cannot be checked");
    }
    this.suspects.delete(guildId);
  }
}
