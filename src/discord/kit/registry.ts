import {
  type APIApplicationCommand,
  ApplicationCommandOptionType,
  ApplicationCommandType,
  ApplicationIntegrationType,
  chatInputApplicationCommandMention,
  InteractionContextType,
  type REST,
  Routes,
} from 'discord.js';
import { type Phrase, type Reader } from '../../text/reader.js';
import type { Application } from './application.js';
import { installLink } from './application.js';
import type { Command, Handlers } from './command.js';
import { CONTENT_LIMIT } from './message.js';

/** Commands that only hold subcommands. */
const GROUPS: Record<string, { description: Phrase }> = {
  // Discord can hide a command only by permission, which would hide this from arbiters too.
  club: { description: 'chat-club-group' },
  event: { description: 'chat-event-group' },
  line: { description: 'chat-line-group' },
  studies: { description: 'chat-studies-group' },
  homework: { description: 'chat-homework-group' },
  repertoire: { description: 'chat-repertoire-group' },
  vote: { description: 'chat-vote-group' },
};

/** A server's id, or undefined for the global commands. */
export type Scope = string | undefined;

/** Reads and writes Discord's lists of commands, and remembers ids so that commands can be linked. */
export class CommandRegistry {
  private ids = new Map<string, string>();

  constructor(
    private readonly rest: REST,
    readonly application: Pick<Application, 'id' | 'allowsUserInstall'>,
    private readonly reader: Reader,
  ) {}

  async list(scope: Scope, signal: AbortSignal): Promise<APIApplicationCommand[]> {
    return (await this.rest.get(this.route(scope), { signal })) as APIApplicationCommand[];
  }

  /** Discord refuses a global list that drops the entry point command, which it makes itself for an Activity. */
  async replace(
    scope: Scope,
    present: readonly APIApplicationCommand[],
    { commands = [], messageCommands = [] }: Handlers,
    signal: AbortSignal,
  ): Promise<APIApplicationCommand[]> {
    const inMenus = messageCommands.map(({ name, needsServer = false }) => ({
      type: ApplicationCommandType.Message,
      name,
      needsServer,
    }));
    const body = [
      ...[...definitionsOf(this.reader, commands), ...inMenus].map(({ needsServer, ...definition }) => ({
        ...definition,
        ...(!scope && this.placesOf(needsServer)),
      })),
      ...present.filter(isEntryPoint),
    ];
    return (await this.rest.put(this.route(scope), { body, signal })) as APIApplicationCommand[];
  }

  remember(registered: readonly APIApplicationCommand[]): void {
    this.ids = new Map(registered.filter((one) => !isEntryPoint(one)).map(({ name, id }) => [name, id]));
  }

  /** Turns each `` `/name` `` and `` `/name subcommand` `` into a clickable link, unless the text would then be too long. */
  linked(text: string): string {
    const linked = text.replace(/`\/(([\w-]+)(?: [a-z-]+)?)`/g, (plain, path: string, name: string) => {
      const id = this.ids.get(name);
      return id && path.includes(' ') === name in GROUPS
        ? chatInputApplicationCommandMention(path, id)
        : plain;
    });
    return linked.length <= CONTENT_LIMIT ? linked : text;
  }

  /** Undefined if members cannot add the app to their own accounts. */
  get installLink(): string | undefined {
    return this.application.allowsUserInstall ? installLink(this.application.id) : undefined;
  }

  private placesOf(needsServer: boolean): object {
    const { Guild, BotDM, PrivateChannel } = InteractionContextType;
    const { GuildInstall, UserInstall } = ApplicationIntegrationType;
    if (needsServer) return { contexts: [Guild], integration_types: [GuildInstall] };
    // Discord refuses the whole list if it names a kind of install that the application lacks.
    return this.application.allowsUserInstall
      ? { contexts: [Guild, BotDM, PrivateChannel], integration_types: [GuildInstall, UserInstall] }
      : { contexts: [Guild, BotDM], integration_types: [GuildInstall] };
  }

  private route(scope: Scope): `/${string}` {
    return scope
      ? Routes.applicationGuildCommands(this.application.id, scope)
      : Routes.applicationCommands(this.application.id);
  }
}

export function isEntryPoint({ type }: APIApplicationCommand): boolean {
  return type === ApplicationCommandType.PrimaryEntryPoint;
}

function definitionsOf(reader: Reader, commands: readonly Command[]): { needsServer: boolean }[] {
  const definition = ({ description, options }: Command, name: string): object => ({
    name,
    description: reader.say(description),
    options: Object.entries(options).map(([key, option]) => ({
      name: key,
      ...option.definition,
      description: reader.say(option.definition.description),
    })),
  });
  const groups = Object.entries(GROUPS).map(([group, { description }]) => ({
    name: group,
    needsServer: commands.some(({ name, needsServer }) => needsServer && name.startsWith(`${group} `)),
    description: reader.say(description),
    options: commands
      .filter(({ name }) => name.startsWith(`${group} `))
      .map((one) => ({
        type: ApplicationCommandOptionType.Subcommand,
        ...definition(one, one.name.slice(group.length + 1)),
      })),
  }));
  return [
    ...commands
      .filter(({ name }) => !name.includes(' '))
      .map((one) => ({ ...definition(one, one.name), needsServer: Boolean(one.needsServer) })),
    ...groups.filter(({ options }) => options.length > 0),
  ];
}
