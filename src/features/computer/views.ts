import { channelLink } from '../../discord/kit/markup.js';
import { listed } from '../../words/phrases.js';
import type { ComputerRefusal } from './eligibility.js';
import { MOST_COMPUTER_GAMES } from './eligibility.js';

export function computerRefusalText(refusal: ComputerRefusal): string {
  switch (refusal.code) {
    case 'unfit-position':
      return 'The computer cannot play that position: one side has more material than a real game can give.';
    case 'from-live-game':
      return 'That position is from a live game of yours against a member. You can try it against the computer when that game is over.';
    case 'too-many-games': {
      const places = refusal.live
        .slice(0, MOST_COMPUTER_GAMES)
        .map(({ channelId }) => channelLink(channelId));
      return `You have reached the limit of ${MOST_COMPUTER_GAMES} live games against the computer in a server. Finish or \`/resign\` one first, in ${listed(places, 'or')}.`;
    }
  }
}
