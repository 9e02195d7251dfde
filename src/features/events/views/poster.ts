import { RESTJSONErrorCodes as Codes, DiscordAPIError, HTTPError } from 'discord.js';
import type { Announcer } from '../../../discord/board/announcer.js';
import { type Channels } from '../../../discord/kit/channels.js';
import { isFinalRefusal } from '../../../discord/kit/faults.js';
import type { Message } from '../../../discord/kit/message.js';
import { recent } from '../../../support/recent.js';
import { codeOf } from '../../../support/user-error.js';
import type { Fault, Poster, Presentation } from '../poster.js';
import { bulletinMessages } from './bulletins.js';
import { cardMessage } from './card.js';
import { finalMessage } from './final.js';
import { boardLine, threadName } from './pairings.js';
import type { EpochOf } from './phrases.js';
import { liveStandings } from './standings.js';

export interface PosterParts {
  readonly channels: Channels;
  readonly announcer: Announcer;
  readonly epochOf: EpochOf;
}

const FAULTS: Partial<Record<number, Fault>> = {
  [Codes.UnknownChannel]: 'place-gone',
  [Codes.UnknownMessage]: 'message-gone',
  [Codes.MissingAccess]: 'no-access',
  [Codes.MissingPermissions]: 'no-permission',
  [Codes.MaximumActiveThreads]: 'thread-limit',
};

export function eventPoster({ channels, announcer, epochOf }: PosterParts): Poster {
  /** By message. Most changes to an event leave one of its two messages as it is. */
  const lastEdits = recent<string, string>(1000);

  const messageOf = async (part: 'card' | 'standings' | 'final', what: Presentation): Promise<Message> =>
    part === 'final'
      ? finalMessage(what)
      : part === 'card'
        ? cardMessage(what.state, epochOf)
        : liveStandings(what, epochOf);

  async function remove(channelId: string, messageId: string): Promise<void> {
    await channels.delete(channelId, messageId).catch((error: unknown) => {
      if (codeOf(error) !== Codes.UnknownMessage) throw error;
    });
  }

  /** False if the message has to be posted anew. */
  async function edit(channelId: string, messageId: string, message: Message): Promise<boolean> {
    if (!message.files && lastEdits.get(messageId) === message.content) return true;
    lastEdits.delete(messageId);
    try {
      await channels.edit(channelId, messageId, message);
    } catch (error) {
      const code = codeOf(error);
      if (
        code !== Codes.UnknownMessage &&
        code !== Codes.MaximumNumberOfEditsToMessagesOlderThanOneHourReached
      )
        throw error;
      await remove(channelId, messageId);
      return false;
    }
    lastEdits.set(messageId, message.content);
    return true;
  }

  return {
    async show(part, what, messageId) {
      const { id, channelId, createdAt } = what.state.event;
      const message = await messageOf(part, what);
      if (messageId && (await edit(channelId, messageId, message))) return messageId;
      const replaced = BigInt(messageId ?? 0) >> 22n;
      return channels.post(channelId, message, nonceOf(part.charAt(0), id, createdAt, replaced));
    },
    remove: ({ channelId }, messageId) => remove(channelId, messageId),
    async tell(state, news, nonce) {
      for (const [index, message] of bulletinMessages(state, news, epochOf).entries())
        await channels.post(state.event.channelId, message, `${nonce}.${index}`);
    },
    announce(board) {
      const { id, pairedAt, reopened } = board.pairing;
      const post = (message: Message): Promise<string> =>
        channels.post(board.event.channelId, message, nonceOf('p', id, pairedAt, reopened));
      return post(boardLine(board)).catch((error: unknown) => {
        if (codeOf(error) !== Codes.MessageWasBlockedByAutomaticModeration) throw error;
        return post({ content: `A game of event ${board.event.id}` });
      });
    },
    openThread: (board, messageId) =>
      channels.openThreadOn(board.event.channelId, messageId, threadName(board)),
    async callPlayers(record) {
      const failure = await announcer.post(record);
      if (failure) throw failure.error;
    },
    hasLeft: (guildId, userId) => channels.hasLeftServer(guildId, userId),
    faultOf(error) {
      if (!isFinalRefusal(error)) return isFromTheWay(error) ? 'passing' : undefined;
      return FAULTS[Number(codeOf(error))] ?? 'refused';
    },
  };
}

/** It has a time in it, which tells a row from one with the same id in a restored database. */
function nonceOf(kind: string, ...parts: readonly (number | bigint)[]): string {
  return kind + parts.map((part) => part.toString(36).slice(-7)).join('.');
}

/** Discord's own failures, timeouts and broken connections. */
function isFromTheWay(error: unknown): boolean {
  if (error instanceof DiscordAPIError || error instanceof HTTPError) return true;
  return (
    error instanceof Error &&
    (error.name === 'AbortError' || /^(UND_ERR|E[A-Z_]+$)/.test(String(codeOf(error))))
  );
}
