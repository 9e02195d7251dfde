import type { Settings } from '../../service/settings.js';
import type { Invocation } from '../kit/invocation.js';
import { roleMention } from '../kit/markup.js';
import { type Option, shortText } from '../kit/options.js';
import { hasRole, isModerator, type Precondition } from '../kit/preconditions.js';

const LONGEST_REASON = 200;

/** Whoever has Manage Server, or the role that the server has named for it. */
export async function isArbiter(settings: Settings, invocation: Invocation): Promise<boolean> {
  return (
    isModerator(invocation) || hasRole(invocation, (await settings.club(invocation.guildId)).arbiterRoleId)
  );
}

export function arbiter(settings: Settings): Precondition {
  return async (invocation) => {
    if (await isArbiter(settings, invocation)) return undefined;
    const { arbiterRoleId } = await settings.club(invocation.guildId);
    return arbiterRoleId
      ? `That needs the ${roleMention(arbiterRoleId)} role, or the Manage Server permission. Ask an arbiter.`
      : 'That needs the Manage Server permission, as this server has named no role for arbiters. Ask a moderator.';
  };
}

const typedReason = shortText('Why, for the log of rulings', LONGEST_REASON);

/** It is shown between backticks, so it holds none. */
export const REASON_OPTION: Option<string | undefined> = {
  ...typedReason,
  read: (given) => typedReason.read(given)?.replaceAll('`', "'") || undefined,
};

/** A reason is too long for a button's id, so the question's text holds it, in this line. */
export function reasonLine(reason: string | undefined): string | undefined {
  return reason && `Reason: \`${reason}\``;
}

/** The reason in the question whose button was tapped. */
export function reasonAsked({ interaction }: Invocation): string | undefined {
  return interaction.isMessageComponent()
    ? /^Reason: `(.+)`$/m.exec(interaction.message.content)?.[1]
    : undefined;
}
