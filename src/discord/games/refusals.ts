import type { MoveRefusal } from '../../chess/notation/typed-move.js';
import type { HelpRefusal } from '../../game/fair-play.js';
import type { BanRefusal } from '../../service/bans.js';
import type { ServiceRefusal, StartRefusal } from '../../service/game-service.js';
import { SECOND } from '../../support/time.js';
import type { LoadRefusal } from '../../support/work-queue.js';
import { MOVE_REFUSALS } from '../../text/move-refusal.js';
import { sentences } from '../../text/phrases.js';
import type { Reader } from '../../text/reader.js';
import type { Refusal } from '../../text/refusal.js';
import { REFUSALS } from '../../text/refusal.js';
import type { Wording } from '../../text/wording.js';
import { word } from '../../text/wording.js';
import type { Context } from '../kit/invocation.js';
import { loadRefusalText } from '../kit/load-refusal.js';
import { channelLink, mention, relativeTime } from '../kit/markup.js';
import type { PostingObstacle } from '../kit/posting.js';
import { naming } from './resolver.js';

const MOST_PLACES = 5;

export type VenueRefusal =
  | {
      readonly code:
        | 'clock-cannot-post'
        | 'engine-cannot-post'
        | 'vote-cannot-post'
        | 'thread-needs-permissions';
      readonly obstacle: PostingObstacle;
    }
  | { readonly code: 'no-thread-here'; readonly link: string }
  | { readonly code: 'place-closed' }
  | { readonly code: 'thread-wait'; readonly wait: number }
  | { readonly code: 'thread-refused'; readonly cause: string };

export type ChatRefusal =
  Refusal | ServiceRefusal | StartRefusal | VenueRefusal | LoadRefusal | BanRefusal | HelpRefusal;

/** A feature with refusals of its own adds its words to these. */
export const CHAT_REFUSALS: Wording<ChatRefusal> = {
  ...REFUSALS,
  'no-game': 'game-no',
  stale: 'game-stale',
  'by-vote': 'game-by-vote',
  'maybe-resent': 'game-maybe-resent',
  overtaken: 'game-overtaken',
  'own-game': 'game-own',
  banned: (reader, { until }) =>
    sentences(
      reader.say('game-banned'),
      until
        ? reader.say('game-ban-ends', { when: relativeTime(until) })
        : reader.say('game-only-arbiter-lift'),
    ),
  'live-game-help': (reader, { whose }) =>
    whose === 'own' ? reader.say('game-live-help') : reader.say('game-live-help-others'),
  'homework-help': (reader, { homework, position }) =>
    reader.say('game-homework-help', { naming: naming('homework', { id: homework }), position }),
  'rematch-exists': 'game-rematch-exists',
  'queue-full': (reader, refusal) => loadRefusalText(reader, refusal),
  'own-queue-full': (reader, refusal) => loadRefusalText(reader, refusal),
  'too-many-requests': (reader, refusal) => loadRefusalText(reader, refusal),
  'channel-busy': 'game-channel-busy',
  'vote-cannot-post': (reader, { obstacle }) =>
    reader.say('game-vote-cannot-post', obstacleValues(reader, obstacle)),
  'clock-cannot-post': (reader, { obstacle }) =>
    reader.say('game-clock-cannot-post', obstacleValues(reader, obstacle)),
  'engine-cannot-post': (reader, { obstacle }) =>
    reader.say('game-engine-cannot-post', obstacleValues(reader, obstacle)),
  'thread-needs-permissions': (reader, { obstacle }) =>
    reader.say('game-thread-needs-permissions', obstacleValues(reader, obstacle)),
  'no-thread-here': (reader, { link }) => reader.say('game-no-thread-here', { link }),
  'place-closed': 'game-place-closed',
  'thread-wait': (reader, { wait }) =>
    reader.say('game-thread-wait', { duration: reader.duration(Math.ceil(wait / SECOND) * SECOND) }),
  'thread-refused': (reader, { cause }) => reader.say('game-thread-refused', { cause }),
};

/** Whether it is the text that was at fault, and not the moment or the member. */
export function isMoveRefusal(refusal: ChatRefusal): refusal is MoveRefusal {
  return refusal.code in MOVE_REFUSALS;
}

/** For the messages that say why the bot cannot post, and what would mend it. */
export function obstacleValues(
  reader: Reader,
  obstacle: PostingObstacle,
): {
  obstacle: PostingObstacle['kind'];
  missing: string;
  bot: string;
} {
  return obstacle.kind === 'permissions'
    ? {
        obstacle: obstacle.kind,
        missing: reader.list(obstacle.missing.map((name) => reader.say(`chat-permission-${name}`))),
        bot: '',
      }
    : { obstacle: obstacle.kind, missing: '', bot: mention(obstacle.botId) };
}

export function gamesElsewhereText(reader: Reader, games: readonly { readonly channelId: string }[]): string {
  const places = games.slice(0, MOST_PLACES).map(({ channelId }) => channelLink(channelId));
  return games.length === 1
    ? reader.say('game-not-nothing-send', { places: places.join() })
    : reader.say('game-no-nothing-send', { places: reader.list(places, 'or') });
}

/** A refusal for a reader outside Discord, where its timestamps mean nothing. */
export function withTimesSpeltOut(reader: Reader, text: string, now: number): string {
  return text.replace(/<t:(\d+):R>/g, (_stamp, seconds: string) =>
    reader.say('game-in', { duration: reader.duration(Number(seconds) * SECOND - now) }),
  );
}

/** Every refusal is private and changes nothing. */
export function tellRefusal({ reader, reply }: Context, refusal: ChatRefusal): Promise<void> {
  return reply.tell(word(reader, CHAT_REFUSALS, refusal));
}
