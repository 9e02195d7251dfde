import type { CastlingNote } from '../../chess/notation/castling-rights.js';
import type { GameRecord, Venue } from '../../service/game-record.js';
import { GameService } from '../../service/game-service.js';
import type { GameSetUp, UnaskedPosts } from '../../service/host.js';
import { Settings } from '../../service/settings.js';
import { ok, type Result, refuse } from '../../support/result.js';
import { messageOf } from '../../support/user-error.js';
import { castlingNoteText } from '../../text/castling-note.js';
import { GameBoards } from '../board/game-boards.js';
import type { Courier } from '../delivery/courier.js';
import { isFinalRefusal, retryAfterOf } from '../kit/faults.js';
import type { Context, Invocation } from '../kit/invocation.js';
import { channelLink, inert, lines, messageLink } from '../kit/markup.js';
import { canHoldThreads, isPrivateThread, type Place } from '../kit/place.js';
import { whyCannotOpenThread, whyCannotPost } from '../kit/posting.js';
import type { PlaceRefusal, VenueRefusal } from './refusals.js';

/** Finds a place for a game that a member starts: the channel that they are in, or a new thread. */
export class Venues {
  constructor(
    private readonly games: GameService,
    private readonly settings: Settings,
    private readonly courier: Courier,
  ) {}

  /** Whether a game could start from here just now. A challenge asks early, so that nobody accepts in vain. */
  async whyNone(invocation: Invocation, postsUnasked: UnaskedPosts): Promise<VenueRefusal | undefined> {
    const needsThread =
      (await this.wantsThread(invocation)) || (await this.games.ongoing(invocation.channelId));
    return needsThread ? this.whyNoThread(invocation) : this.whyNotHere(invocation, postsUnasked);
  }

  /** Has the game started in this channel if that is free, and else in a new thread. */
  async host<Refusal extends { readonly code: string }>(
    invocation: Invocation,
    setUp: GameSetUp<Refusal>,
  ): Promise<Result<GameRecord, Refusal | VenueRefusal>> {
    const cannotBeHere = await this.whyNotHere(invocation, setUp.postsUnasked);
    if (!cannotBeHere && !(await this.wantsThread(invocation))) {
      // Trying is the only check that two accepts cannot race.
      const here = await setUp.start(venueOf(invocation));
      if (here.ok || here.refusal.code !== 'channel-busy') return here;
    } else if (cannotBeHere) {
      const refusal = await this.whyNone(invocation, setUp.postsUnasked);
      if (refusal) return refuse(refusal);
    }
    const refusal = await this.whyNoThread(invocation);
    return refusal ? refuse(refusal) : this.startInThread(venueOf(invocation), invocation.place, setUp);
  }

  /** As `host`, for a game that follows another and is agreed on outside Discord. */
  async hostAfter<Refusal extends { readonly code: string }>(
    { guildId, channelId, parentChannelId, ownsThread }: Venue,
    setUp: GameSetUp<Refusal>,
  ): Promise<Result<GameRecord, Refusal | PlaceRefusal>> {
    const venue = { guildId, channelId, parentChannelId, ownsThread };
    const place = await this.courier.channels.find(channelId);
    if (!place) return refuse({ code: 'place-closed' });
    if (!(await this.wantsThread({ guildId, place }))) {
      const here = await setUp.start(venue);
      if (here.ok || here.refusal.code !== 'channel-busy' || !(canHoldThreads(place) || ownsThread))
        return here;
    }
    return this.startInThread(venue, place, setUp);
  }

  /** From one of the bot's own threads, which an event may be using for its next game, the new one is made beside it. */
  private async startInThread<Refusal>(
    { guildId, parentChannelId, ownsThread }: Venue,
    place: Place,
    setUp: GameSetUp<Refusal>,
  ): Promise<Result<GameRecord, Refusal | PlaceRefusal>> {
    const parent = ownsThread ? await this.courier.channels.find(parentChannelId!) : place;
    if (!parent) return refuse({ code: 'place-closed' });
    const thread = await this.openThread(parent, ownsThread ? { ...setUp, messageId: null } : setUp);
    return thread.ok
      ? setUp.start({ guildId, channelId: thread.value, parentChannelId: parent.id, ownsThread: true })
      : thread;
  }

  private async wantsThread({ guildId, place }: Pick<Invocation, 'guildId' | 'place'>): Promise<boolean> {
    return canHoldThreads(place) && (await this.settings.club(guildId)).alwaysThread;
  }

  private async whyNotHere(
    invocation: Invocation,
    postsUnasked: UnaskedPosts,
  ): Promise<VenueRefusal | undefined> {
    if (!postsUnasked) return undefined;
    const obstacle = await whyCannotPost(this.courier.channels, invocation);
    return obstacle && { code: `${postsUnasked}-cannot-post`, obstacle };
  }

  private async whyNoThread(invocation: Invocation): Promise<VenueRefusal | undefined> {
    const { guildId, channelId } = invocation;
    if (!canHoldThreads(invocation.place) && !venueOf(invocation).ownsThread) {
      const live = await this.games.ongoing(channelId);
      return { code: 'no-thread-here', link: messageLink(guildId, channelId, live?.boardMessageId ?? null) };
    }
    const obstacle = whyCannotOpenThread(invocation);
    return obstacle && { code: 'thread-needs-permissions', obstacle };
  }

  private async openThread(
    parent: Place,
    { messageId, versus: [name, other] }: GameSetUp<unknown>,
  ): Promise<Result<string, PlaceRefusal>> {
    const title =
      other === undefined
        ? this.courier.reader.say('computer-thread-name', { name })
        : this.courier.reader.say('chess-versus', { white: name, black: other });
    try {
      return ok(await this.courier.channels.openThread(parent, messageId, title));
    } catch (error) {
      const wait = retryAfterOf(error);
      if (wait !== undefined) return refuse({ code: 'thread-wait', wait });
      if (!isFinalRefusal(error)) throw error;
      return refuse({ code: 'thread-refused', cause: inert(messageOf(error)) });
    }
  }
}

/** Answers the command that has started a game: with its board, or with the thread that holds it. An `invitation` there is public. */
export async function showStart(
  gameBoards: GameBoards,
  { reader, channelId, reply }: Context,
  record: GameRecord,
  castlingNote: CastlingNote | undefined,
  invitation?: string,
): Promise<void> {
  const note = castlingNote && castlingNoteText(reader, castlingNote);
  if (record.channelId !== channelId) {
    await Promise.all([
      invitation
        ? reply.post({ content: lines(invitation, note) })
        : reply.confirm(
            lines(reader.say('game-yours-is-in', { channel: channelLink(record.channelId) }), note),
          ),
      gameBoards.post(record),
    ]);
    return;
  }
  await gameBoards.reply(record, reply);
  if (note) await reply.confirm(note);
}

function venueOf({ guildId, channelId, place, interaction }: Invocation): Venue {
  const { thread } = place;
  const ownsThread = thread?.ownerId === interaction.client.user.id && !isPrivateThread(place);
  return { guildId, channelId, parentChannelId: thread?.parentId ?? null, ownsThread };
}
