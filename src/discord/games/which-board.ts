import { opposite } from '../../chess/color.js';
import { colorOf } from '../../game/game.js';
import type { GameRecord } from '../../service/game-record.js';
import { shortened } from '../../support/shortened.js';
import type { Reader } from '../../text/reader.js';
import { BUTTONS_IN_A_ROW, button, buttonRows } from '../kit/components.js';
import type { Message } from '../kit/message.js';

/** For a command that could be for any of the member's games here. */
export function whichBoardMessage(
  reader: Reader,
  records: readonly GameRecord[],
  {
    memberId,
    command,
    idOf,
  }: { memberId: string; command: string; idOf: (at: { game: number; seen: number }) => string },
): Message {
  const buttons = records.slice(0, 2 * BUTTONS_IN_A_ROW).map(({ id, positionVersion, game }) => {
    const opponent = game.players[opposite(colorOf(game, memberId) ?? 'white')];
    return button(
      reader.say('play-game-button', { id, opponent: shortened(opponent.name, 24) }),
      idOf({ game: id, seen: positionVersion }),
    );
  });
  return { content: reader.say('play-which-game-for', { command }), rows: buttonRows(buttons) };
}
