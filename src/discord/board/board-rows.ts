import type { APIButtonComponent } from 'discord.js';
import { COLORS, opposite } from '../../chess/color.js';
import { drawClaim } from '../../chess/ending.js';
import type { Game } from '../../game/game.js';
import { canGoBerserk, hasTeam, openOffer, turnOf } from '../../game/game.js';
import { hasTakebacks } from '../../game/offers.js';
import { isMember } from '../../game/seat.js';
import type { GameRecord } from '../../service/game-record.js';
import { button, buttonRows } from '../kit/components.js';
import type { Row } from '../kit/message.js';
import { ANSWER, ASK_RESIGN, BERSERK, MOVES, OPEN_BOARD, PICK_PIECE, REMATCH, SEEK } from './ids.js';
import { pieceMenus } from './move-picker.js';

/** A live game's controls. `ballotRows` stand in for the menus on a team's turn. */
export function liveRows(
  { id, positionVersion, game }: GameRecord,
  ballotRows: readonly Row[],
  extras: readonly APIButtonComponent[],
): Row[] {
  const at = { game: id, seen: positionVersion };
  const answers = (['takeback', 'draw'] as const).flatMap((offer) => {
    const suffix = offer === 'draw' ? ' draw' : '';
    const by = openOffer(game, offer)?.by;
    const asked = by && game.players[opposite(by)].kind;
    // A team answers by its vote, which it has only on its own turn.
    if (!by || asked === 'computer' || (asked === 'team' && turnOf(game) === by)) return [];
    return [
      button(`Accept${suffix}`, ANSWER.make({ ...at, offer, answer: 'accept' }), 'yes'),
      button(`Decline${suffix}`, ANSWER.make({ ...at, offer, answer: 'decline' })),
    ];
  });
  const canMove = isMember(game.players[turnOf(game)]);
  return [
    ...buttonRows(answers),
    ...(canMove ? pieceMenus(game.history.position, (menu) => PICK_PIECE.make({ ...at, menu })) : ballotRows),
    ...buttonRows([
      button(drawClaim(game.history) ? 'Claim draw' : 'Offer draw', SEEK.make({ ...at, offer: 'draw' })),
      ...(hasTakebacks(game) ? [button('Takeback', SEEK.make({ ...at, offer: 'takeback' }))] : []),
      button('Resign', ASK_RESIGN.make(at)),
      ...(COLORS.some((color) => canGoBerserk(game, color))
        ? [button('Berserk', BERSERK.make(at), 'danger')]
        : []),
      ...movesButton(id, game),
      ...extras,
    ]),
  ];
}

export function finishedRows({ id, game }: GameRecord, extras: readonly APIButtonComponent[]): Row[] {
  const rematch = hasTeam(game) ? [] : [button('Rematch', REMATCH.make({ game: id }), 'primary')];
  return buttonRows([...rematch, ...movesButton(id, game), ...extras]);
}

/** For a board that the game has left behind, whose other controls would all be stale. */
export function playedOnPageRows(record: GameRecord): Row[] {
  return buttonRows([openBoardButton(record), ...movesButton(record.id, record.game)]);
}

export function openBoardButton({ id, game }: GameRecord): APIButtonComponent {
  const style = game.clock.control.kind === 'minutes' ? 'primary' : 'plain';
  return button('Open board', OPEN_BOARD.make({ game: id }), style);
}

function movesButton(id: number, { history }: Game): APIButtonComponent[] {
  return history.length > 0 ? [button('Moves', MOVES.make({ game: id }))] : [];
}
