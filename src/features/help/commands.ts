import type { Command } from '../../discord/kit/command.js';
import { command } from '../../discord/kit/command.js';
import { lines } from '../../discord/kit/markup.js';
import { CommandRegistry } from '../../discord/kit/registry.js';

export function helpCommand(entries: readonly string[], registry: CommandRegistry): Command {
  const screen = lines('**Rookery: chess in this server**', ...entries.map((entry) => `- ${entry}`));
  return command({
    name: 'help',
    description: 'How to play here',
    run: ({ reply }) => reply.tell(registry.linked(screen)),
  });
}
