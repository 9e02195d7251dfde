// The double's state as Discord's JSON.
import { PermissionFlagsBits as Permission } from 'discord.js';
import {
  type Attachment,
  BOT_ID,
  BOT_ROLE_ID,
  type Channel,
  type Guild,
  isClosedToBot,
  type Message,
  POSITIONS,
  type Role,
  USUAL_PERMISSIONS,
  type User,
} from './model.js';
import type { World } from './world.js';

const LONG_AGO = '2026-01-01T00:00:00.000Z';

export function userJson({ id, username, global_name, bot }: User): object {
  return { id, username, global_name, bot, discriminator: '0', avatar: null };
}

const MODERATORS_ID = '1000000000000000002';

/** The role through which a moderator has Manage Server. */
const MODERATORS = roleJson({
  id: MODERATORS_ID,
  guildId: '',
  name: 'Moderators',
  mentionable: false,
  position: POSITIONS.moderators,
  permissions: Permission.ManageGuild,
});

const BOT_ROLE = {
  ...roleJson({
    id: BOT_ROLE_ID,
    guildId: '',
    name: 'Rookery',
    mentionable: false,
    position: POSITIONS.bot,
    managed: true,
  }),
  tags: { bot_id: BOT_ID },
};

export function memberJson(user: User): object {
  const permissions =
    USUAL_PERMISSIONS |
    (user.isModerator ? Permission.ManageGuild : 0n) |
    (user.lacksExternalApps ? 0n : Permission.UseExternalApps);
  return {
    user: userJson(user),
    roles: [...(user.roles ?? []), ...(user.isModerator ? [MODERATORS_ID] : [])],
    joined_at: LONG_AGO,
    flags: 0,
    permissions: String(permissions),
  };
}

export function roleJson({ guildId, permissions = 0n, position = POSITIONS.made, ...role }: Role): object {
  const isEveryone = role.id === guildId;
  return {
    ...role,
    permissions: String(isEveryone ? USUAL_PERMISSIONS : permissions),
    position: isEveryone ? 0 : position,
    flags: 0,
    colors: { primary_color: 0 },
  };
}

export function channelJson({
  permissions,
  isHidden,
  hasBot: _hasBot,
  thread_metadata,
  recipientIds,
  ...channel
}: Channel): object {
  if (recipientIds) return { id: channel.id, type: channel.type, recipients: [] };
  const forBot = {
    id: BOT_ID,
    type: 1,
    allow: String(permissions),
    deny: String(USUAL_PERMISSIONS & ~permissions),
  };
  const hiding = { id: channel.guild_id, type: 0, allow: '0', deny: String(Permission.ViewChannel) };
  return {
    ...channel,
    position: 0,
    permission_overwrites: isHidden ? [hiding, forBot] : [forBot],
    ...(thread_metadata && { thread_metadata: { ...thread_metadata, archive_timestamp: LONG_AGO } }),
  };
}

export function guildJson(
  world: World,
  { id, name, ownerId = '1', joinedAt, systemChannelId }: Guild,
): object {
  const own = [...world.channels.values()].filter(
    (channel) => channel.guild_id === id && !isClosedToBot(channel),
  );
  return {
    id,
    name,
    unavailable: false,
    owner_id: ownerId,
    joined_at: joinedAt ? new Date(joinedAt).toISOString() : LONG_AGO,
    system_channel_id: systemChannelId ?? null,
    features: [],
    emojis: [],
    stickers: [],
    member_count: world.users.size,
    roles: [
      ...[...world.roles.values()].filter(({ guildId }) => guildId === id).map(roleJson),
      MODERATORS,
      BOT_ROLE,
    ],
    members: [memberJson(world.bot)],
    channels: own.filter((channel) => !channel.thread_metadata).map(channelJson),
    // Archived threads are left out at start-up, as on Discord.
    threads: own.filter((channel) => channel.thread_metadata?.archived === false).map(channelJson),
  };
}

export function attachmentJson({ data: _data, ...file }: Attachment): object {
  return { ...file, proxy_url: file.url };
}

export function messageJson(
  world: World,
  { id, channel_id, content, components, attachments, flags, author = world.bot, extra }: Message,
): object {
  return {
    id,
    channel_id,
    content,
    components,
    flags,
    type: 0,
    timestamp: LONG_AGO,
    embeds: [],
    mentions: [],
    mention_roles: [],
    author: userJson(author),
    attachments: attachments.map(attachmentJson),
    ...extra,
  };
}
