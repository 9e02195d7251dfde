import type { ServerResponse } from 'node:http';
import { AT_ME, FLAGS, isPrivate, MESSAGE_COMMAND, type Message } from '../discord/model.js';
import type { World } from '../discord/world.js';
import { imageTypeOf } from './files.js';
import type { Call } from './http.js';
import type { MessageView, Snapshot } from './page/protocol.js';
import type { Town } from './town.js';

/** A route that sends the world as server-sent events: at once, and after each change. */
export function snapshotStream(town: Town): (call: Call) => void {
  const pages = new Set<ServerResponse>();
  const event = (): string => `data: ${JSON.stringify(snapshotOf(town))}\n\n`;
  town.world.on('change', () => {
    const changed = event();
    for (const page of pages) page.write(changed);
  });
  return ({ response }) => {
    pages.add(response.on('close', () => pages.delete(response)));
    response
      .writeHead(200, { 'content-type': 'text/event-stream', 'cache-control': 'no-store' })
      .write(event());
  };
}

function snapshotOf(town: Town): Snapshot {
  const { world } = town;
  return {
    botName: world.bot.global_name,
    messageCommands: world.commands.filter(({ type }) => type === MESSAGE_COMMAND).map(({ name }) => name),
    users: [...world.users.values()].map((user) => ({
      id: user.id,
      name: user.global_name,
      isBot: Boolean(user.bot),
      isModerator: Boolean(user.isModerator),
      roleIds: user.roles ?? [],
    })),
    roles: [...world.roles.values()].map(({ id, name, guildId }) => ({ id, name, serverId: guildId })),
    servers: [...world.guilds.values(), { id: AT_ME, name: 'Direct messages' }].map(({ id, name }) => ({
      id,
      name,
    })),
    channels: [...world.channels.values()].map((channel) => ({
      id: channel.id,
      serverId: channel.guild_id,
      name: channel.name,
      parentId: channel.parent_id,
      recipientIds: channel.recipientIds,
      viewerIds: town.viewersOf(channel).map(({ id }) => id),
    })),
    messages: [...world.messages.values()]
      .filter((message) => !message.isDeleted)
      .map((message) => messageView(world, message)),
  };
}

function messageView(world: World, message: Message): MessageView {
  const { id, content, askedBy, command } = message;
  const holders = [...world.users.values()].filter(({ roles }) =>
    roles?.some((role) => message.notified.includes(role)),
  );
  const notified = [...message.notified, ...holders.map((user) => user.id)];
  const recipientIds = isPrivate(message) ? [] : (world.channels.get(message.channel_id)?.recipientIds ?? []);
  return {
    id,
    content,
    authorId: message.author?.id,
    askedBy,
    command,
    notified,
    sentTo: recipientIds.filter((recipientId) => recipientId !== (message.author?.id ?? askedBy)),
    channelId: message.channel_id,
    isPrivate: isPrivate(message),
    isThinking: (message.flags & FLAGS.loading) !== 0,
    rows: message.components.map((row) => row.components),
    files: message.attachments.map((file) => ({
      url: `/file?id=${file.id}`,
      name: file.filename,
      size: file.size,
      description: file.description,
      isImage: imageTypeOf(file.filename) !== undefined,
    })),
  };
}
