import { PermissionFlagsBits } from 'discord.js';
import type { Invocation } from './invocation.js';

/** Says why this member may not go on, if they may not. */
export type Precondition = (invocation: Invocation) => string | undefined | Promise<string | undefined>;

export function isModerator({ interaction }: Invocation): boolean {
  return interaction.memberPermissions?.has(PermissionFlagsBits.ManageGuild) ?? false;
}

export function rolesOf({ interaction: { member } }: Invocation): string[] {
  if (!member) return [];
  return Array.isArray(member.roles) ? member.roles : [...member.roles.cache.keys()];
}

export function hasRole(invocation: Invocation, roleId: string | null): boolean {
  return roleId !== null && rolesOf(invocation).includes(roleId);
}

export const moderator: Precondition = (invocation) =>
  isModerator(invocation) ? undefined : invocation.reader.say('chat-needs-manage-server');
