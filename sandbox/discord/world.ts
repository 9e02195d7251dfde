import { EventEmitter } from 'node:events';
import { PermissionFlagsBits as Permission } from 'discord.js';
import type { MessageBody } from './limits.js';
import {
  ApiError,
  AT_ME,
  type Attachment,
  BOT_ID,
  BOT_ROLE_ID,
  CHANNEL_TYPES,
  type Channel,
  CONTEXTS,
  type Command,
  contextOf,
  FLAGS,
  found,
  type Guild,
  isClosedToBot,
  isPrivate,
  MESSAGE_COMMAND,
  type Message,
  type Role,
  snowflake,
  snowflakes,
  UPLOAD_LIMIT,
  USUAL_PERMISSIONS,
  type User,
} from './model.js';
import { channelJson, guildJson, roleJson } from './payloads.js';

type CommandKind = 'slash' | 'message';

export interface Upload {
  readonly index: string;
  readonly name: string;
  readonly data: Buffer;
}

const ROLE_REACH_IN_THREAD = 250;

interface Events {
  /** Something that a member can see has changed. */
  change: [];
  message: [Message];
  dispatch: [guildId: string, name: string, data: object];
}

/** The servers, channels, members and messages of the double. */
export class World extends EventEmitter<Events> {
  readonly bot: User = {
    id: BOT_ID,
    username: 'rookery',
    global_name: 'Rookery',
    bot: true,
    roles: [BOT_ROLE_ID],
  };
  readonly users = new Map<string, User>([[this.bot.id, this.bot]]);
  readonly guilds = new Map<string, Guild>();
  readonly roles = new Map<string, Role>();
  readonly channels = new Map<string, Channel>();
  readonly messages = new Map<string, Message>();
  readonly files = new Map<string, Attachment>();
  /** The entry that each member's menus show, by member and custom id, until the message is edited. */
  readonly menuEntries = new WeakMap<Message, Map<string, string>>();
  /** The global ones. */
  commands: readonly Command[] = [];
  readonly guildCommands = new Map<string, readonly Command[]>();
  /** Where the double listens, once it does. */
  origin = '';
  /** As set in the developer portal. */
  allowsUserInstall = true;
  /** Long runs turn this off, to keep their memory flat. */
  keepsFiles = true;
  /** Discord's own clock, which a test may replace. */
  now: () => number = Date.now;
  /** For messages and interactions, whose ids the bot reads as times. */
  readonly timedId = snowflakes(() => this.now());
  private readonly conversations = new Map<string, Channel>();
  private readonly byNonce = new Map<string, Message>();

  addUser(name: string, traits: Omit<User, 'id' | 'username' | 'global_name'> = {}): User {
    const user = { id: snowflake(), username: `member${this.users.size}`, global_name: name, ...traits };
    this.users.set(user.id, user);
    return user;
  }

  addGuild(id = snowflake(), traits: Partial<Guild> = {}): Guild {
    const guild = { id, name: 'Chess club', hasBot: !traits.isForeign, ...traits };
    this.guilds.set(id, guild);
    this.roles.set(id, { id, guildId: id, name: '@everyone', mentionable: false });
    this.emit('dispatch', id, 'GUILD_CREATE', guildJson(this, guild));
    return guild;
  }

  addRole(guild: Pick<Guild, 'id'>, name: string, mentionable = true): Role {
    const role = { id: snowflake(), guildId: guild.id, name, mentionable };
    this.roles.set(role.id, role);
    this.emit('dispatch', guild.id, 'GUILD_ROLE_CREATE', { guild_id: guild.id, role: roleJson(role) });
    return role;
  }

  changeRole(role: Role, change: Pick<Role, 'position' | 'permissions'>): void {
    const data = { guild_id: role.guildId, role: roleJson(Object.assign(role, change)) };
    this.emit('dispatch', role.guildId, 'GUILD_ROLE_UPDATE', data);
  }

  deleteRole({ id, guildId }: Role): void {
    this.roles.delete(id);
    for (const user of this.users.values()) user.roles &&= user.roles.filter((held) => held !== id);
    this.emit('dispatch', guildId, 'GUILD_ROLE_DELETE', { guild_id: guildId, role_id: id });
  }

  addChannel(guild: Pick<Guild, 'id'>, fields: Partial<Channel> = {}): Channel {
    const channel = {
      id: snowflake(),
      guild_id: guild.id,
      type: CHANNEL_TYPES.text,
      name: 'chess',
      permissions: USUAL_PERMISSIONS,
      ...fields,
    };
    this.channels.set(channel.id, channel);
    if (!isClosedToBot(channel) && !channel.recipientIds) this.announce(channel);
    this.emit('change');
    return channel;
  }

  /** The bot's own direct messages with a member. */
  directChannel(user: Pick<User, 'id'>): Channel {
    return this.conversation(this.bot, user);
  }

