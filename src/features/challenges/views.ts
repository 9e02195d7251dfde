import { makeFen } from '../../chess/notation/fen.js';
import { hasStandardRules, usualStart, VARIANT_NAMES } from '../../chess/variant.js';
import type { ChatRefusal } from '../../discord/games/refusals.js';
import { CHAT_REFUSALS } from '../../discord/games/refusals.js';
import { button, buttonRows } from '../../discord/kit/components.js';
import { customId } from '../../discord/kit/custom-id.js';
import { boldName, lines, mention, messageLink, relativeTime, smallPrint } from '../../discord/kit/markup.js';
import type { Message } from '../../discord/kit/message.js';
import type { Player } from '../../game/seat.js';
import { timeControlText } from '../../text/outcome.js';
import { sideName } from '../../text/phrases.js';
import { rulesLines } from '../../text/variant.js';
import type { Wording } from '../../text/wording.js';
import { word } from '../../text/wording.js';
import type { Challenge, ChallengeRefusal } from './challenge.js';

export const CHALLENGE = customId(
  'challenge',
  { id: 'text', answer: ['accept', 'decline', 'cancel'] },
  'by-state',
);

const REFUSALS: Wording<ChallengeRefusal | ChatRefusal> = {
  ...CHAT_REFUSALS,
  'challenge-gone': () => 'That challenge is no longer open. Start another with `/challenge`.',
  'challenge-stands': ({ challenge: { guildId, channelId, messageId } }) =>
    `That challenge of yours is open already: ${messageLink(guildId, channelId, messageId)}. To post it anew, press **Cancel** on it first.`,
  'own-challenge': () => 'That is your own challenge. Wait for an answer, or cancel it.',
  'not-invited': () => 'That challenge is for someone else. Start your own with `/challenge`.',
  'not-the-challenger': () => 'Only the challenger can cancel a challenge.',
  'open-challenge': () => 'That challenge is open to anyone, so there is no need to decline it.',
  'takes-no-challenges': () =>
    'That member has chosen not to be challenged. Leave out the opponent, and anyone may accept.',
  'opponent-banned': () => 'That member cannot play in this server just now.',
  blocked: () =>
    'That member has chosen not to play you. Use `/challenge` with no opponent, and anyone else may accept.',
  blocking: () => 'You have blocked that member. To play them, `/unblock` them first.',
  'too-many-open': ({ limit }) =>
    `You have ${limit} open challenges, which is the limit. \`/cancel\` one, or wait for an answer.`,
};

export function challengeRefusalText(refusal: ChallengeRefusal | ChatRefusal): string {
  return word(REFUSALS, refusal);
}

export function blockListText(blockedIds: readonly string[]): string {
  if (blockedIds.length === 0)
    return 'You have blocked nobody. With `/block player:`, a member can no longer challenge you.';
  return lines(
    `You have blocked: ${blockedIds.map(mention).join(' ')}`,
    smallPrint('Undo one with `/unblock`.'),
  );
}

export function challengeMessage(challenge: Challenge, remark?: string): Message {
  const { id, challenger, opponentId, rematchOf, expiresAt, variant, start } = challenge;
  const game = `a game of ${hasStandardRules(start) ? 'chess' : VARIANT_NAMES[variant]}`;
  const invitation = rematchOf === null ? `challenges you to ${game}` : 'offers you a rematch';
  return {
    content: lines(
      opponentId
        ? `${mention(opponentId)}, ${boldName(challenger)} ${invitation}.`
        : `${boldName(challenger)} is looking for ${game}. Anyone may accept.`,
      termsText(challenge),
      ...rulesLines(variant, '**'),
      remark,
      smallPrint(`Expires ${relativeTime(expiresAt)}`),
    ),
    rows: buttonRows([
      button('Accept', CHALLENGE.make({ id, answer: 'accept' }), 'yes'),
      ...(opponentId ? [button('Decline', CHALLENGE.make({ id, answer: 'decline' }))] : []),
      button('Cancel', CHALLENGE.make({ id, answer: 'cancel' })),
    ]),
    notify: opponentId ? [opponentId] : [],
  };
}

/** What the challenge's message becomes. `fate` ends the sentence: "was declined". */
export function closedChallenge({ challenger, rematchOf }: Challenge, fate: string): Message {
  return {
    content: `${boldName(challenger)}'s ${rematchOf === null ? 'challenge' : 'rematch offer'} ${fate}.`,
  };
}

/** The challenge's own message is edited, which notifies nobody. */
export function declinedMessage({ challenger, rematchOf }: Challenge, by: Player): Message {
  return {
    content: `${boldName(by)} has declined your ${rematchOf === null ? 'challenge' : 'rematch'}, ${mention(challenger.id)}.`,
    notify: [challenger.id],
  };
}

function termsText({ challenger, color, variant, start, timeControl, isRated }: Challenge): string {
  const fen = makeFen(start);
  return [
    color ? `${boldName(challenger)} plays ${sideName(color)}` : 'Random colours',
    timeControlText(timeControl),
    isRated ? 'rated' : 'unrated',
    ...(variant === 'chess960' ? ['Chess960'] : []),
    ...(fen === makeFen(usualStart(start.rules)) ? [] : [`from \`${fen}\``]),
  ].join(' · ');
}
