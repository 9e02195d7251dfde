import type { APIButtonComponent } from 'discord.js';
import { versus } from '../../../discord/board/board-news.js';
import { button } from '../../../discord/kit/components.js';
import { customId } from '../../../discord/kit/custom-id.js';
import { boldName, lines } from '../../../discord/kit/markup.js';
import type { Message } from '../../../discord/kit/message.js';
import type { GameRecord } from '../../../service/game-record.js';
import { outcomeText } from '../../../text/outcome.js';
import { positionLines } from '../../../text/position.js';
import type { Reader } from '../../../text/reader.js';

export const REPLAY = customId('replay', { game: 'number' });

export function replayButtons(reader: Reader, { id, game }: GameRecord): APIButtonComponent[] {
  return game.history.length > 0 ? [button(reader.say('replay-button'), REPLAY.make({ game: id }))] : [];
}

export function replayMessage(
  reader: Reader,
  { id, game: { history, players, outcome } }: GameRecord,
  gif: Buffer,
): Message {
  const ending = positionLines(reader, history.position, history.lastPly, Boolean(outcome)).join(' ');
  return {
    content: lines(
      reader.say('replay-heading', { id, versus: versus(reader, { players }) }),
      outcome && outcomeText(reader, outcome, (color) => boldName(players[color])),
    ),
    files: [{ name: `rookery-${id}.gif`, data: gif, description: reader.say('replay-alt-text', { ending }) }],
  };
}
