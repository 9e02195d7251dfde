import { ComponentType, InteractionType, ApplicationCommandOptionType as OptionType } from 'discord.js';
import type { DiscordDouble } from './double.js';
import type { Exchange } from './interactions.js';
import {
  type Attachment,
  type Channel,
  type Choice,
  MESSAGE_COMMAND,
  type Message,
  type Role,
  type User,
} from './model.js';
import { attachmentJson, channelJson, memberJson, messageJson, roleJson, userJson } from './payloads.js';

export type OptionValues = Readonly<
  Record<string, string | number | boolean | User | Member | Channel | Role | Attachment>
>;

/** A button, or one entry of a menu. */
export interface Control {
  readonly customId: string;
  readonly label: string;
  readonly value?: string | undefined;
}

/** Everything on a message that can be pressed or chosen. */
export function controlsOf(message: Message): Control[] {
  return message.components
    .flatMap((row) => row.components)
    .filter((part) => !part.disabled)
    .flatMap(({ custom_id: customId, label = '', options }): Control[] =>
      customId === undefined
        ? []
        : options
          ? options.map((option) => ({ customId, label: option.label, value: option.value }))
          : [{ customId, label }],
    );
}

export function controlOf(message: Message, label: RegExp): Control {
  const control = controlsOf(message).find((candidate) => label.test(candidate.label));
  if (!control) throw new Error(`Nothing is labelled ${label} on: ${message.content}`);
  return control;
}

/** A member at Discord's client, who can send only what the client would let them. */
export class Member {
  readonly id: string;

  constructor(
    private readonly double: DiscordDouble,
    readonly user: User,
  ) {
    this.id = user.id;
  }

  /** `path` is `move`, or `club end` for a subcommand. */
  send(channel: Channel, path: string, values: OptionValues = {}): Exchange {
    const data = this.commandData(channel, path, values);
    return this.double.interactions.send({
      type: InteractionType.ApplicationCommand,
      user: this.user,
      channel,
      data,
      command: `/${path}`,
    });
  }

  slash(channel: Channel, path: string, values: OptionValues = {}): Promise<Message> {
    return this.send(channel, path, values).answer as Promise<Message>;
  }

  write(channel: Channel, content: string, ...attachments: Attachment[]): Message {
    return this.double.world.write(channel, this.user, { content, attachments });
  }

  /** Chooses a command under Apps, in the menu of a message. */
  sendOn(target: Message, name: string): Exchange {
    const { world, interactions } = this.double;
    const channel = world.channels.get(target.channel_id);
    if (!channel) throw new Error('That channel is gone');
    const command = world.commandsFor(this.user, channel, 'message').find((one) => one.name === name);
    if (!command) throw new Error(`There is no message command ${name}`);
    const data = {
      id: command.id,
      guild_id: command.guild_id,
      name,
      type: MESSAGE_COMMAND,
      target_id: target.id,
      resolved: { messages: { [target.id]: messageJson(world, target) } },
    };
    return interactions.send({
      type: InteractionType.ApplicationCommand,
      user: this.user,
      channel,
      data,
      command: name,
    });
  }

  useOn(target: Message, name: string): Promise<Message> {
    return this.sendOn(target, name).answer as Promise<Message>;
  }

  /** The suggestions for the last of `values`, which is still being typed. */
  suggest(channel: Channel, path: string, values: OptionValues): Promise<readonly Choice[]> {
    const data = this.commandData(channel, path, values, Object.keys(values).at(-1));
    const type = InteractionType.ApplicationCommandAutocomplete;
    return this.double.interactions.send({ type, user: this.user, channel, data }).answer as Promise<
      readonly Choice[]
    >;
  }

  /** Whether this member's menu shows that entry already, so that choosing it would send nothing. */
  hasChosen(source: Message, { customId, value }: Omit<Control, 'label'>): boolean {
    return (
      value !== undefined &&
      this.double.world.menuEntries.get(source)?.get(`${this.id} ${customId}`) === value
    );
  }

  press(source: Message, target: RegExp | Omit<Control, 'label'>): Exchange {
    const { customId, value } = target instanceof RegExp ? controlOf(source, target) : target;
    const channel = this.double.world.channels.get(source.channel_id);
    if (!channel) throw new Error('That channel is gone');
    if (this.hasChosen(source, { customId, value })) throw new Error('The menu shows that entry already');
    const { menuEntries } = this.double.world;
    if (value !== undefined)
      menuEntries.set(source, new Map(menuEntries.get(source)).set(`${this.id} ${customId}`, value));
    const kind =
      value === undefined
        ? { component_type: ComponentType.Button }
        : { component_type: ComponentType.StringSelect, values: [value] };
    const data = { custom_id: customId, ...kind };
    return this.double.interactions.send({
      type: InteractionType.MessageComponent,
      user: this.user,
      channel,
      data,
      source,
    });
  }

  tap(source: Message, target: RegExp | Omit<Control, 'label'>): Promise<Message> {
    return this.press(source, target).answer as Promise<Message>;
  }

  private commandData(channel: Channel, path: string, values: OptionValues, focused?: string): object {
    const [name, subcommand] = path.split(' ');
    const command = this.double.world
      .commandsFor(this.user, channel)
      .find((candidate) => candidate.name === name);
    const leaf = subcommand ? command?.options?.find((option) => option.name === subcommand) : command;
    if (!command || !leaf) throw new Error(`There is no command /${path}`);
    const missing = leaf.options?.find((option) => option.required && !(option.name in values));
    if (missing && !focused) throw new Error(`/${path} needs its ${missing.name} option`);

    const resolved = { users: {}, members: {}, channels: {}, roles: {}, attachments: {} };
    const options = Object.entries(values).map(([key, given]) => {
      const option = leaf.options?.find((candidate) => candidate.name === key);
      if (!option) throw new Error(`/${path} has no option ${key}`);
      const thing = given instanceof Member ? given.user : given;
      if (typeof thing === 'object') resolve(resolved, thing);
      if (channel.recipientIds) resolved.members = {};
      const value =
        typeof thing === 'object'
          ? thing.id
          : option.type === Number(OptionType.String)
            ? String(thing)
            : thing;
      if (option.choices && !option.choices.some((choice) => choice.value === value))
        throw new Error(`${key} has no choice ${value}`);
      return { name: key, type: option.type, value, ...(key === focused && { focused: true }) };
    });
    return {
      id: command.id,
      guild_id: command.guild_id,
      name,
      type: 1,
      resolved,
      options: subcommand ? [{ name: subcommand, type: OptionType.Subcommand, options }] : options,
    };
  }
}

function resolve(
  resolved: Record<'users' | 'members' | 'channels' | 'roles' | 'attachments', Record<string, object>>,
  thing: User | Channel | Role | Attachment,
): void {
  if ('filename' in thing) resolved.attachments[thing.id] = attachmentJson(thing);
  else if ('mentionable' in thing) resolved.roles[thing.id] = roleJson(thing);
  else if ('guild_id' in thing)
    resolved.channels[thing.id] = { ...channelJson(thing), app_permissions: String(thing.permissions) };
  else {
    resolved.users[thing.id] = userJson(thing);
    resolved.members[thing.id] = { ...memberJson(thing), user: undefined };
  }
}
