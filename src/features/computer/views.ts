import { CHAT_REFUSALS } from '../../discord/games/refusals.js';
import { channelLink } from '../../discord/kit/markup.js';
import type { Message } from '../../discord/kit/message.js';
import { listed } from '../../text/phrases.js';
import { word } from '../../text/wording.js';
import type { ComputerRefusal } from './eligibility.js';
import { MOST_COMPUTER_GAMES } from './eligibility.js';
import type { Wait } from './opponent.js';

export function computerRefusalText(refusal: ComputerRefusal): string {
  switch (refusal.code) {
    case 'unfit-position':
      return 'The computer cannot play that position: one side has more material than a real game can give.';
    case 'live-game-help':
    case 'homework-help':
      return word(CHAT_REFUSALS, refusal);
    case 'too-many-games': {
      const places = refusal.live
        .slice(0, MOST_COMPUTER_GAMES)
        .map(({ channelId }) => channelLink(channelId));
      return `You have reached the limit of ${MOST_COMPUTER_GAMES} live games against the computer in a server. Finish or \`/resign\` one first, in ${listed(places, 'or')}.`;
    }
  }
}

/** Anyone may read these, so they do not say whose the other game is. */
export const WAIT_TEXTS: Readonly<Record<Wait, string>> = {
  'live-game':
    'The computer is waiting: this position is, or is close to, one of a live game between people, and the engine gives no help in those. It moves once that game is over or has moved on.',
  homework:
    "The computer is waiting: this position is, or is close to, one of its opponent's open homework. It moves once that is solved or given up.",
  failed: 'The computer could not move just now, and will try again in a moment.',
};

export function waitingMessage(wait: Wait): Message {
  return { content: `${WAIT_TEXTS[wait]} You can also \`/takeback\` or \`/resign\`.` };
}
