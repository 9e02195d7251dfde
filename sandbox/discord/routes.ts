import { PermissionFlagsBits as Permission } from 'discord.js';
import type { Gateway } from './gateway.js';
import type { Interactions } from './interactions.js';
import { commandsBody, messageBody, newThreadBody, threadEditBody, valid } from './limits.js';
import {
  ApiError,
  CHANNEL_TYPES,
  type Channel,
  type Command,
  ENTRY_POINT_COMMAND,
  found,
  isPrivate,
  type Message,
  POSITIONS,
  snowflake,
} from './model.js';
import { channelJson, memberJson, messageJson, userJson } from './payloads.js';
import type { Upload, World } from './world.js';

export interface ApiRequest {
  readonly body: unknown;
  readonly uploads: readonly Upload[];
  readonly query: URLSearchParams;
}

/** Gets the path's variable parts in order. Nothing returned means 204. */
type Handler = (request: ApiRequest, first: string, second: string, third: string) => object | undefined;

/** The threads that each kind of channel can hold. A thread on a message is of the first type. */
const THREAD_TYPES: Partial<Record<number, readonly [number, ...number[]]>> = {
  [CHANNEL_TYPES.text]: [CHANNEL_TYPES.publicThread, CHANNEL_TYPES.privateThread],
  [CHANNEL_TYPES.announcement]: [CHANNEL_TYPES.announcementThread],
  [CHANNEL_TYPES.forum]: [CHANNEL_TYPES.publicThread],
};

