import type { GameRefusal } from '../game/action.js';
import type { StartFault } from '../game/start-position.js';
import { TIME_LIMITS, type TimeControlFault } from '../game/time-control.js';
import { MINUTE } from '../support/time.js';
import { FEN_FAULTS } from './fen-fault.js';
import { MOVE_REFUSALS } from './move-refusal.js';
import type { Reader } from './reader.js';
import { type Wording, word } from './wording.js';

export type Refusal = GameRefusal | StartFault | TimeControlFault;

export const REFUSALS: Wording<Refusal> = {
  ...MOVE_REFUSALS,
  ...FEN_FAULTS,
  'game-over': 'refusal-game-over',
  'not-a-player': 'refusal-not-a-player',
  'not-your-turn': 'refusal-not-your-turn',
  'too-early-to-draw': 'refusal-too-early-to-draw',
  'too-late-to-abort': 'refusal-too-late-to-abort',
  'must-be-played': 'refusal-must-be-played',
  'nothing-to-take-back': 'refusal-nothing-to-take-back',
  'no-takebacks': 'refusal-no-takebacks',
  'too-early-to-draw-in-event': 'refusal-too-early-to-draw-in-event',
  'no-berserk-here': 'refusal-no-berserk-here',
  'too-late-to-berserk': 'refusal-too-late-to-berserk',
  'already-berserk': 'refusal-already-berserk',
  'same-result': 'refusal-same-result',
  'nothing-due': 'refusal-nothing-due',
  'no-clock': 'refusal-no-clock',
  'no-gifts': 'refusal-no-gifts',
  'gift-too-large': (reader, { room }) =>
    room < MINUTE
      ? reader.say('refusal-clock-full')
      : reader.say('refusal-clock-nearly-full', { duration: reader.duration(room) }),
  'no-result-to-void': 'refusal-no-result-to-void',
  'already-offered': (reader, { offer }) =>
    reader.say(offer === 'draw' ? 'refusal-already-offered-draw' : 'refusal-already-offered-takeback'),
  'already-declined': (reader, { offer }) =>
    reader.say(offer === 'draw' ? 'refusal-already-declined-draw' : 'refusal-already-declined-takeback'),
  'no-offer': (reader, { offer }) =>
    reader.say(offer === 'draw' ? 'refusal-no-offer-draw' : 'refusal-no-offer-takeback'),
  'own-offer': (reader, { offer }) =>
    reader.say(offer === 'draw' ? 'refusal-own-offer-draw' : 'refusal-own-offer-takeback'),
  'needs-chess960': 'refusal-needs-chess960',
  'already-ended': (reader, { reason }) => reader.say('refusal-already-ended', { reason }),
  'bad-time-control': (reader) =>
    reader.say('refusal-bad-time-control', {
      mostDays: TIME_LIMITS.days,
      leastMinutes: TIME_LIMITS.leastMinutes,
      mostMinutes: TIME_LIMITS.minutes,
      mostIncrementSeconds: TIME_LIMITS.incrementSeconds,
    }),
};

/** The one wording of every refusal by the rules, for Discord and the terminal alike. */
export function refusalText(reader: Reader, refusal: Refusal): string {
  return word(reader, REFUSALS, refusal);
}
