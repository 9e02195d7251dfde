import { CHAT_REFUSALS, type ChatRefusal } from '../../../discord/games/refusals.js';
import { channelLink } from '../../../discord/kit/markup.js';
import type { Message } from '../../../discord/kit/message.js';
import type { Reader } from '../../../text/reader.js';
import type { Wording } from '../../../text/wording.js';
import { type ComputerRefusal, MOST_COMPUTER_GAMES } from '../computer-games.js';
import type { Wait } from '../opponent.js';

export const COMPUTER_REFUSALS: Wording<ComputerRefusal | ChatRefusal> = {
  ...CHAT_REFUSALS,
  'unfit-position': 'computer-unfit-position',
  'too-many-games': (reader, { games }) => {
    const places = games.slice(0, MOST_COMPUTER_GAMES).map(({ channelId }) => channelLink(channelId));
    return reader.say('computer-too-many-games-listed', {
      limit: MOST_COMPUTER_GAMES,
      places: reader.list(places, 'or'),
    });
  },
};

export function waitingMessage(reader: Reader, wait: Wait): Message {
  return { content: reader.say('computer-waiting', { wait: reader.say(`computer-wait-${wait}`) }) };
}
