import { ChannelType } from 'discord.js';
import type { GameRecord, Venue } from '../service/game-record.js';
import { ok, type Result, refuse } from '../support/result.js';
import { messageOf } from '../support/user-error.js';
import { isFinalRefusal } from './kit/channels.js';
import type { Visit } from './kit/feature.js';
import { inert, messageLink } from './kit/markup.js';
import type { Place } from './kit/place.js';
import { whyCannotOpenThread, whyCannotPost } from './posting.js';
import type { ChatRefusal, VenueRefusal } from './refusals.js';
import type { Services } from './services.js';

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
  return needsThread ? whyNoThread(services, visit) : whyNotHere(services, visit, postsUnasked);
}

/** Starts the game in this channel if that is free, and else in a new thread. */
export async function startGame(
  services: Services,
  visit: Visit,
  setUp: GameSetUp,
): Promise<Result<GameRecord, ChatRefusal>> {
  const { guildId, channelId } = visit;
  const cannotBeHere = await whyNotHere(services, visit, setUp.postsUnasked);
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
  const thread = await openThread(services, visit.place, setUp);
  return thread.ok
    ? setUp.create({ guildId, channelId: thread.value, parentChannelId: channelId, ownsThread: true })
    : thread;
}

function venueOf({ guildId, channelId, place: { thread }, interaction }: Visit): Venue {
  const ownsThread = thread?.ownerId === interaction.client.user.id;
  return { guildId, channelId, parentChannelId: thread?.parentId ?? null, ownsThread };
}

function canHoldThreads({ place: { type } }: Visit): boolean {
  return type === ChannelType.GuildText || type === ChannelType.GuildAnnouncement;
}

async function wantsThread({ settings }: Services, visit: Visit): Promise<boolean> {
  return canHoldThreads(visit) && (await settings.club(visit.guildId)).alwaysThread;
}

async function whyNotHere(
  { channels }: Services,
  visit: Visit,
  postsUnasked: UnaskedPosts,
): Promise<VenueRefusal | undefined> {
  const obstacle = postsUnasked && (await whyCannotPost(channels, visit));
  return (
    obstacle && { code: postsUnasked === 'engine' ? 'engine-cannot-post' : 'timer-cannot-post', obstacle }
  );
}

async function whyNoThread({ store }: Services, visit: Visit): Promise<VenueRefusal | undefined> {
  const { guildId, channelId } = visit;
  if (!canHoldThreads(visit)) {
    const live = await store.live(channelId);
    return { code: 'no-thread-here', link: messageLink(guildId, channelId, live?.boardMessageId ?? null) };
  }
  const obstacle = whyCannotOpenThread(visit);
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
