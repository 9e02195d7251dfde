import {
  type APIApplicationCommand,
  ApplicationCommandOptionType,
  ApplicationIntegrationType,
  InteractionContextType,
  PermissionFlagsBits,
  type REST,
  Routes,
} from 'discord.js';
import type { Logger } from 'pino';
import type { Shards } from '../../db/shards.js';
import { MINUTE } from '../../support/time.js';
import type { Chore, Command, Feature } from './feature.js';

/** Commands that only hold subcommands. */
const GROUPS: Record<string, { description: string; default_member_permissions?: string }> = {
  club: {
    description: "This server's settings, and rulings on games",
    default_member_permissions: String(PermissionFlagsBits.ManageGuild),
  },
};

/** Tells Discord the commands, and remembers their ids so that they can be linked. */
export class CommandRegistry {
  private ids = new Map<string, string>();

  constructor(
    private readonly rest: REST,
    private readonly applicationId: string,
    /** Register in this server alone. */
    private readonly guildId: string | undefined,
  ) {}

  get isSynced(): boolean {
    return this.ids.size > 0;
  }

  async register(commands: readonly Command[]): Promise<void> {
    const everywhere = {
      contexts: [InteractionContextType.Guild],
      integration_types: [ApplicationIntegrationType.GuildInstall],
    };
    const body = definitionsOf(commands).map((definition) => ({
      ...definition,
      ...(!this.guildId && everywhere),
    }));
    this.remember(await this.rest.put(this.route(), { body }));
  }

  /** For a process that leaves registering to another. */
  async fetch(): Promise<void> {
    this.remember(await this.rest.get(this.route()));
  }

  /** Turns each `` `/name` `` and `` `/name subcommand` `` into a clickable link. */
  linked(text: string): string {
    return text.replace(/`\/(([\w-]+)(?: [a-z-]+)?)`/g, (plain, path: string, name: string) => {
      const id = this.ids.get(name);
      return id && path.includes(' ') === name in GROUPS ? `</${path}:${id}>` : plain;
    });
  }

  private route(): `/${string}` {
    const { applicationId, guildId } = this;
    return guildId
      ? Routes.applicationGuildCommands(applicationId, guildId)
      : Routes.applicationCommands(applicationId);
  }

  private remember(registered: unknown): void {
    this.ids = new Map((registered as APIApplicationCommand[]).map(({ name, id }) => [name, id]));
  }
}

/**
 * The process with shard 0 registers the commands, and the others only learn their ids. It is tried until it
 * works, since it cannot before the bot has been invited to the server in DISCORD_GUILD_ID.
 */
export function commandSync(
  registry: CommandRegistry,
  features: readonly Feature[],
  own: Shards,
  log: Logger,
): Chore {
  const commands = features.flatMap((feature) => feature.commands ?? []);
  let nextTryAt = 0;
  return {
    name: 'command registration',
    async run() {
      if (registry.isSynced || Date.now() < nextTryAt) return;
      nextTryAt = Date.now() + MINUTE / 4;
      await (own.ids.includes(0) ? registry.register(commands) : registry.fetch()).catch((error: unknown) =>
        log.warn(
          { err: error },
          'The commands are not registered yet. If DISCORD_GUILD_ID is set, invite the bot to that server',
        ),
      );
    },
  };
}

function definitionsOf(commands: readonly Command[]): object[] {
  const definition = ({ description, options }: Command, name: string): object => ({
    name,
    description,
    options: Object.entries(options).map(([key, option]) => ({ name: key, ...option.definition })),
  });
  const groups = Object.entries(GROUPS).map(([group, fields]) => ({
    name: group,
    ...fields,
    options: commands
      .filter(({ name }) => name.startsWith(`${group} `))
      .map((one) => ({
        type: ApplicationCommandOptionType.Subcommand,
        ...definition(one, one.name.slice(group.length + 1)),
      })),
  }));
  return [
    ...commands.filter(({ name }) => !name.includes(' ')).map((one) => definition(one, one.name)),
    ...groups.filter(({ options }) => options.length > 0),
  ];
}
