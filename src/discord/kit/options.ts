import {
  type APIApplicationCommandBasicOption,
  ApplicationCommandOptionType,
  type Attachment,
  ChannelType,
  type CommandInteractionOption,
  PermissionsBitField,
  type User,
} from 'discord.js';
import { clamp } from '../../support/clamp.js';
import { shortened } from '../../support/shortened.js';
import { visibleText } from '../../support/visible-text.js';
import type { Phrase } from '../../text/reader.js';
import type { Invocation, Member } from './invocation.js';

export interface Suggestion {
  readonly name: string;
  readonly value: string;
}

/** An option's definition for Discord, and how to read its value. A command's handler is typed from these. */
export interface Option<Value> {
  readonly definition: { type: APIApplicationCommandBasicOption['type']; description: Phrase } & Record<
    string,
    unknown
  >;
  read(given: CommandInteractionOption | undefined): Value;
  readonly suggest?:
    | ((invocation: Invocation, typed: string) => Suggestion[] | Promise<Suggestion[]>)
    | undefined;
}

export interface ChosenMember extends Member {
  readonly isBot: boolean;
  /** Has Manage Server. */
  readonly isModerator: boolean;
}

export interface ChosenChannel {
  readonly id: string;
}

export interface ChosenRole {
  readonly id: string;
  readonly name: string;
  /** Whether anyone may notify its members. */
  readonly isMentionable: boolean;
}

const {
  String: STRING,
  Integer: INTEGER,
  Boolean: BOOLEAN,
  User: USER,
  Channel: CHANNEL,
  Role: ROLE,
  Attachment: FILE,
} = ApplicationCommandOptionType;

function optional<Value>(
  definition: Option<Value>['definition'],
  read: (given: CommandInteractionOption) => Value,
): Option<Value | undefined> {
  return { definition, read: (given) => given && read(given) };
}

export function required<Value>(option: Option<Value | undefined>): Option<Value> {
  return {
    ...option,
    definition: { ...option.definition, required: true },
    read(given) {
      const value = option.read(given);
      if (value === undefined) throw new Error('Discord left out a required option');
      return value;
    },
  };
}

export function text(description: Phrase, suggest?: Option<string>['suggest']): Option<string | undefined> {
  const definition = { type: STRING, description, ...(suggest && { autocomplete: true }) } as const;
  return { ...optional(definition, (given) => String(given.value)), suggest };
}

export function matching(typed: string, suggestions: readonly Suggestion[]): Suggestion[] {
  const wanted = typed.trim().toLowerCase();
  return suggestions.filter(({ name }) => name.toLowerCase().includes(wanted));
}

/** One trimmed line, to be stored and shown again. Discord's client holds it to the length. */
export function shortText(description: Phrase, most: number): Option<string | undefined> {
  return optional({ type: STRING, description, max_length: most }, (given) =>
    shortened(cleanName(String(given.value)), most),
  );
}

export function choice<const Value extends string | number>(
  description: Phrase,
  values: readonly Value[],
): Option<Value | undefined> {
  const choices = values.map((value) => ({ name: String(value), value }));
  const type = typeof values[0] === 'number' ? INTEGER : STRING;
  return optional({ type, description, choices }, (given) => values.find((value) => value === given.value));
}

export function integer(description: Phrase, least: number, most: number): Option<number | undefined> {
  return optional({ type: INTEGER, description, min_value: least, max_value: most }, (given) =>
    clamp(Number(given.value), least, most),
  );
}

export function flag(description: Phrase): Option<boolean | undefined> {
  return optional({ type: BOOLEAN, description }, (given) => given.value === true);
}

export function member(description: Phrase): Option<ChosenMember | undefined> {
  return optional(
    { type: USER, description },
    ({ user, member: inGuild }) =>
      user && {
        id: user.id,
        name: nameOf(user, inGuild),
        isBot: user.bot,
        isModerator: managesServer(inGuild),
      },
  );
}

export function role(description: Phrase): Option<ChosenRole | undefined> {
  return optional({ type: ROLE, description }, (given) => ({
    id: String(given.value),
    name: cleanName(given.role?.name) || '?',
    isMentionable: given.role?.mentionable ?? false,
  }));
}

export function textChannel(description: Phrase): Option<ChosenChannel | undefined> {
  const channel_types = [ChannelType.GuildText, ChannelType.GuildAnnouncement];
  return optional({ type: CHANNEL, description, channel_types }, (given) => ({ id: String(given.value) }));
}

export function file(description: Phrase): Option<Attachment | undefined> {
  return optional({ type: FILE, description }, (given) => given.attachment);
}

function managesServer(inGuild: CommandInteractionOption['member']): boolean {
  const permissions = inGuild?.permissions ?? 0n;
  return new PermissionsBitField(typeof permissions === 'string' ? BigInt(permissions) : permissions).has(
    'ManageGuild',
  );
}

/** Every name that Discord gives comes in through this. It is empty if nothing of it can be seen. */
export function cleanName(given = ''): string {
  return visibleText(given).replace(/\s+/g, ' ').trim();
}

/** discord.js gives a member as its own class when the server is cached, and else as Discord sent it. */
export function nameOf(
  user: User,
  inGuild: { nickname: string | null } | { nick?: string | null } | null | undefined,
): string {
  const nickname = inGuild && ('nickname' in inGuild ? inGuild.nickname : inGuild.nick);
  return cleanName(nickname ?? user.displayName) || user.username;
}
