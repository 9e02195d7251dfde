import { DESCRIBE_EXAMPLES } from '../../text/describe.js';
import type { Feature } from '../feature.js';
import type { DescribingNeeds } from './commands.js';
import { describeCommand } from './commands.js';

/** `/describe`: whatever position a member is looking at, in words. */
export function describing(needs: DescribingNeeds): Feature {
  return {
    commands: [describeCommand(needs)],
    help: ['`/describe` tells any board in words.'],
    topic: {
      name: 'without-sight',
      notes: [
        'For blind players and screen readers: every picture has alt text, and every button has a command. `/settings` `words:True` adds each move in words, which `/move` reads back.',
        `Ask \`/describe\` for: ${DESCRIBE_EXAMPLES.join(', ')}.`,
        'It describes what you last opened in the channel, such as a puzzle. `/board` brings you back to the game.',
      ],
    },
    expiry: (shards) => needs.focus.clearExpired(shards),
    personalData: needs.focus.personalData(),
  };
}
