import { PermissionFlagsBits } from 'discord.js';
import type { Invocation } from './invocation.js';

/** Says why this member may not go on, if they may not. */
export type Precondition = (invocation: Invocation) => string | undefined | Promise<string | undefined>;

export function isModerator({ interaction }: Invocation): boolean {
  return interaction.memberPermissions?.has(PermissionFlagsBits.ManageGuild) ?? false;
}

/** Discord hides `/club` from others by default, but a server can override that, and a button outlasts a role. */
export const moderator: Precondition = (invocation) =>
  isModerator(invocation) ? undefined : 'That needs the Manage Server permission. Ask a moderator.';
