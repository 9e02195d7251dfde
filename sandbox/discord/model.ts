import { PermissionFlagsBits as Permission } from 'discord.js';

export const FLAGS = { ephemeral: 1 << 6, loading: 1 << 7, silent: 1 << 12 } as const;
export const CHANNEL_TYPES = {
  text: 0,
  direct: 1,
  voice: 2,
  announcement: 5,
  announcementThread: 10,
  publicThread: 11,
  privateThread: 12,
  stage: 13,
  forum: 15,
} as const;
export const MESSAGE_COMMAND = 3;
export const ENTRY_POINT_COMMAND = 4;
/** The `guild_id` of a private channel, as in its address. It is never sent to the bot. */
export const AT_ME = '@me';
/** Where a command can be used, as in its `contexts`. */
export const CONTEXTS = { server: 0, withBot: 1, conversation: 2 } as const;
export const BOT_ID = '1000000000000000001';
export const UPLOAD_LIMIT = 10 * 2 ** 20;

export const USUAL_PERMISSIONS: bigint =
  Permission.ViewChannel |
  Permission.SendMessages |
  Permission.AttachFiles |
  Permission.Connect |
  Permission.CreatePublicThreads |
  Permission.CreatePrivateThreads |
  Permission.SendMessagesInThreads;

export interface User {
  readonly id: string;
  readonly username: string;
  readonly global_name: string;
  readonly bot?: boolean;
  /** Has Manage Server. */
  readonly isModerator?: boolean;
  /** The ids of their roles. */
  roles?: readonly string[];
  /** They are in no server any more. */
  hasLeft?: boolean;
  /** The language of their Discord. */
  readonly locale?: string;
  /** They have added the app to their own account. */
  hasInstalled?: boolean;
  /** They take no direct message from the bot. */
  refusesMessages?: boolean;
  /** They lack Use External Apps, so in a server without the bot only they see its answers. */
  lacksExternalApps?: boolean;
}

export interface Guild {
  readonly id: string;
  readonly name: string;
  /** Without it, the owner is nobody whom the double knows. */
  ownerId?: string;
  hasBot: boolean;
  isUnavailable?: boolean;
  /** The bot has never been in it, so only members who have installed the app reach it there. */
  readonly isForeign?: boolean;
  joinedAt?: number;
  systemChannelId?: string | undefined;
  /** The bot has been given Manage Roles. */
  botManagesRoles?: boolean;
}

export interface Role {
  readonly id: string;
  readonly guildId: string;
  readonly name: string;
  readonly mentionable: boolean;
  /** A role that is made ranks just above `@everyone`, and so below the moderators' and the bot's. */
  position?: number;
  permissions?: bigint;
  readonly managed?: boolean;
}

export const POSITIONS = { made: 1, moderators: 40, bot: 50 } as const;
export const BOT_ROLE_ID = '1000000000000000003';

export interface Channel {
  readonly id: string;
  readonly guild_id: string;
  readonly type: number;
  readonly name: string;
  readonly parent_id?: string;
  readonly owner_id?: string;
  readonly thread_metadata?: { archived: boolean; locked: boolean; auto_archive_duration: number };
  /** Hides the channel from members who are not moderators. */
  readonly isHidden?: boolean;
  /** Who is in a private channel: the bot and a member, or members. */
  readonly recipientIds?: readonly string[];
  /** The bot has been added to this private thread. */
  hasBot?: boolean;
  /** The bot's, in this channel. */
  permissions: bigint;
}

export interface Attachment {
  readonly id: string;
  readonly filename: string;
  readonly size: number;
  readonly url: string;
  readonly description?: string | undefined;
  readonly data: Buffer;
}

export interface Component {
  readonly type: number;
  /** A link has a `url` in its place. */
  readonly custom_id?: string;
  readonly url?: string;
  readonly label?: string | undefined;
  readonly style?: number | undefined;
  readonly disabled?: boolean | undefined;
  readonly placeholder?: string | undefined;
  readonly options?:
    | readonly { label: string; value: string; description?: string | undefined }[]
    | undefined;
}

export interface Message {
  readonly id: string;
  readonly channel_id: string;
  content: string;
  components: readonly { readonly type: number; readonly components: readonly Component[] }[];
  attachments: Attachment[];
  flags: number;
  readonly nonce?: string | undefined;
  /** Set where the bot is not its author. */
  readonly author?: User | undefined;
  /** Fields of Discord's JSON that only others' messages have, such as `embeds`. */
  readonly extra?: object | undefined;
  /** The member whose interaction it answers: the only one who sees it, if it is ephemeral. */
  readonly askedBy?: string | undefined;
  /** The command that it answers, as typed. */
  readonly command?: string | undefined;
  /** Ids of users and roles, or `everyone`. Fixed when the message is made: edits never notify. */
  notified: readonly string[];
  isDeleted: boolean;
}

export interface CommandOption {
  readonly name: string;
  readonly description: string;
  readonly type: number;
  readonly required?: boolean | undefined;
  readonly autocomplete?: boolean | undefined;
  readonly choices?: readonly Choice[] | undefined;
  readonly options?: readonly CommandOption[] | undefined;
}

export interface Command extends Omit<CommandOption, 'type'> {
  readonly id: string;
  /** A slash command, if absent. */
  readonly type?: number | undefined;
  readonly contexts?: readonly number[] | undefined;
  readonly integration_types?: readonly number[] | undefined;
  /** Set for a command of one server. */
  readonly guild_id?: string | undefined;
}

export interface Choice {
  readonly name: string;
  readonly value: string | number;
}

/** An error response, with Discord's status and JSON code. */
export class ApiError extends Error {
  constructor(
    readonly status: number,
    readonly code: number,
    message: string,
  ) {
    super(message);
  }
}

export function found<T>(value: T | undefined, code: number): T {
  if (value === undefined) throw new ApiError(404, code, 'Unknown');
  return value;
}

export function contextOf({ recipientIds }: Channel): number {
  if (!recipientIds) return CONTEXTS.server;
  return recipientIds.includes(BOT_ID) ? CONTEXTS.withBot : CONTEXTS.conversation;
}

export function isPrivate(message: Message): boolean {
  return (message.flags & FLAGS.ephemeral) !== 0;
}

/** A private thread is closed to the bot until it is added, unless it may manage threads. */
export function isClosedToBot({ type, hasBot, permissions }: Channel): boolean {
  return type === CHANNEL_TYPES.privateThread && !hasBot && !(permissions & Permission.ManageThreads);
}

const DISCORD_EPOCH = 1_420_070_400_000n;

/** A source of ids that rise, and that hold the time at which they were made. */
export function snowflakes(now: () => number): () => string {
  let last = 0n;
  return () => {
    const fromTime = (BigInt(Math.floor(now())) - DISCORD_EPOCH) << 22n;
    last = fromTime > last ? fromTime : last + 1n;
    return String(last);
  };
}

export const snowflake: () => string = snowflakes(Date.now);

export function timeOf(id: string): number {
  return Number((BigInt(id) >> 22n) + DISCORD_EPOCH);
}