/** The REST routes that Rookery uses, as `METHOD /path` with `*` for an id. */
export function routesOf(
  world: World,
  interactions: Interactions,
  gateway: Gateway,
): Record<string, Handler> {
  const json = (message: Message): object => messageJson(world, message);

  const publicMessage = (channelId: string, id: string): Message => {
    world.reach(channelId);
    const message = world.messages.get(id);
    return found(
      message?.channel_id === channelId && !message.isDeleted && !isPrivate(message) ? message : undefined,
      10008,
    );
  };

  const registered = (guildId?: string): readonly Command[] => {
    if (!guildId) return world.commands;
    if (!world.guilds.get(guildId)?.hasBot) throw new ApiError(403, 50001, 'Missing Access');
    return world.guildCommands.get(guildId) ?? [];
  };

  const register = (body: unknown, guildId?: string): object => {
    const before = registered(guildId);
    const idOf = (name: string): string => before.find((command) => command.name === name)?.id ?? snowflake();
    const commands = validCommands(body).map((command) => ({
      ...command,
      id: idOf(command.name),
      guild_id: guildId,
    }));
    if (!world.allowsUserInstall && commands.some((command) => command.integration_types?.includes(1)))
      throw new ApiError(400, 50035, 'The application does not allow a user install');
    const isEntryPoint = ({ type }: Command): boolean => type === ENTRY_POINT_COMMAND;
    if (before.some(isEntryPoint) && !commands.some(isEntryPoint))
      throw new ApiError(400, 50240, "You cannot remove this app's Entry Point command in a bulk update");
    if (guildId) world.guildCommands.set(guildId, commands);
    else world.commands = commands;
    world.emit('change');
    return commands;
  };

  const openThread = (parentId: string, messageId: string | undefined, body: unknown): Channel => {
    const {
      name,
      message,
      type = message ? CHANNEL_TYPES.publicThread : CHANNEL_TYPES.privateThread,
      auto_archive_duration = 1440,
    } = valid(newThreadBody, body);
    const isPublic = messageId !== undefined || type !== CHANNEL_TYPES.privateThread;
    const parent = world.reach(
      parentId,
      Permission[isPublic ? 'CreatePublicThreads' : 'CreatePrivateThreads'],
    );
    if ((parent.type === CHANNEL_TYPES.forum) !== Boolean(message))
      throw new ApiError(400, 50035, "Only a forum's thread begins with a message");
    const allowed = THREAD_TYPES[parent.type];
    if (!allowed) throw new ApiError(400, 50024, 'Cannot execute action on this channel type');
    if (!messageId && !allowed.includes(type))
      throw new ApiError(400, 50035, `No thread of type ${type} here`);
    if (messageId && world.channels.has(publicMessage(parentId, messageId).id)) {
      throw new ApiError(400, 160004, 'A thread has already been created for this message');
    }
    return world.addThread(parent, {
      id: messageId ?? snowflake(),
      type: messageId ? allowed[0] : type,
      name,
      owner_id: world.bot.id,
      hasBot: true,
      isHidden: !isPublic,
      thread_metadata: { archived: false, locked: false, auto_archive_duration },
    });
  };

  const setRole = (guildId: string, userId: string, roleId: string, isHeld: boolean): undefined => {
    const [anyone, known] = [world.users.get(userId), world.roles.get(roleId)];
    const user = found(anyone?.hasLeft ? undefined : anyone, 10007);
    const { position = POSITIONS.made, managed } = found(
      known?.guildId === guildId ? known : undefined,
      10011,
    );
    if (!world.guilds.get(guildId)?.botManagesRoles || managed || position >= POSITIONS.bot)
      throw new ApiError(403, 50013, 'Missing Permissions');
    user.roles = [...(user.roles ?? []).filter((id) => id !== roleId), ...(isHeld ? [roleId] : [])];
    world.emit('change');
  };

  return {
    'GET /applications/@me': () => ({
      id: world.bot.id,
      name: world.bot.global_name,
      integration_types_config: { 0: {}, ...(world.allowsUserInstall && { 1: {} }) },
    }),
    'POST /users/@me/channels': ({ body }) =>
      channelJson(
        world.directChannel(found(world.users.get((body as { recipient_id: string }).recipient_id), 10013)),
      ),
    'GET /users/@me': () => userJson(world.bot),
    'GET /gateway/bot': () => ({
      url: gateway.url,
      shards: gateway.recommendedShards,
      session_start_limit: {
        total: 1000,
        remaining: gateway.identifiesLeft,
        reset_after: gateway.identifiesResetInMs,
        max_concurrency: 16,
      },
    }),
    'GET /applications/*/commands': () => registered(),
    'GET /applications/*/guilds/*/commands': (_request, _id, guildId) => registered(guildId),
    'PUT /applications/*/commands': ({ body }) => register(body),
    'PUT /applications/*/guilds/*/commands': ({ body }, _id, guildId) => register(body, guildId),

    'POST /interactions/*/*/callback': ({ body, uploads, query }, id, token) => {
      const message = interactions.callback(token, body as Parameters<Interactions['callback']>[1], uploads);
      return query.get('with_response') === 'true'
        ? { interaction: { id }, resource: { message: message && json(message) } }
        : undefined;
    },
    'POST /webhooks/*/*': ({ body, uploads }, _id, token) =>
      json(interactions.followUp(token, body, uploads)),
    'GET /webhooks/*/*/messages/@original': (_request, _id, token) => json(interactions.original(token)),
    'PATCH /webhooks/*/*/messages/@original': ({ body, uploads }, _id, token) =>
      json(interactions.editOriginal(token, body, uploads)),
    'PATCH /webhooks/*/*/messages/*': ({ body, uploads }, _id, token, id) =>
      json(interactions.editFollowUp(token, id, body, uploads)),
    'DELETE /webhooks/*/*/messages/@original': (_request, _id, token) =>
      world.delete(interactions.original(token)),
    'DELETE /webhooks/*/*/messages/*': (_request, _id, token, id) =>
      world.delete(interactions.sentFollowUp(token, id)),

    'GET /guilds/*/members/*': (_request, _guildId, userId) => {
      const user = world.users.get(userId);
      return memberJson(found(user?.hasLeft ? undefined : user, 10007));
    },

    'PUT /guilds/*/members/*/roles/*': (_request, ...ids) => setRole(...ids, true),
    'DELETE /guilds/*/members/*/roles/*': (_request, ...ids) => setRole(...ids, false),

    'GET /channels/*': (_request, id) => channelJson(world.reach(id)),
    'GET /channels/*/thread-members/*': (_request, id, userId) => {
      const { hasBot, isHidden } = world.reach(id);
      const isIn = userId === world.bot.id ? hasBot : !isHidden;
      return found(isIn ? { id, user_id: userId } : undefined, 10007);
    },
    'PUT /channels/*/thread-members/*': (_request, id) => void world.reach(id),
    'PATCH /channels/*': ({ body }, id) => {
      const thread = world.reach(id);
      if (!thread.thread_metadata || thread.owner_id !== world.bot.id)
        throw new ApiError(403, 50013, 'Missing Permissions');
      Object.assign(thread.thread_metadata, valid(threadEditBody, body));
      world.emit('change');
      return channelJson(thread);
    },
    'DELETE /channels/*': (_request, id) => {
      const thread = world.reach(id, Permission.ManageThreads);
      if (!thread.thread_metadata) throw new ApiError(403, 50013, 'Missing Permissions');
      world.deleteChannel(thread);
      return channelJson(thread);
    },
    'POST /channels/*/messages': ({ body, uploads }, id) => {
      const send = world.reach(id).thread_metadata
        ? Permission.SendMessagesInThreads
        : Permission.SendMessages;
      const channel = world.reach(id, send | (uploads.length > 0 ? Permission.AttachFiles : 0n));
      if (channel.recipientIds?.some((userId) => world.users.get(userId)?.refusesMessages))
        throw new ApiError(403, 50007, 'Cannot send messages to this user');
      return json(world.create(channel, valid(messageBody, body), uploads));
    },
    'PATCH /channels/*/messages/*': ({ body, uploads }, channelId, id) =>
      json(world.edit(publicMessage(channelId, id), valid(messageBody, body), uploads)),
    'DELETE /channels/*/messages/*': (_request, channelId, id) => world.delete(publicMessage(channelId, id)),
    'POST /channels/*/threads': ({ body }, id) => channelJson(openThread(id, undefined, body)),
    'POST /channels/*/messages/*/threads': ({ body }, id, messageId) =>
      channelJson(openThread(id, messageId, body)),
  };
}

let lastChecked: { text: string; commands: ReturnType<typeof commandsBody.parse> } | undefined;

/** Each start of a bot sends the same long list, which is checked once. */
function validCommands(body: unknown): ReturnType<typeof commandsBody.parse> {
  const text = JSON.stringify(body);
  if (lastChecked?.text !== text) lastChecked = { text, commands: valid(commandsBody, body) };
  return lastChecked.commands;
}
