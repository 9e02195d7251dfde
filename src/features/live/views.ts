import type { Addition } from '../../discord/board/board-message.js';
import { versus } from '../../discord/board/board-news.js';
import { button, buttonRows, linkButton } from '../../discord/kit/components.js';
import { customId } from '../../discord/kit/custom-id.js';
import { lines, smallPrint } from '../../discord/kit/markup.js';
import type { Message } from '../../discord/kit/message.js';
import { colorOf, hasTeam } from '../../game/game.js';
import type { GameRecord } from '../../service/game-record.js';
import { LINK_LIFETIME } from '../../service/live-links.js';
import { durationText, sideName } from '../../words/phrases.js';

export const OPEN_BOARD = customId('live', { game: 'number' });

export const LIVE_IS_OFF =
  'This bot has no live board: whoever runs it can turn that on with `PUBLIC_URL`. You can play here, with `/move` or the menus.';

export function openBoardButton({ id, game }: GameRecord): Addition {
  const style = game.clock.control.kind === 'minutes' ? 'primary' : 'plain';
  return game.outcome ? {} : { buttons: [button('Open board', OPEN_BOARD.make({ game: id }), style)] };
}

export function linkMessage({ id, game }: GameRecord, memberId: string, url: string): Message {
  const side = colorOf(game, memberId);
  const use = side
    ? `You ${game.outcome ? 'played' : 'play'} ${sideName(side)}. Keep this link to yourself: whoever has it can play as you.`
    : `This link is for you to watch.${hasTeam(game) && !game.outcome ? ' Votes are cast here in Discord.' : ''}`;
  return {
    content: lines(
      `Game ${id}, ${versus(game)}.`,
      use,
      // The brackets keep Discord from making a preview.
      `[Open the live board](<${url}>)`,
      smallPrint(`It lasts ${durationText(LINK_LIFETIME)}. Asking for a new one ends it.`),
    ),
    rows: buttonRows([linkButton(side && !game.outcome ? 'Play' : 'Watch', url)]),
  };
}
