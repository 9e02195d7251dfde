import { CommandRegistry } from '../../discord/kit/registry.js';
import type { Feature } from '../feature.js';
import { helpCommand } from './commands.js';

/** `/help`, from what the other features say of themselves. */
export function help({
  features,
  registry,
}: {
  features: readonly Feature[];
  registry: CommandRegistry;
}): Feature {
  return { commands: [helpCommand(features, registry)] };
}
