import { command, type Feature } from '../kit/feature.js';
import { lines } from '../kit/markup.js';
import type { CommandRegistry } from '../kit/registry.js';

export function help(features: readonly Feature[], registry: CommandRegistry): Feature {
  const screen = lines(
    '**Rookery: chess in this server**',
    ...features.flatMap((feature) => feature.help ?? []).map((line) => `- ${line}`),
  );
  return {
    commands: [
      command({
        name: 'help',
        description: 'How to play here',
        run: ({ reply }) => reply.tell(registry.linked(screen)),
      }),
    ],
  };
}
