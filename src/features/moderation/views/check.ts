import { obstacleText } from '../../../discord/games/refusals.js';
import { channelLink, lines } from '../../../discord/kit/markup.js';
import type { PostingObstacle } from '../../../discord/kit/posting.js';

export interface ChannelCheck {
  readonly channelId: string;
  readonly posting: PostingObstacle | undefined;
  readonly threads: PostingObstacle | 'not-in-this-kind' | undefined;
}

export function checkText({ channelId, posting, threads }: ChannelCheck): string {
  const verdict = (obstacle: PostingObstacle | undefined): string =>
    obstacle ? `no, ${obstacleText(obstacle, 'there')}.` : 'yes.';
  const where = channelLink(channelId);
  return lines(
    posting || threads ? `Not everything works in ${where}.` : `I have all that I need in ${where}.`,
    `- Clocks, the computer and the daily puzzle: ${verdict(posting)}`,
    `- Events, and games in threads: ${
      threads === 'not-in-this-kind'
        ? 'no, this kind of channel holds no threads. Use a text channel.'
        : verdict(threads)
    }`,
  );
}
