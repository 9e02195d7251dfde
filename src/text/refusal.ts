import type { GameRefusal } from '../game/action.js';
import type { StartFault } from '../game/start-position.js';
import { TIME_LIMITS, type TimeControlFault } from '../game/time-control.js';
import { MINUTE } from '../support/time.js';
import { FEN_FAULTS } from './fen-fault.js';
import { MOVE_REFUSALS } from './move-refusal.js';
import { REASON_NAMES } from './outcome.js';
import { durationText } from './phrases.js';
import { type Wording, word } from './wording.js';

export type Refusal = GameRefusal | StartFault | TimeControlFault;

const OFFER_NAMES = { draw: 'draw offer', takeback: 'takeback request' };

export const REFUSALS: Wording<Refusal> = {
  ...MOVE_REFUSALS,
  ...FEN_FAULTS,
  'game-over': () => 'That game is already over.',
  'not-a-player': () => 'You are not a player in this game. Start your own with `/challenge`.',
  'not-your-turn': () => 'It is not your turn: wait for your opponent to move.',
  'too-early-to-draw': () =>
    'A draw can be agreed once both sides have moved. Until then, resigning aborts the game.',
  'too-late-to-abort': () =>
    'Both sides have now moved, so the game can no longer be aborted. You can still resign.',
  'must-be-played': () => 'This game cannot be aborted. You can resign it, which is a loss.',
  'nothing-to-take-back': () => 'You have not moved yet, so there is nothing to take back.',
  'no-takebacks': () => "An event's games, and vote chess, have no takebacks.",
  'too-early-to-draw-in-event': () => 'A draw can be agreed once both sides have moved.',
  'no-berserk-here': () => "Only an arena's games have berserk.",
  'too-late-to-berserk': () => 'You can go berserk only before your first move.',
  'already-berserk': () => 'You have gone berserk already.',
  'same-result': () => 'That game has that result already.',
  'nothing-due': () => 'Nothing is due on the clock.',
  'no-clock': () => 'This game has no clock to extend.',
  'no-gifts': () =>
    'Time cannot be given in an event or in vote chess. An arbiter can add some with `/club extend`.',
  'gift-too-large': ({ room }) =>
    room < MINUTE
      ? "Your opponent's clock holds as much as it can."
      : `Your opponent's clock has room for only ${durationText(room)} more.`,
  'no-result-to-void': () =>
    'That game has no result to void: it ended without one, or has been voided already.',
  'already-offered': ({ offer }) =>
    `Your ${OFFER_NAMES[offer]} stands already. It is for your opponent to answer.`,
  'already-declined': ({ offer }) =>
    `Your ${OFFER_NAMES[offer]} was declined. You can ask again after the next move.`,
  'no-offer': ({ offer }) => `There is no ${OFFER_NAMES[offer]} to answer any more.`,
  'own-offer': ({ offer }) => `That is your own ${OFFER_NAMES[offer]}. It is for your opponent to answer.`,
  'needs-chess960': () =>
    "The FEN's castling rights are possible only in Chess960. Choose that variant, or write `-` for no castling.",
  'already-ended': ({ reason }) =>
    `A game cannot start from that position: it is already over by ${REASON_NAMES[reason]}.`,
  'bad-time-control': () =>
    `That is not a time that I can use. Try \`3d\` (1 to ${TIME_LIMITS.days} days a move), \`10+5\` (${TIME_LIMITS.leastMinutes} to ${TIME_LIMITS.minutes} minutes, plus up to ${TIME_LIMITS.incrementSeconds} seconds a move) or \`none\`.`,
};

/** The one wording of every refusal by the rules, for Discord and the terminal alike. */
export function refusalText(refusal: Refusal): string {
  return word(REFUSALS, refusal);
}
