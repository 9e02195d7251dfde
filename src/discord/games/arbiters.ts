import type { Database } from '../../db/database.js';
import { whyBanned } from '../../service/bans.js';
import type { Settings } from '../../service/settings.js';
import type { Now } from '../../support/time.js';
import type { Phrase, Reader } from '../../text/reader.js';
import type { Invocation } from '../kit/invocation.js';
import { roleMention } from '../kit/markup.js';
import { type Option, shortText } from '../kit/options.js';
import { hasRole, isModerator, type Precondition } from '../kit/preconditions.js';
import type { Roles } from '../kit/roles.js';

const LONGEST_REASON = 200;

/** Whoever has Manage Server, or the role that the server has named for it, and is not banned. */
export class Arbiters {
  constructor(private readonly parts: { db: Database; settings: Settings; roles: Roles; now: Now }) {}

  async includes(invocation: Invocation): Promise<boolean> {
    return (await this.required(invocation)) === undefined;
  }

  /** For one who is not at an interaction, by the roles that Discord says they have. */
  async includesHolder(guildId: string, memberId: string, roleIds: readonly string[]): Promise<boolean> {
    const { db, settings, roles, now } = this.parts;
    const { arbiterRoleId } = await settings.club(guildId);
    const hasPower =
      roles.managesServer(guildId, memberId, roleIds) || roleIds.some((id) => id === arbiterRoleId);
    return hasPower && !(await whyBanned(db, { guildId, memberId }, now()));
  }

  readonly required: Precondition = async (invocation) => {
    const { db, settings, now } = this.parts;
    const { guildId, member } = invocation;
    const { arbiterRoleId } = await settings.club(guildId);
    if (!isModerator(invocation) && !hasRole(invocation, arbiterRoleId))
      return arbiterRoleId
        ? invocation.reader.say('game-needs-arbiter-role', { role: roleMention(arbiterRoleId) })
        : invocation.reader.say('game-needs-manage-server');
    const ban = await whyBanned(db, { guildId, memberId: member.id }, now());
    return ban && invocation.reader.say('game-banned-arbiter');
  };
}

/** It is shown between backticks, so it holds none. */
export function reasonOption(description: Phrase, most: number): Option<string> {
  const typed = shortText(description, most);
  return { ...typed, read: (given) => typed.read(given)?.replaceAll('`', "'") ?? '' };
}

const typedReason = reasonOption('game-reason-option', LONGEST_REASON);

export const REASON_OPTION: Option<string | undefined> = {
  ...typedReason,
  read: (given) => typedReason.read(given) || undefined,
};

/** A reason is too long for a button's id, so the question's text holds it, in this line. */
export function reasonLine(reader: Reader, reason: string | undefined): string | undefined {
  return reason && `${reader.say('game-reason')} \`${reason}\``;
}

/** The reason in the question whose button was tapped. In any language, only its line ends with a code span. */
export function reasonAsked({ interaction }: Invocation): string | undefined {
  return interaction.isMessageComponent()
    ? /(?<!\\)`([^`\n]+)`$/m.exec(interaction.message.content)?.[1]
    : undefined;
}
