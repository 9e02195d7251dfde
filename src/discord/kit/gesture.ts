import type {
  ChatInputCommandInteraction,
  CommandInteractionOption,
  MessageComponentInteraction,
  MessageContextMenuCommandInteraction,
} from 'discord.js';
import type { Gesture } from './doubles.js';

export type Answerable =
  ChatInputCommandInteraction | MessageContextMenuCommandInteraction | MessageComponentInteraction;

/** What tells one tap or command from another. */
export function gestureOf(interaction: Answerable): Pick<Gesture, 'memberId' | 'key' | 'kind'> {
  const memberId = interaction.user.id;
  if (interaction.isChatInputCommand()) {
    const { channelId, commandName, options } = interaction;
    return {
      memberId,
      kind: 'command',
      key: JSON.stringify([channelId, commandName, valuesOf(options.data)]),
    };
  }
  if (interaction.isMessageContextMenuCommand())
    return {
      memberId,
      kind: 'command',
      key: JSON.stringify([interaction.targetId, interaction.commandName]),
    };
  const chosen = interaction.isStringSelectMenu() ? interaction.values : undefined;
  const key = JSON.stringify([interaction.message.id, interaction.customId, chosen]);
  return { memberId, kind: chosen ? 'menu' : 'button', key };
}

function valuesOf(given: readonly CommandInteractionOption[]): unknown[] {
  return given.map(({ name, value, options }) => [name, options ? valuesOf(options) : value]);
}
