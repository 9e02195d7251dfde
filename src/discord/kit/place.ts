import { type APIInteraction, ChannelType, type Client, GatewayDispatchEvents } from 'discord.js';
import { recent } from '../../support/recent.js';

/** A channel or a thread. */
export interface Place {
  readonly id: string;
  readonly type: ChannelType;
  /** Set for a thread. */
  readonly thread?: { readonly parentId: string | null; readonly ownerId: string | undefined } | undefined;
}

interface RawChannel {
  readonly id: string;
  readonly type: ChannelType;
  readonly parent_id?: string | null;
  readonly owner_id?: string;
}

const THREADS = new Set([
  ChannelType.PublicThread,
  ChannelType.PrivateThread,
  ChannelType.AnnouncementThread,
]);

/** An entry is needed only until its interaction is routed, which at start-up can be some seconds later. */
const MOST_REMEMBERED = 10_000;

export function placeOf({ id, type, parent_id, owner_id }: RawChannel): Place {
  return {
    id,
    type,
    thread: THREADS.has(type) ? { parentId: parent_id ?? null, ownerId: owner_id } : undefined,
  };
}

export function isPrivateThread({ type }: Place): boolean {
  return type === ChannelType.PrivateThread;
}

export function canHoldThreads({ type }: Place): boolean {
  return type === ChannelType.GuildText || type === ChannelType.GuildAnnouncement;
}

/**
 * Where interactions come from, as Discord says in each. discord.js drops that and looks in its cache, which
 * lacks private threads and those that were archived at start-up.
 */
export function watchPlaces(client: Client): (channelId: string) => Place {
  const places = recent<string, Place>(MOST_REMEMBERED);
  client.ws.on(GatewayDispatchEvents.InteractionCreate, ({ channel }: APIInteraction) => {
    if (channel) places.set(channel.id, placeOf(channel));
  });
  return (id) => places.get(id) ?? { id, type: ChannelType.GuildText };
}
