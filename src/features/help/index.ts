import { CommandRegistry } from '../../discord/kit/registry.js';
import type { Feature } from '../feature.js';
import { helpCommand } from './commands.js';

/** `/help`, from the lines of the other features. */
export function help({
  entries,
  registry,
}: {
  entries: readonly string[];
  registry: CommandRegistry;
}): Feature {
  return { commands: [helpCommand(entries, registry)] };
}
