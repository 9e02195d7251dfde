import type { APIButtonComponent } from 'discord.js';
import { AT_POSITION } from '../../../../discord/board/ids.js';
import { pieceMenus } from '../../../../discord/board/move-picker.js';
import { button } from '../../../../discord/kit/components.js';
import { customId } from '../../../../discord/kit/custom-id.js';
import type { Row } from '../../../../discord/kit/message.js';
import type { GameRecord } from '../../../../service/game-record.js';
import type { Reader } from '../../../../text/reader.js';

export const VOTE_PIECE = customId('vote-piece', { ...AT_POSITION, menu: 'number' });
export const MY_VOTE = customId('vote', { ...AT_POSITION, step: ['show', 'withdraw'] });

export function ballotMenus(reader: Reader, { id, positionVersion, game }: GameRecord): Row[] {
  return pieceMenus(
    reader,
    game.history.position,
    (menu) => VOTE_PIECE.make({ game: id, seen: positionVersion, menu }),
    reader.say('vote-choose-piece'),
  );
}

export function myVoteButton(
  label: string,
  { id, positionVersion }: GameRecord,
  step: 'show' | 'withdraw',
): APIButtonComponent {
  return button(label, MY_VOTE.make({ game: id, seen: positionVersion, step }));
}
