import { PermissionFlagsBits } from 'discord.js';
import type { Command, Context, Control } from './feature.js';

/** Discord hides `/club` from others by default, but a server can override that, so it is checked here too. */
export function forModerators(command: Command): Command {
  return { ...command, run: (context, given) => refusalOfOthers(context) ?? command.run(context, given) };
}

/** The permission may have been lost since the button was shown. */
export function controlForModerators(control: Control): Control {
  return { ...control, run: (context, id) => refusalOfOthers(context) ?? control.run(context, id) };
}

function refusalOfOthers({ interaction, reply }: Context): Promise<void> | undefined {
  return interaction.memberPermissions?.has(PermissionFlagsBits.ManageGuild)
    ? undefined
    : reply.tell('That needs the Manage Server permission. Ask a moderator.');
}
