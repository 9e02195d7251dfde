import { SECOND } from '../../support/time.js';

/** A user's text as inert text: no formatting, link, mention or line break survives. */
export function inert(text: string): string {
  return text
    .replace(/[\p{Cc}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069]/gu, ' ')
    .trim()
    .replace(/[\\*_~`|<>[\]#:]|^-/g, '\\$&')
    .replaceAll('@', '@\u200b');
}

export function boldName({ name }: { readonly name: string }): string {
  return `**${inert(name) || '?'}**`;
}

export function mention(userId: string): string {
  return `<@${userId}>`;
}

export function channelLink(channelId: string): string {
  return `<#${channelId}>`;
}

export function messageLink(guildId: string, channelId: string, messageId: string | null): string {
  return `https://discord.com/channels/${guildId}/${channelId}${messageId ? `/${messageId}` : ''}`;
}

/** Discord counts this down by itself, so nothing is edited on a timer. */
export function relativeTime(epochMs: number): string {
  return `<t:${Math.floor(epochMs / SECOND)}:R>`;
}

export function codeBlock(text: string): string {
  return `\`\`\`\n${text}\n\`\`\``;
}

export function smallPrint(text: string): string {
  return `-# ${text}`;
}

/** Joins the lines that are there. */
export function lines(...parts: readonly (string | false | null | undefined)[]): string {
  return parts.filter(Boolean).join('\n');
}
