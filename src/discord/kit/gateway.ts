import {
  type APIThreadChannel,
  Client,
  Events,
  GatewayCloseCodes,
  GatewayDispatchEvents,
  GatewayIntentBits,
  Options,
} from 'discord.js';
import type { Shards } from '../../support/shards.js';
import { type Place, placeOf } from './place.js';
import type { DiscordProbe } from './probe.js';
import type { RateLimits } from './rate-limits.js';
import { BackingOffStrategy, type Refusal } from './reconnection.js';

const CACHED_PEOPLE = 200;

const FATAL_CLOSES: Partial<Record<number, string>> = {
  [GatewayCloseCodes.AuthenticationFailed]:
    'Discord no longer accepts DISCORD_TOKEN. Reset it in the developer portal',
  [GatewayCloseCodes.InvalidShard]: 'Discord refused the shard. Check SHARD_COUNT and SHARD_IDS',
  [GatewayCloseCodes.ShardingRequired]: 'Discord needs more shards. Raise SHARD_COUNT, or leave it unset',
  [GatewayCloseCodes.InvalidAPIVersion]: 'Discord refused this API version. Upgrade Rookery',
  [GatewayCloseCodes.InvalidIntents]: 'Discord refused the intents as invalid. Upgrade Rookery',
  [GatewayCloseCodes.DisallowedIntents]: 'Discord refused the intents as not allowed. Upgrade Rookery',
};

export interface GatewayListener {
  connection(shardId: number, isConnected: boolean): void;
  /** As against a resumed one, which is sent what it has missed. */
  sessionBegan(shardId: number): void;
  channelDeleted(channelId: string): void;
  threadDeleted(thread: Place): void;
  /** Members can no longer play in it. */
  threadLocked(thread: Place): void;
  fatal(reason: string): void;
}

/** A client with no privileged intent, whose caches do not grow with use. */
export function createClient(
  token: string,
  apiUrl: string | undefined,
  shards: Shards,
  probe: DiscordProbe,
  limits: RateLimits,
  onRefusal: (refusal: Refusal) => void = () => {},
): Client {
  const keepOverLimit = (entry: { id: string; client: Client }): boolean =>
    entry.id === entry.client.user?.id;
  const client = new Client({
    intents: [GatewayIntentBits.Guilds],
    shards: [...shards.ids],
    shardCount: shards.count,
    rest: limits.restOptions(apiUrl),
    ws: {
      // This is the one public way to the client's sockets.
      buildStrategy(sockets) {
        probe.watch(sockets);
        return new BackingOffStrategy(sockets, onRefusal);
      },
    },
    makeCache: Options.cacheWithLimits({
      MessageManager: 0,
      GuildMessageManager: 0,
      GuildEmojiManager: 0,
      GuildStickerManager: 0,
      UserManager: { maxSize: CACHED_PEOPLE, keepOverLimit },
      GuildMemberManager: { maxSize: 1, keepOverLimit },
    }),
  });
  client.rest.setToken(token);
  return client;
}

export function watchGateway(client: Client, shards: Shards, listener: GatewayListener): void {
  // Interactions are held back until every shard is ready, so until then no shard counts as connected.
  const up = new Set<number>();
  const set = (shardId: number, isUp: boolean): void => {
    if (isUp) up.add(shardId);
    else up.delete(shardId);
    if (client.isReady()) listener.connection(shardId, isUp);
  };
  client.once(Events.ClientReady, () => {
    for (const shardId of shards.ids) listener.connection(shardId, up.has(shardId));
  });
  client.on(Events.ShardReady, (shardId) => {
    listener.sessionBegan(shardId);
    set(shardId, true);
  });
  client.on(Events.ShardResume, (shardId) => set(shardId, true));
  client.on(Events.ShardReconnecting, (shardId) => set(shardId, false));
  client.on(Events.ShardDisconnect, ({ code }, shardId) => {
    set(shardId, false);
    listener.fatal(`${FATAL_CLOSES[code] ?? 'Discord closed the gateway for good'} (close code ${code}).`);
  });

  // Raw events, because discord.js stays silent about what it has not cached, such as an archived thread.
  client.ws.on(GatewayDispatchEvents.ChannelDelete, ({ id }: { id: string }) => listener.channelDeleted(id));
  client.ws.on(GatewayDispatchEvents.ThreadDelete, (thread: APIThreadChannel) =>
    listener.threadDeleted(placeOf(thread)),
  );
  client.ws.on(GatewayDispatchEvents.ThreadUpdate, (thread: APIThreadChannel) => {
    if (thread.thread_metadata?.locked) listener.threadLocked(placeOf(thread));
  });
}
