import { VARIANTS } from '../../chess/variant.js';
import { CommandRegistry } from '../../discord/kit/registry.js';
import { rulesLines } from '../../text/variant.js';
import type { Feature } from '../feature.js';
import { helpCommand } from './commands.js';

/** The variants have no command of their own, and so no feature to speak for them. */
const VARIANTS_HELP: Feature = {
  topic: {
    name: 'variants',
    notes: [
      'Choose one as `variant` in `/challenge`, `/computer`, `/event create`, `/vote start` or `/study`.',
      '**Chess960:** the back rank is shuffled.',
      ...VARIANTS.flatMap((variant) => rulesLines(variant, '**').join(' ') || []),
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
