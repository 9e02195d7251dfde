import { PermissionFlagsBits } from 'discord.js';
import type { Command } from '../kit/feature.js';

/** Discord hides `/club` from others by default, but a server can override that, so it is checked here too. */
export function forModerators(command: Command): Command {
  return {
    ...command,
    run: (context, given) =>
      context.interaction.memberPermissions?.has(PermissionFlagsBits.ManageGuild)
        ? command.run(context, given)
        : context.reply.tell('That needs the Manage Server permission. Ask a moderator.'),
  };
}
