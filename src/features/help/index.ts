import { VARIANTS } from '../../chess/variant.js';
import { lines } from '../../discord/kit/markup.js';
import { CommandRegistry } from '../../discord/kit/registry.js';
import { rulesLines } from '../../text/variant.js';
import type { Feature } from '../feature.js';
import { helpCommand } from './chat/commands.js';

/** The variants have no command of their own, and so no feature to speak for them. */
const VARIANTS_HELP: Feature = {
  topic: {
    name: 'variants',
    notes: [
      'help-note-1',
      'help-note-2',
      (reader) => lines(...VARIANTS.map((variant) => rulesLines(reader, variant, '**').join(' '))),
    ],
  },
};

/** `/help`, from what the other features say of themselves. */
export function help({
  features,
  registry,
}: {
  features: readonly Feature[];
  registry: CommandRegistry;
}): Feature {
  return { commands: [helpCommand([...features, VARIANTS_HELP], registry)] };
}
