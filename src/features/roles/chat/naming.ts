import { PermissionFlagsBits } from 'discord.js';
import type { Invocation } from '../../../discord/kit/invocation.js';
import { roleMention } from '../../../discord/kit/markup.js';
import { isModerator } from '../../../discord/kit/preconditions.js';
import type { Edge } from '../../edge-parts.js';
import { faultOfRole } from './giver.js';

export function managesRoles({ interaction }: Invocation): boolean {
  return interaction.appPermissions.has(PermissionFlagsBits.ManageRoles);
}

/** Why this member may not have the bot give a role. The bot is no way round their own rank. */
export async function whyNotGiven(
  needs: Edge<'roles' | 'settings'>,
  invocation: Invocation,
  roleId: string,
): Promise<string | undefined> {
  const { reader, guildId } = invocation;
  const role = roleMention(roleId);
  if (!isModerator(invocation)) return reader.say('roles-needs-moderator');
  const fault = await faultOfRole(needs, guildId, roleId);
  if (fault && fault !== 'above-bot') return reader.say('roles-fault', { role, fault });
  if (needs.roles.ranksAbove(invocation, roleId)) return reader.say('roles-above-you', { role });
  if (!managesRoles(invocation)) return reader.say('roles-needs-permission');
  return fault && reader.say('roles-fault', { role, fault });
}
