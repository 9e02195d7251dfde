import { makeFen } from '../../chess/notation/fen.js';
import { STANDARD_START } from '../../chess/variant.js';
import type { Challenge } from '../../service/challenges.js';
import { timeControlText } from '../../words/outcome.js';
import { sideName } from '../../words/phrases.js';
import { CHALLENGE } from '../board/ids.js';
import { button, buttonRows } from '../kit/components.js';
import { boldName, lines, mention, relativeTime, smallPrint } from '../kit/markup.js';
import type { Message } from '../kit/message.js';

export function challengeMessage(challenge: Challenge, remark?: string): Message {
  const { id, challenger, opponentId, rematchOf, expiresAt } = challenge;
  const invitation = rematchOf === null ? 'challenges you to a game of chess' : 'offers you a rematch';
  return {
    content: lines(
      opponentId
        ? `${mention(opponentId)}, ${boldName(challenger)} ${invitation}.`
        : `${boldName(challenger)} is looking for a game of chess. Anyone may accept.`,
      termsText(challenge),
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

function termsText({ challenger, color, variant, start, timeControl, isRated }: Challenge): string {
  const fen = makeFen(start);
  return [
    color ? `${boldName(challenger)} plays ${sideName(color)}` : 'Random colours',
    timeControlText(timeControl),
    isRated ? 'rated' : 'unrated',
    ...(variant === 'chess960' ? ['Chess960'] : []),
    ...(fen === makeFen(STANDARD_START) ? [] : [`from \`${fen}\``]),
  ].join(' · ');
}
