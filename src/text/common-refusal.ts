import type { HelpRefusal } from '../game/fair-play.js';
import type { LoadRefusal } from '../support/refusals.js';
import { SECOND } from '../support/time.js';
import { sentences } from './phrases.js';
import { Reader } from './reader.js';
import type { Wording } from './wording.js';

/** What can keep a member from a new game, or from the engine, in chat and on the page alike. */
export type CommonRefusal =
  | HelpRefusal
  | LoadRefusal
  | { readonly code: 'rematch-exists' | 'channel-busy' | 'place-closed' }
  | { readonly code: 'banned'; readonly until: number | undefined }
  | { readonly code: 'thread-wait'; readonly wait: number }
  | { readonly code: 'thread-refused'; readonly cause: string };

/** `when` writes a time to come, which each front end does in its own way. */
export function commonRefusals(when: (time: number, reader: Reader) => string): Wording<CommonRefusal> {
  return {
    banned: (reader, { until }) =>
      sentences(
        reader.say('game-banned'),
        until
          ? reader.say('game-ban-ends', { when: when(until, reader) })
          : reader.say('game-ban-has-no-end'),
      ),
    'ongoing-game-help': (reader, { whose }) =>
      reader.say(whose === 'own' ? 'game-live-help' : 'game-live-help-others'),
    'site-game-help': (reader, { site }) => reader.say('game-site-help', { site }),
    'homework-help': (reader, { homework, position }) =>
      reader.say('game-homework-help', { naming: `homework:#${homework}`, position }),
    'queue-full': 'chat-queue-full',
    'own-queue-full': (reader, { limit }) => reader.say('chat-own-queue-full', { limit }),
    'too-many-requests': (reader, { limit, what, period, retryAt }) =>
      reader.say('chat-too-many-requests', { limit, what, period, when: when(retryAt, reader) }),
    'rematch-exists': 'game-rematch-exists',
    'channel-busy': 'game-channel-busy',
    'place-closed': 'game-place-closed',
    'thread-wait': (reader, { wait }) =>
      reader.say('game-thread-wait', { duration: reader.duration(Math.ceil(wait / SECOND) * SECOND) }),
    'thread-refused': (reader, { cause }) => reader.say('game-thread-refused', { cause }),
  };
}