  /** The private channel of these people. Unless the bot is one of them, it can only answer interactions there. */
  conversation(...people: Pick<User, 'id'>[]): Channel {
    const recipientIds = people.map(({ id }) => id).sort();
    const key = recipientIds.join();
    const channel =
      this.conversations.get(key) ??
      this.addChannel({ id: AT_ME }, { type: CHANNEL_TYPES.direct, name: 'direct', recipientIds });
    this.conversations.set(key, channel);
    return channel;
  }

  /** Whether the bot is there only through a member's own install. */
  isGuestIn(channel: Channel): boolean {
    return (
      contextOf(channel) === CONTEXTS.conversation || this.guilds.get(channel.guild_id)?.isForeign === true
    );
  }

  /** A thread that a member has made. */
  addThread(parent: Channel, fields: Partial<Channel> = {}): Channel {
    return this.addChannel(
      { id: parent.guild_id },
      {
        type: CHANNEL_TYPES.publicThread,
        parent_id: parent.id,
        permissions: parent.permissions,
        thread_metadata: { archived: false, locked: false, auto_archive_duration: 1440 },
        ...fields,
      },
    );
  }

  /** What a member's mention of the bot does in a private thread. */
  addBotTo(thread: Channel): void {
    thread.hasBot = true;
    this.announce(thread);
  }

  private announce(channel: Channel): void {
    const event = channel.thread_metadata ? 'THREAD_CREATE' : 'CHANNEL_CREATE';
    this.emit('dispatch', channel.guild_id, event, channelJson(channel));
  }

  lockThread(thread: Channel): void {
    Object.assign(thread.thread_metadata!, { locked: true });
    this.emit('dispatch', thread.guild_id, 'THREAD_UPDATE', channelJson(thread));
  }

  /** As on Discord, a channel's threads go with it, and without events of their own. */
  deleteChannel(channel: Channel): void {
    for (const gone of [channel, ...this.threadsOf(channel)]) this.channels.delete(gone.id);
    this.emit(
      'dispatch',
      channel.guild_id,
      channel.thread_metadata ? 'THREAD_DELETE' : 'CHANNEL_DELETE',
      channelJson(channel),
    );
    this.emit('change');
  }

  removeBot(guild: Guild): void {
    guild.hasBot = false;
    this.emit('dispatch', guild.id, 'GUILD_DELETE', { id: guild.id });
  }

  /** A new server with a system channel, which has yet to invite the bot. */
  addServerWithoutBot(id = snowflake(), channel: Partial<Channel> = {}): { guild: Guild; general: Channel } {
    const guild = this.addGuild(id, { hasBot: false });
    const general = this.addChannel(guild, { name: 'general', ...channel });
    guild.systemChannelId = general.id;
    return { guild, general };
  }

  inviteBot(guild: Guild): void {
    guild.hasBot = true;
    guild.joinedAt = this.now();
    this.emit('dispatch', guild.id, 'GUILD_CREATE', guildJson(this, guild));
  }

  /** An outage of one server, until the function that this returns is called. Heartbeats and REST are as usual. */
  makeUnavailable(guild: Guild): () => void {
    guild.isUnavailable = true;
    this.emit('dispatch', guild.id, 'GUILD_DELETE', { id: guild.id, unavailable: true });
    return () => {
      guild.isUnavailable = false;
      this.emit('dispatch', guild.id, 'GUILD_CREATE', { ...guildJson(this, guild), unavailable: false });
    };
  }

  addFile(filename: string, data: Buffer, description?: string): Attachment {
    const id = snowflake();
    const url = `${this.origin}/attachments/${id}/${encodeURIComponent(filename)}`;
    const file = {
      id,
      filename,
      size: data.length,
      url,
      description,
      data: this.keepsFiles ? data : Buffer.alloc(0),
    };
    if (this.keepsFiles) this.files.set(id, file);
    return file;
  }

  /** What a server's members are offered. A name that is registered there and globally is listed twice. */
  commandsIn(guildId: string, kind: CommandKind = 'slash'): Command[] {
    return [...(this.guildCommands.get(guildId) ?? []), ...this.commands].filter(
      ({ type }) => (type === MESSAGE_COMMAND) === (kind === 'message'),
    );
  }

  /** What one member is offered in one channel, by where each command may be used and who has installed it. */
  commandsFor(user: User, channel: Channel, kind: CommandKind = 'slash'): Command[] {
    if (this.isGuestIn(channel) && !user.hasInstalled) return [];
    const install = this.isGuestIn(channel) ? 1 : 0;
    return this.commandsIn(channel.guild_id, kind).filter(
      ({ contexts = [CONTEXTS.server], integration_types = [0] }) =>
        contexts.includes(contextOf(channel)) && integration_types.includes(install),
    );
  }

  /** A message that is not the bot's. With no intent for messages, the bot is not told of it. */
  write(
    channel: Channel,
    author: User,
    written: Partial<Pick<Message, 'content' | 'attachments' | 'extra'>>,
  ): Message {
    const blank = { content: '', components: [], attachments: [], flags: 0, notified: [], isDeleted: false };
    const message = { ...blank, ...written, id: this.timedId(), channel_id: channel.id, author };
    this.messages.set(message.id, message);
    this.emit('change');
    return message;
  }

