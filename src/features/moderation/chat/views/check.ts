import { obstacleValues } from '../../../../discord/games/refusals.js';
import { channelLink, lines } from '../../../../discord/kit/markup.js';
import type { PostingObstacle } from '../../../../discord/kit/posting.js';
import type { Reader } from '../../../../text/reader.js';

export interface ChannelCheck {
  readonly channelId: string;
  readonly posting: PostingObstacle | undefined;
  readonly threads: PostingObstacle | 'not-in-this-kind' | undefined;
}

export function checkText(reader: Reader, { channelId, posting, threads }: ChannelCheck): string {
  const verdict = (obstacle: PostingObstacle | undefined): string =>
    obstacle ? reader.say('club-check-no', obstacleValues(reader, obstacle)) : reader.say('club-check-yes');
  const where = channelLink(channelId);
  return lines(
    reader.say(posting || threads ? 'club-check-failed' : 'club-check-passed', { where }),
    `- ${reader.say('club-check-posting', { verdict: verdict(posting) })}`,
    threads === 'not-in-this-kind'
      ? `- ${reader.say('club-check-no-threads-here')}`
      : `- ${reader.say('club-check-threads', { verdict: verdict(threads) })}`,
  );
}
