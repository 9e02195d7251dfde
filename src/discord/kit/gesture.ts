import type {
  ChatInputCommandInteraction,
  CommandInteractionOption,
  MessageComponentInteraction,
} from 'discord.js';
import type { Gesture } from './doubles.js';

/** What tells one tap or command from another. */
export function gestureOf(
  interaction: ChatInputCommandInteraction | MessageComponentInteraction,
): Pick<Gesture, 'memberId' | 'key' | 'kind'> {
  const memberId = interaction.user.id;
  if (interaction.isChatInputCommand()) {
    const { channelId, commandName, options } = interaction;
    return {
      memberId,
      kind: 'command',
      key: JSON.stringify([channelId, commandName, valuesOf(options.data)]),
    };
  }
  const chosen = interaction.isStringSelectMenu() ? interaction.values : undefined;
  const key = JSON.stringify([interaction.message.id, interaction.customId, chosen]);
  return { memberId, kind: chosen ? 'menu' : 'button', key };
}

function valuesOf(given: readonly CommandInteractionOption[]): unknown[] {
  return given.map(({ name, value, options }) => [name, options ? valuesOf(options) : value]);
}
