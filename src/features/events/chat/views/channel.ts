import type { GameBoards } from '../../../../discord/board/game-boards.js';
import type { Courier } from '../../../../discord/delivery/courier.js';
import { type Fault, faultOf, isRefusal, retryAfterOf } from '../../../../discord/kit/faults.js';
import type { Message } from '../../../../discord/kit/message.js';
import { slotOf } from '../../../../service/outlets.js';
import type { Clocks } from '../../../../support/time.js';
import type { Reader } from '../../../../text/reader.js';
import { type EventChannel, type Presentation, RequestFailed } from '../../channel.js';
import type { EventState, Trouble } from '../../event.js';
import type { News } from '../../news.js';
import { bulletinMessages } from './bulletins.js';
import { cardMessage } from './card.js';
import { finalMessage } from './final.js';
import { anchorMessage, threadName } from './pairings.js';
import type { EpochOf } from './phrases.js';
import { liveStandings } from './standings.js';

export interface ChannelParts {
  readonly courier: Courier;
  readonly gameBoards: GameBoards;
  readonly epochOf: EpochOf;
  readonly clocks: Clocks;
}

export function eventChannel(
  reader: Reader,
  { courier, gameBoards, epochOf, clocks }: ChannelParts,
): EventChannel {
  const { channels } = courier;
  const messageOf = async (part: 'card' | 'standings' | 'final', what: Presentation): Promise<Message> =>
    part === 'final'
      ? finalMessage(reader, what)
      : part === 'card'
        ? cardMessage(reader, what.state, epochOf)
        : liveStandings(reader, what, epochOf);

  return {
    async show(part, what, messageId) {
      const { id, channelId, createdAt, outlet } = what.state.event;
      const kind = outlet === 'host' ? part.charAt(0) : part.charAt(0).toUpperCase();
      const nonce = nonceOf(kind, id, createdAt, BigInt(messageId ?? 0) >> 22n);
      return courier.show({ channelId, messageId, nonce }, await messageOf(part, what));
    },
    remove: ({ channelId }, messageId) =>
      channels.delete(channelId, messageId).catch((error: unknown) => {
        if (faultOf(error) !== 'message-gone') throw error;
      }),
    async tell(state, news, nonce) {
      const { channelId } = state.event;
      const threadId = threadOf(state, news);
      const times = { epochOf, now: clocks.now(), steady: clocks.steady() };
      const messages = bulletinMessages(reader, state, news, times);
      for (const [index, message] of messages.entries())
        await channels.post(threadId ?? channelId, message, `${nonce}.${index}`).catch((error: unknown) => {
          // Its players must hear, or they would forfeit for a thread that somebody else has closed.
          if (!threadId || !isRefusal(faultOf(error))) throw error;
          return channels.post(channelId, message, `${nonce}.${index}c`);
        });
      // Buttons fail in an archived thread.
      const idle = news.kind === 'unplayed' ? 'hour' : 'week';
      if (threadId && messages.length > 0)
        await courier.once("A thread's lifetime", channels.archiveThreadAfter(threadId, idle));
    },
    hasSpareThread: ({ guildId }) => channels.threads.hasSpare(guildId),
    postAnchor: (event, board, key) =>
      channels.post(event.channelId, anchorMessage(reader, event, board), nonceOf('t', key, event.createdAt)),
    async openThread(event, board, messageId) {
      try {
        // A game's first board gives it longer, so one that is never used soon leaves the channel list.
        await channels.openThreadOn(event.channelId, messageId, threadName(reader, event, board), 'hour');
        return 'made';
      } catch (error) {
        if (faultOf(error) === 'message-gone') return 'anchor-gone';
        const wait = retryAfterOf(error);
        if (wait === undefined) throw error;
        channels.threads.noteRefused(event.guildId, wait);
        return 'later';
      }
    },
    finishBoard: (record) => gameBoards.runners[slotOf(record)].pay(record.id),
    async callPlayers(record) {
      gameBoards.postFacing(record);
      const failure = await gameBoards.post(record);
      if (failure) throw failure.error;
    },
    hasLeft: (guildId, userId) => channels.hasLeftServer(guildId, userId),
  };
}

/** Where two players have been called to agree a time, all that concerns only them is said there. */
function threadOf({ event, pairings }: EventState, news: News): string | undefined {
  const isForBoard = news.kind === 'call' || news.kind === 'effort' || news.kind === 'unplayed';
  return isForBoard ? pairings.find(({ id }) => id === news.pairing)?.threads[event.outlet] : undefined;
}

/** What a refusal of an opening asks of the organiser. Undefined if it mends itself, as a lost thread does. */
export function troubleOf(fault: Fault, error: unknown): Trouble | undefined {
  if (!isRefusal(fault) || fault === 'place-gone' || fault === 'locked') return undefined;
  if (fault === 'no-permission' && error instanceof RequestFailed) return error.request;
  return fault === 'no-access' ? 'view' : fault === 'too-many-threads' ? 'thread-limit' : 'other';
}

/** It has a time in it, which tells a row from one with the same id in a restored database. */
function nonceOf(kind: string, ...parts: readonly (number | bigint)[]): string {
  return kind + parts.map((part) => part.toString(36).slice(-7)).join('.');
}
