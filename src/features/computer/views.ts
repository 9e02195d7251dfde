import { CHAT_REFUSALS } from '../../discord/games/refusals.js';
import { channelLink } from '../../discord/kit/markup.js';
import type { Message } from '../../discord/kit/message.js';
import type { Reader } from '../../text/reader.js';
import { word } from '../../text/wording.js';
import type { ComputerRefusal } from './eligibility.js';
import { MOST_COMPUTER_GAMES } from './eligibility.js';
import type { Wait } from './opponent.js';

export function computerRefusalText(reader: Reader, refusal: ComputerRefusal): string {
  switch (refusal.code) {
    case 'unfit-position':
      return reader.say('computer-unfit-position');
    case 'live-game-help':
    case 'homework-help':
      return word(reader, CHAT_REFUSALS, refusal);
    case 'too-many-games': {
      const places = refusal.live
        .slice(0, MOST_COMPUTER_GAMES)
        .map(({ channelId }) => channelLink(channelId));
      return reader.say('computer-reached-limit-live', {
        limit: MOST_COMPUTER_GAMES,
        places: reader.list(places, 'or'),
      });
    }
  }
}

export function waitingMessage(reader: Reader, wait: Wait): Message {
  return { content: reader.say('computer-also', { wait: reader.say(`computer-wait-${wait}`) }) };
}
