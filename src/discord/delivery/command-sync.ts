import { setTimeout as sleep } from 'node:timers/promises';
import { type Client, Events } from 'discord.js';
import type { Logger } from 'pino';
import type { Shards } from '../../support/shards.js';
import { MINUTE, SECOND } from '../../support/time.js';
import type { Runner } from '../../work/runner.js';
import type { Handlers } from '../kit/command.js';
import { isFinalRefusal, isRefusal } from '../kit/faults.js';
import { type CommandRegistry, isEntryPoint } from '../kit/registry.js';
import type { Courier } from './courier.js';

export interface CommandSyncParts {
  readonly registry: CommandRegistry;
  readonly handlers: Handlers;
  readonly client: Client;
  readonly courier: Courier;
  readonly shards: Shards;
  /** DISCORD_GUILD_ID. */
  readonly guildId: string | undefined;
  readonly log: Logger;
}

const LONGEST_WAIT_AT_START = 2 * SECOND;
/** Discord does not say which servers have commands of their own, and only a few can each be asked. */
const MOST_SERVERS_ASKED = 25;
/** The runner's other ids are servers'. */
const REGISTRATION = 'registration';

/**
 * Keeps the commands registered in one scope, so that no server lists them twice. The process with shard 0
 * registers them, and the others only learn their ids.
 */
export class CommandSync {
  readonly runner: Runner<string>;
  private isRegistered = false;
  /** Servers that may hold commands from an earlier DISCORD_GUILD_ID. */
  private readonly suspects = new Set<string>();
  private readonly stopping = new AbortController();

  constructor(private readonly parts: CommandSyncParts) {
    const { client, courier, guildId, log } = parts;
    client.on(Events.InteractionCreate, (interaction) => {
      const scope = 'commandGuildId' in interaction && interaction.commandGuildId;
      if (scope && scope !== guildId) this.suspects.add(scope);
    });
    this.runner = courier.runner<string>({
      name: 'command registration',
      mostAtOnce: 1,
      longestPause: MINUTE / 2,
      // Leftovers go only once there is something in their place.
      due: async () => (this.isRegistered ? [...this.suspects] : [REGISTRATION]),
      pay: (id) => (id === REGISTRATION ? this.register() : this.clearLeftovers(id)),
      async failed(_id, fault) {
        if (guildId && isRefusal(fault)) log.warn('Is the bot in the server of DISCORD_GUILD_ID?');
      },
    });
  }

  /** To be called after login. It waits a moment for the commands, and no longer. */
  async start(): Promise<void> {
    const servers = this.parts.client.guilds.cache;
    if (servers.size <= MOST_SERVERS_ASKED) for (const id of servers.keys()) this.suspects.add(id);
    await Promise.race([
      this.runner.pay(REGISTRATION),
      sleep(LONGEST_WAIT_AT_START, undefined, { ref: false }),
    ]);
  }

  stop(): void {
    this.stopping.abort();
  }

  private async register(): Promise<void> {
    const { registry, handlers, shards, guildId, log } = this.parts;
    const { signal } = this.stopping;
    const present = await registry.list(guildId, signal);
    registry.remember(present);
    if (shards.ids.includes(0)) {
      registry.remember(await registry.replace(guildId, present, handlers, signal));
      const global = guildId ? await registry.list(undefined, signal) : [];
      if (!global.every(isEntryPoint)) {
        await registry.replace(undefined, global, {}, signal);
        log.warn('DISCORD_GUILD_ID is set, so the commands are no longer offered in any other server');
      }
    } else if (present.every(isEntryPoint)) {
      log.warn('The process with shard 0 has not registered the commands yet');
      return this.runner.pause(REGISTRATION, 15 * SECOND);
    }
    this.isRegistered = true;
  }

  private async clearLeftovers(guildId: string): Promise<void> {
    const { registry, log } = this.parts;
    const { signal } = this.stopping;
    try {
      const present = guildId === this.parts.guildId ? [] : await registry.list(guildId, signal);
      if (present.length > 0) await registry.replace(guildId, present, {}, signal);
    } catch (error) {
      if (!isFinalRefusal(error)) throw error;
      log.warn({ err: error, guildId }, "A server's own commands cannot be checked");
    }
    this.suspects.delete(guildId);
  }
}
