import {
  bold,
  channelMention,
  channelLink as linkToChannel,
  messageLink as linkToMessage,
  TimestampStyles,
  time,
} from 'discord.js';
import { NO_SERVER } from '../../support/shards.js';
import { shortened } from '../../support/shortened.js';
import { visibleText } from '../../support/visible-text.js';

const LONGEST_NAME = 24;

/** A user's text as inert text: no formatting, link, mention or line break survives. */
export function inert(text: string): string {
  return visibleText(text)
    .trim()
    .replace(/[\\*_~`|<>[\]#:]|^-/g, '\\$&')
    .replaceAll('@', '@\u200b');
}

export function boldName({ name }: { readonly name: string }): string {
  return bold(inert(name) || '?');
}

/** For lists, which have to fit many names in a message. */
export function shortName(name: string): string {
  return inert(shortened(name, LONGEST_NAME)) || '?';
}

export function playerName({ name }: { readonly name: string }): string {
  return bold(shortName(name));
}

export {
  channelMention as channelLink,
  codeBlock,
  roleMention,
  subtext as smallPrint,
  userMention as mention,
} from 'discord.js';

/** Stands for the server in the address of a private channel. */
export const AT_ME = '@me';

interface Located {
  readonly guildId: string;
  readonly guestOf?: string | null;
  readonly channelId: string;
}

/** To the channel, if there is no message. */
export function messageLink(
  { guildId, guestOf, channelId }: Located,
  messageId: string | null = null,
): string {
  const server = guestOf ?? (guildId === NO_SERVER ? AT_ME : guildId);
  return messageId ? linkToMessage(channelId, messageId, server) : linkToChannel(channelId, server);
}

/** By its name if the reader is in its server. Any other channel can only be linked to. */
export function placeLink(place: Located, readIn = place.guildId): string {
  return place.guildId === readIn && readIn !== NO_SERVER
    ? channelMention(place.channelId)
    : messageLink(place);
}

/** Discord counts this down by itself, so nothing is edited on a timer. */
export function relativeTime(epochMs: number): string {
  return time(new Date(epochMs), TimestampStyles.RelativeTime);
}

/** In each reader's own zone and language. */
export function localTime(epochMs: number): string {
  return time(new Date(epochMs), TimestampStyles.FullDateShortTime);
}

export function localDate(epochMs: number): string {
  return time(new Date(epochMs), TimestampStyles.LongDate);
}

/** Joins the lines that are there. */
export function lines(...parts: readonly (string | false | null | undefined)[]): string {
  return parts.filter(Boolean).join('\n');
}
