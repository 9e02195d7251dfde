import { ChannelType } from 'discord.js';
import type { GameRecord, Venue } from '../../service/game-record.js';
import { ok, type Result, refuse } from '../../support/result.js';
import { messageOf } from '../../support/user-error.js';
import { isFinalRefusal } from '../kit/channels.js';
import type { Invocation } from '../kit/feature.js';
import { inert, messageLink } from '../kit/markup.js';
import type { Place } from '../kit/place.js';
import { whyCannotOpenThread, whyCannotPost } from '../kit/posting.js';
import type { Services } from '../services.js';
import type { ChatRefusal, VenueRefusal } from './refusals.js';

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
  invocation: Invocation,
  postsUnasked: UnaskedPosts,
): Promise<VenueRefusal | undefined> {
  const needsThread =
    (await wantsThread(services, invocation)) || (await services.store.live(invocation.channelId));
  return needsThread ? whyNoThread(services, invocation) : whyNotHere(services, invocation, postsUnasked);
}

/** Starts the game in this channel if that is free, and else in a new thread. */
export async function startGame(
  services: Services,
  invocation: Invocation,
  setUp: GameSetUp,
): Promise<Result<GameRecord, ChatRefusal>> {
  const { guildId, channelId } = invocation;
  const cannotBeHere = await whyNotHere(services, invocation, setUp.postsUnasked);
  if (!cannotBeHere && !(await wantsThread(services, invocation))) {
    // Trying is the only check that two accepts cannot race.
    const here = await setUp.create(venueOf(invocation));
    if (here.ok || here.refusal.code !== 'channel-busy') return here;
  } else if (cannotBeHere) {
    const refusal = await whyNoVenue(services, invocation, setUp.postsUnasked);
    if (refusal) return refuse(refusal);
  }

  const refusal = await whyNoThread(services, invocation);
  if (refusal) return refuse(refusal);
  const thread = await openThread(services, invocation.place, setUp);
  return thread.ok
    ? setUp.create({ guildId, channelId: thread.value, parentChannelId: channelId, ownsThread: true })
    : thread;
}

function venueOf({ guildId, channelId, place: { thread }, interaction }: Invocation): Venue {
  const ownsThread = thread?.ownerId === interaction.client.user.id;
  return { guildId, channelId, parentChannelId: thread?.parentId ?? null, ownsThread };
}

function canHoldThreads({ place: { type } }: Invocation): boolean {
  return type === ChannelType.GuildText || type === ChannelType.GuildAnnouncement;
}

async function wantsThread({ settings }: Services, invocation: Invocation): Promise<boolean> {
  return canHoldThreads(invocation) && (await settings.club(invocation.guildId)).alwaysThread;
}

async function whyNotHere(
  { channels }: Services,
  invocation: Invocation,
  postsUnasked: UnaskedPosts,
): Promise<VenueRefusal | undefined> {
  const obstacle = postsUnasked && (await whyCannotPost(channels, invocation));
  return (
    obstacle && { code: postsUnasked === 'engine' ? 'engine-cannot-post' : 'timer-cannot-post', obstacle }
  );
}

async function whyNoThread({ store }: Services, invocation: Invocation): Promise<VenueRefusal | undefined> {
  const { guildId, channelId } = invocation;
  if (!canHoldThreads(invocation)) {
    const live = await store.live(channelId);
    return { code: 'no-thread-here', link: messageLink(guildId, channelId, live?.boardMessageId ?? null) };
  }
  const obstacle = whyCannotOpenThread(invocation);
  return obstacle && { code: 'thread-needs-permissions', obstacle };
}

async function openThread(
  { channels }: Services,
  parent: Place,
  setUp: GameSetUp,
): Promise<Result<string, VenueRefusal>> {
  try {
    return ok(await channels.openThread(parent, setUp.messageId, setUp.threadName));
  } catch (error) {
    if (!isFinalRefusal(error)) throw error;
    return refuse({ code: 'thread-refused', cause: inert(messageOf(error)) });
  }
}
