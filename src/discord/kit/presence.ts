import {
  type APIUnavailableGuild,
  type Client,
  Events,
  GatewayDispatchEvents,
  type GatewayReadyDispatchData,
} from 'discord.js';
import { type Shards, shardOf } from '../../support/shards.js';

type Presence = 'here' | 'unavailable' | 'removed';

/**
 * Which servers the bot is in, as the gateway has told it. discord.js keeps a server that has removed the bot between
 * two sessions, so its cache cannot say.
 */
export function watchPresence(
  client: Client,
  shards: Shards,
  onChange: (guildId: string) => void,
): (guildId: string) => Presence {
  const isAvailable = new Map<string, boolean>();
  client.ws.on(GatewayDispatchEvents.Ready, ({ guilds }: GatewayReadyDispatchData, shardId: number) => {
    for (const id of isAvailable.keys()) if (shardOf(id, shards.count) === shardId) isAvailable.delete(id);
    for (const { id } of guilds) isAvailable.set(id, false);
  });
  // A session begins with every server unavailable, so only those that have not come by now are news.
  client.on(Events.ShardReady, (_shardId, missing) => missing?.forEach(onChange));
  client.ws.on(GatewayDispatchEvents.GuildCreate, ({ id, unavailable }: APIUnavailableGuild) => {
    isAvailable.set(id, !unavailable);
    onChange(id);
  });
  client.ws.on(GatewayDispatchEvents.GuildDelete, ({ id, unavailable }: APIUnavailableGuild) => {
    if (unavailable) isAvailable.set(id, false);
    else isAvailable.delete(id);
    onChange(id);
  });
  return (guildId) => {
    if (!isAvailable.has(guildId)) return 'removed';
    return isAvailable.get(guildId) ? 'here' : 'unavailable';
  };
}
