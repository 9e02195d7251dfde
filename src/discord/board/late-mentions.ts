import type { Logger } from 'pino';
import { GameService } from '../../service/game-service.js';
import type { HeldMention } from '../../service/held-mentions.js';
import { HeldMentions } from '../../service/held-mentions.js';
import type { Chore } from '../../service/poller.js';
import type { Screens } from '../../service/screens.js';
import type { Settings } from '../../service/settings.js';
import type { Now } from '../../support/time.js';
import { MINUTE, SECOND } from '../../support/time.js';
import { isFinalRefusal } from '../kit/channels.js';
import { Announcer } from './announcer.js';
import { isStillNews, quietEndIn } from './mentions.js';

export interface LateMentionsParts {
  readonly held: HeldMentions;
  readonly games: GameService;
  readonly announcer: Announcer;
  readonly screens: Screens;
  readonly settings: Settings;
  readonly log: Logger;
  readonly now: Now;
}

/** Many members' quiet hours end on the same hour, and Discord takes 50 requests a second in all. */
const MOST_A_POLL = 10;
const URGENT_FOR = 10 * MINUTE;
const URGENT_PAUSE = 3 * SECOND;

/** Calls those whose quiet hours have ended, or who have left the live page, to the games that have news for them. */
export function lateMentions({
  held,
  games,
  announcer,
  screens,
  settings,
  log,
  now,
}: LateMentionsParts): Chore {
  /** How soon to try again, if it is not done with. */
  async function deliver(mention: HeldMention): Promise<number | undefined> {
    const record = await games.forBoard(mention.gameId);
    if (!record || !isStillNews(record, mention)) return undefined;
    const { game } = record;
    const quietEnd = quietEndIn(game, await settings.member(game.players[mention.color].id), now());
    if (quietEnd) return quietEnd - now();
    const attendsFor = game.outcome ? 0 : screens.attendsFor(record, game.players[mention.color].id, now());
    if (attendsFor > 0) return attendsFor;
    // A live clock runs meanwhile, so even a refusal is tried again soon.
    const isUrgent = game.clock.control.kind === 'minutes' && now() - record.changedAt < URGENT_FOR;
    const pause = isUrgent ? URGENT_PAUSE : MINUTE;
    if (record.isBoardOwed) return pause;
    const failure = await announcer.call(record, mention.color);
    return failure && (isUrgent || !isFinalRefusal(failure.error)) ? pause : undefined;
  }

  return {
    name: 'held mention',
    async run(shards) {
      const due = (await held.due(now(), shards)).slice(0, MOST_A_POLL);
      await Promise.all(
        due.map(async (mention) => {
          const pause = await deliver(mention).catch((error: unknown) => {
            log.warn({ err: error, game: mention.gameId }, 'A held mention was not delivered');
            return MINUTE;
          });
          await (pause === undefined ? held.drop(mention) : held.postpone(mention, now() + pause));
        }),
      );
    },
  };
}
