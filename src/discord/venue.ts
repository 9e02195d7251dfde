import { ChannelType, PermissionFlagsBits as Permission } from 'discord.js';
import { ok, type Result, refuse } from '../chess/result.js';
import type { GameRecord, Venue } from '../play/game-record.js';
import { messageOf } from '../support/user-error.js';
import { isFinalRefusal } from './kit/channels.js';
import type { Visit } from './kit/feature.js';
import { inert, messageLink } from './kit/markup.js';
import type { ChatRefusal, VenueRefusal } from './refusals.js';
import type { Services } from './services.js';

const PERMISSIONS = {
  'View Channel': Permission.ViewChannel,
  'Send Messages': Permission.SendMessages,
  'Attach Files': Permission.AttachFiles,
  'Create Public Threads': Permission.CreatePublicThreads,
  'Send Messages in Threads': Permission.SendMessagesInThreads,
} as const;

type PermissionName = keyof typeof PERMISSIONS;

export const INVITE_PERMISSIONS: bigint = Object.values(PERMISSIONS).reduce((all, bit) => all | bit);
export const TO_POST_IN_CHANNEL: readonly PermissionName[] = [
  'View Channel',
  'Send Messages',
  'Attach Files',
];
const TO_POST_IN_THREAD: readonly PermissionName[] = [
  'View Channel',
  'Send Messages in Threads',
  'Attach Files',
];

export function missingPermissions(
  held: { has(bit: bigint): boolean } | null,
  needed: readonly PermissionName[],
): PermissionName[] {
  return needed.filter((name) => held && !held.has(PERMISSIONS[name]));
}

/** What will make the bot post without being asked, which takes permissions that a reply does not. */
export type UnaskedPosts = 'clock' | 'engine' | undefined;

export interface GameSetUp {
  readonly postsUnasked: UnaskedPosts;
  readonly threadName: string;
  /** The message that a thread would hang from. */
  readonly messageId: string | null;
  readonly create: (venue: Venue) => Promise<Result<GameRecord, ChatRefusal>>;
}

/** Whether a game could start from here just now. A challenge asks early, so that nobody accepts in vain. */
export async function whyNoVenue(
  services: Services,
  visit: Visit,
  postsUnasked: UnaskedPosts,
): Promise<VenueRefusal | undefined> {
  const needsThread = (await wantsThread(services, visit)) || (await services.store.live(visit.channelId));
  return needsThread ? whyNoThread(services, visit) : whyNotHere(visit, postsUnasked);
}

/** Starts the game in this channel if that is free, and else in a new thread. */
export async function startGame(
  services: Services,
  visit: Visit,
  setUp: GameSetUp,
): Promise<Result<GameRecord, ChatRefusal>> {
  const { guildId, channelId } = visit;
  const cannotBeHere = whyNotHere(visit, setUp.postsUnasked);
  if (!cannotBeHere && !(await wantsThread(services, visit))) {
    // Trying is the only check that two accepts cannot race.
    const here = await setUp.create(venueOf(visit));
    if (here.ok || here.refusal.code !== 'channel-busy') return here;
  } else if (cannotBeHere) {
    const refusal = await whyNoVenue(services, visit, setUp.postsUnasked);
    if (refusal) return refuse(refusal);
  }

  const refusal = await whyNoThread(services, visit);
  if (refusal) return refuse(refusal);
  const thread = await openThread(services, channelId, setUp);
  return thread.ok
    ? setUp.create({ guildId, channelId: thread.value, parentChannelId: channelId, ownsThread: true })
    : thread;
}

function venueOf({ guildId, channelId, interaction }: Visit): Venue {
  const thread = interaction.channel?.isThread() ? interaction.channel : undefined;
  const ownsThread = thread?.ownerId === interaction.client.user.id;
  return { guildId, channelId, parentChannelId: thread?.parentId ?? null, ownsThread };
}

function canHoldThreads({ interaction }: Visit): boolean {
  const type = interaction.channel?.type ?? ChannelType.GuildText;
  return type === ChannelType.GuildText || type === ChannelType.GuildAnnouncement;
}

async function wantsThread({ settings }: Services, visit: Visit): Promise<boolean> {
  return canHoldThreads(visit) && (await settings.club(visit.guildId)).alwaysThread;
}

function whyNotHere({ interaction }: Visit, postsUnasked: UnaskedPosts): VenueRefusal | undefined {
  const needed = interaction.channel?.isThread() ? TO_POST_IN_THREAD : TO_POST_IN_CHANNEL;
  const missing = postsUnasked ? missingPermissions(interaction.appPermissions, needed) : [];
  return missing.length > 0
    ? { code: postsUnasked === 'engine' ? 'engine-needs-permissions' : 'timer-needs-permissions', missing }
    : undefined;
}

async function whyNoThread({ store }: Services, visit: Visit): Promise<VenueRefusal | undefined> {
  const { guildId, channelId, interaction } = visit;
  if (!canHoldThreads(visit)) {
    const live = await store.live(channelId);
    return { code: 'no-thread-here', link: messageLink(guildId, channelId, live?.boardMessageId ?? null) };
  }
  const missing = missingPermissions(interaction.appPermissions, [
    'Create Public Threads',
    ...TO_POST_IN_THREAD,
  ]);
  return missing.length > 0 ? { code: 'thread-needs-permissions', missing } : undefined;
}

async function openThread(
  { channels }: Services,
  channelId: string,
  setUp: GameSetUp,
): Promise<Result<string, VenueRefusal>> {
  try {
    return ok(await channels.openThread(channelId, setUp.messageId, setUp.threadName));
  } catch (error) {
    if (!isFinalRefusal(error)) throw error;
    return refuse({ code: 'thread-refused', cause: inert(messageOf(error)) });
  }
}