  threadsOf(channel: Channel): Channel[] {
    return [...this.channels.values()].filter((other) => other.parent_id === channel.id);
  }

  /** What a member sees in a channel, oldest first. With no member, what everyone sees. */
  visible(channel: Pick<Channel, 'id'>, viewer?: User): Message[] {
    return [...this.messages.values()].filter(
      (message) =>
        message.channel_id === channel.id &&
        !message.isDeleted &&
        (!isPrivate(message) || message.askedBy === viewer?.id),
    );
  }

  /** The members whom a message has notified, by name or by a role. */
  reached({ channel_id, notified }: Message): User[] {
    const most = this.channels.get(channel_id)?.thread_metadata ? ROLE_REACH_IN_THREAD : undefined;
    const users = [...this.users.values()];
    const byRole = notified.flatMap((id) => users.filter(({ roles }) => roles?.includes(id)).slice(0, most));
    return [...new Set([...users.filter(({ id }) => notified.includes(id)), ...byRole])];
  }

  /** The channel, if the bot may do there what needs these permissions. */
  reach(channelId: string, needed = 0n): Channel {
    const channel = found(this.channels.get(channelId), 10003);
    const isVoice = channel.type === CHANNEL_TYPES.voice || channel.type === CHANNEL_TYPES.stage;
    const toEnter = Permission.ViewChannel | (isVoice ? Permission.Connect : 0n);
    const mayEnter = (channel.permissions & toEnter) === toEnter && !isClosedToBot(channel);
    const isThere = contextOf(channel) === CONTEXTS.withBot || this.guilds.get(channel.guild_id)?.hasBot;
    if (!isThere || !mayEnter) throw new ApiError(403, 50001, 'Missing Access');
    if ((channel.permissions & needed) !== needed) throw new ApiError(403, 50013, 'Missing Permissions');
    return channel;
  }

  create(
    channel: Channel,
    body: MessageBody,
    uploads: readonly Upload[],
    asked?: Pick<Message, 'askedBy' | 'command'>,
  ): Message {
    const earlier = body.enforce_nonce && body.nonce ? this.byNonce.get(body.nonce) : undefined;
    if (earlier) return earlier;
    if (channel.thread_metadata?.locked) throw new ApiError(403, 160005, 'Thread is locked');
    const flags = body.flags ?? 0;
    const message: Message = {
      id: this.timedId(),
      channel_id: channel.id,
      content: '',
      components: [],
      attachments: [],
      flags,
      nonce: body.nonce,
      notified: [],
      isDeleted: false,
      ...asked,
    };
    if (!(flags & FLAGS.loading)) fill(this, message, body, uploads);
    message.notified =
      flags & (FLAGS.ephemeral | FLAGS.silent) ? [] : mentioned(message.content, body, asked !== undefined);
    if (channel.thread_metadata) channel.thread_metadata.archived = false;
    if (body.nonce) this.byNonce.set(body.nonce, message);
    this.messages.set(message.id, message);
    this.emit('message', message);
    this.emit('change');
    return message;
  }

  edit(message: Message, body: MessageBody, uploads: readonly Upload[]): Message {
    if (message.isDeleted) throw new ApiError(404, 10008, 'Unknown Message');
    if (this.channels.get(message.channel_id)?.thread_metadata?.archived)
      throw new ApiError(400, 50083, 'Thread is archived');
    fill(this, message, body, uploads);
    this.menuEntries.delete(message);
    this.emit('change');
    return message;
  }

  delete(message: Message): undefined {
    message.isDeleted = true;
    this.emit('change');
  }
}

/** New files are added to the old ones, unless `attachments` lists what is to remain. */
function fill(world: World, message: Message, body: MessageBody, uploads: readonly Upload[]): void {
  if (uploads.some(({ data }) => data.length > UPLOAD_LIMIT))
    throw new ApiError(413, 40005, 'Request entity too large');
  const listed = (id: string) => body.attachments?.find((entry) => entry.id === id);
  const content = body.content ?? message.content;
  const components = body.components ?? message.components;
  const attachments = [
    ...message.attachments.filter((file) => !body.attachments || listed(file.id)),
    ...uploads.map(({ index, name, data }) => world.addFile(name, data, listed(index)?.description)),
  ];
  if (!content && components.length + attachments.length === 0)
    throw new ApiError(400, 50006, 'Cannot send an empty message');
  Object.assign(message, { content, components, attachments, flags: message.flags & ~FLAGS.loading });
}

function mentioned(content: string, { allowed_mentions: allowed }: MessageBody, isReply: boolean): string[] {
  const parsed = allowed ? (allowed.parse ?? []) : isReply ? ['users'] : ['users', 'everyone'];
  const users = [...content.matchAll(/<@!?(\d+)>/g)]
    .map(([, id = '']) => id)
    .filter((id) => parsed.includes('users') || allowed?.users?.includes(id));
  return [
    ...new Set(users),
    ...(allowed?.roles ?? []).filter((id) => content.includes(`<@&${id}>`)),
    ...(parsed.includes('everyone') && /@(everyone|here)/.test(content) ? ['everyone'] : []),
  ];
}
