import type { APIButtonComponent } from 'discord.js';
import { AT_POSITION } from '../../../discord/board/ids.js';
import { pieceMenus } from '../../../discord/board/move-picker.js';
import { button } from '../../../discord/kit/components.js';
import { customId } from '../../../discord/kit/custom-id.js';
import type { Row } from '../../../discord/kit/message.js';
import type { GameRecord } from '../../../service/game-record.js';

export const VOTE_PIECE = customId('vote-piece', { ...AT_POSITION, menu: 'number' });
export const MY_VOTE = customId('vote', { ...AT_POSITION, step: ['show', 'withdraw'] });

export function ballotMenus({ id, positionVersion, game }: GameRecord): Row[] {
  return pieceMenus(
    game.history.position,
    (menu) => VOTE_PIECE.make({ game: id, seen: positionVersion, menu }),
    'Choose a piece to vote for',
  );
}

export function myVoteButton(
  label: string,
  { id, positionVersion }: GameRecord,
  step: 'show' | 'withdraw',
): APIButtonComponent {
  return button(label, MY_VOTE.make({ game: id, seen: positionVersion, step }));
}
