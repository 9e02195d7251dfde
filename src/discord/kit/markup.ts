import {
  bold,
  channelLink as linkToChannel,
  messageLink as linkToMessage,
  TimestampStyles,
  time,
} from 'discord.js';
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

/** To the channel, if there is no message. */
export function messageLink(guildId: string, channelId: string, messageId: string | null): string {
  return messageId ? linkToMessage(channelId, messageId, guildId) : linkToChannel(channelId, guildId);
}

/** Discord counts this down by itself, so nothing is edited on a timer. */
export function relativeTime(epochMs: number): string {
  return time(new Date(epochMs), TimestampStyles.RelativeTime);
}

/** In each reader's own zone and language. */
export function localTime(epochMs: number): string {
  return time(new Date(epochMs), TimestampStyles.FullDateShortTime);
}

/** Joins the lines that are there. */
export function lines(...parts: readonly (string | false | null | undefined)[]): string {
  return parts.filter(Boolean).join('\n');
}
