import {
  type APIGuildMember,
  type Client,
  RESTJSONErrorCodes as Codes,
  PermissionFlagsBits as Permission,
  type Role,
  Routes,
} from 'discord.js';
import { codeOf } from '../../support/user-error.js';
import type { Invocation } from './invocation.js';
import { rolesOf } from './preconditions.js';

/** Each lets its holder act on other members or their work, or see what is kept for staff. */
const POWERS =
  Permission.Administrator |
  Permission.ManageGuild |
  Permission.ManageRoles |
  Permission.ManageChannels |
  Permission.ManageMessages |
  Permission.ManageThreads |
  Permission.ManageNicknames |
  Permission.ManageWebhooks |
  Permission.ManageEvents |
  Permission.ManageGuildExpressions |
  Permission.KickMembers |
  Permission.BanMembers |
  Permission.ModerateMembers |
  Permission.MuteMembers |
  Permission.DeafenMembers |
  Permission.MoveMembers |
  Permission.ViewAuditLog |
  Permission.ViewGuildInsights;

/** Why the bot must not, or cannot, give a role. */
export type RoleFault = 'deleted' | 'everyone' | 'managed' | 'has-powers' | 'above-bot';

/** A server's roles, as the gateway keeps them, and the giving of them. */
export class Roles {
  constructor(private readonly client: Client) {}

  /** False while the server is unavailable, or has removed the bot. Its roles then say nothing. */
  knows(guildId: string): boolean {
    const guild = this.client.guilds.cache.get(guildId);
    return Boolean(guild?.available && guild.roles.cache.size > 0);
  }

  /** Undefined for a server that has removed the bot, or that Discord has yet to send. */
  serverOf(guildId: string): { readonly name: string; readonly ownerId: string } | undefined {
    return this.knows(guildId) ? this.client.guilds.cache.get(guildId) : undefined;
  }

  /** Whether a member who has these roles has Manage Server. */
  managesServer(guildId: string, userId: string, roleIds: readonly string[]): boolean {
    return (
      this.serverOf(guildId)?.ownerId === userId ||
      roleIds.some((id) => this.find(guildId, id)?.permissions.has(Permission.ManageGuild))
    );
  }

  faultOf(guildId: string, roleId: string): RoleFault | undefined {
    const role = this.find(guildId, roleId);
    if (!role) return 'deleted';
    if (roleId === guildId) return 'everyone';
    if (hasPowers(role)) return 'has-powers';
    if (role.managed) return 'managed';
    const highest = role.guild.members.me?.roles.highest;
    return highest && highest.comparePositionTo(role) <= 0 ? 'above-bot' : undefined;
  }

  /** The server's owner ranks above all. */
  ranksAbove(invocation: Invocation, roleId: string): boolean {
    const { guildId, member } = invocation;
    const role = this.find(guildId, roleId);
    if (!role || role.guild.ownerId === member.id) return false;
    return rolesOf(invocation).every((id) => (this.find(guildId, id)?.comparePositionTo(role) ?? -1) < 0);
  }

  /** Asked of Discord, which tells a bot with no privileged intent of no change. Undefined for one who has left. */
  heldBy(guildId: string, userId: string): Promise<string[] | undefined> {
    return this.client.rest.get(Routes.guildMember(guildId, userId)).then(
      (member) => (member as APIGuildMember).roles,
      (error: unknown) => {
        if (codeOf(error) !== Codes.UnknownMember && codeOf(error) !== Codes.UnknownUser) throw error;
        return undefined;
      },
    );
  }

  async set(guildId: string, userId: string, roleId: string, isHeld: boolean): Promise<void> {
    await this.client.rest[isHeld ? 'put' : 'delete'](Routes.guildMemberRole(guildId, userId, roleId));
  }

  private find(guildId: string, roleId: string): Role | undefined {
    return this.client.guilds.cache.get(guildId)?.roles.cache.get(roleId);
  }
}

/** In the server, or in any one channel. What everybody has already is no power. */
function hasPowers({ id, permissions, guild }: Role): boolean {
  const powers = POWERS & ~guild.roles.everyone.permissions.bitfield;
  const inChannels = guild.channels.cache.map((channel) =>
    channel.isThread() ? 0n : (channel.permissionOverwrites.cache.get(id)?.allow.bitfield ?? 0n),
  );
  return [permissions.bitfield, ...inChannels].some((bits) => (bits & powers) !== 0n);
}
