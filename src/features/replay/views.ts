import type { APIButtonComponent } from 'discord.js';
import { versus } from '../../discord/board/board-news.js';
import { button } from '../../discord/kit/components.js';
import { customId } from '../../discord/kit/custom-id.js';
import { boldName, lines } from '../../discord/kit/markup.js';
import type { Message } from '../../discord/kit/message.js';
import type { GameRecord } from '../../service/game-record.js';
import { outcomeText } from '../../text/outcome.js';
import { positionLines } from '../../text/position.js';

export const REPLAY = customId('replay', { game: 'number' });

export function replayButtons({ id, game }: GameRecord): APIButtonComponent[] {
  return game.history.length > 0 ? [button('Replay', REPLAY.make({ game: id }))] : [];
}

export function replayMessage({ id, game: { history, players, outcome } }: GameRecord, gif: Buffer): Message {
  const ending = positionLines(history.position, history.lastPly, Boolean(outcome)).join(' ');
  return {
    content: lines(
      `Replay of game ${id}: ${versus({ players })}`,
      outcome && outcomeText(outcome, (color) => boldName(players[color])),
    ),
    files: [
      {
        name: `rookery-${id}.gif`,
        data: gif,
        description: `An animated replay of a chess game. At its end: ${ending}`,
      },
    ],
  };
}
