import { opposite } from '../../chess/color.js';
import type { Move } from '../../chess/move.js';
import type { Notation } from '../../chess/notation/language.js';
import { localSan } from '../../chess/notation/language.js';
import { makeSan, numberedSan } from '../../chess/notation/san.js';
import { sureSpelling } from '../../chess/notation/suggest-moves.js';
import { makeCoordinates } from '../../chess/notation/uci.js';
import type { ShownRatings } from '../../discord/board/board-image.js';
import { boardImage, boardStyle, gameScene } from '../../discord/board/board-image.js';
import { AT_POSITION } from '../../discord/board/ids.js';
import { nextGameButton } from '../../discord/games/next-game.js';
import { button, buttonRows } from '../../discord/kit/components.js';
import { customId } from '../../discord/kit/custom-id.js';
import { lines, playerName, relativeTime, smallPrint } from '../../discord/kit/markup.js';
import type { Message } from '../../discord/kit/message.js';
import { turnOf } from '../../game/game.js';
import type { GameRecord } from '../../service/game-record.js';
import type { LiveGame } from '../../service/live-game.js';
import type { MemberSettings } from '../../service/settings.js';
import { spokenMove } from '../../text/spoken-move.js';

export const CONFIRM_MOVE = customId(
  'confirm',
  { ...AT_POSITION, move: 'text', answer: ['play', 'cancel'] },
  'by-state',
);

export const OVERTAKEN = 'The game went on while that was on its way, so it was not played.';

export const JUST_PLAYED = 'You have just played that, and a conditional move has answered it.';

export const CANCELLED = 'Cancelled. That move is not played.';

export function tooLateToCancelText({ game }: GameRecord): string {
  const last = game.history.lastPly;
  return `The game has gone on since that question, so there was nothing to cancel. Every move that was played stands${last ? `, and the last is **${numberedSan(last)}**` : ''}.`;
}

/** The position as it would be. */
export function proposalMessage(
  { id, positionVersion, game }: GameRecord,
  move: Move,
  { chosen, notation, ratings }: { chosen: MemberSettings; notation: Notation; ratings: ShownRatings },
): Message {
  const ply = { before: game.history.position, move };
  const idOf = (answer: 'play' | 'cancel'): string =>
    CONFIRM_MOVE.make({ game: id, seen: positionVersion, move: makeCoordinates(move), answer });
  const after = gameScene({ ...game, history: game.history.play(move) }, ratings);
  const image = boardImage({ ...after, ...boardStyle(chosen, turnOf(game), ply.before) });
  return {
    content: lines(
      `Play **${localSan(numberedSan(ply), notation)}**, ${spokenMove(ply)}? It is not played yet.`,
      smallPrint(`Or send \`/move move:${sureSpelling(ply.before, move, notation)} confirm:True\`.`),
    ),
    files: [{ ...image, description: `If you play it: ${image.description}` }],
    rows: buttonRows([
      button(`Play ${localSan(makeSan(ply.before, move), notation)}`, idOf('play'), 'yes'),
      button('Cancel', idOf('cancel')),
    ]),
  };
}

/** `due` is a date. */
export function nextGameMessage(next: LiveGame, waiting: number, due: number | undefined): Message {
  const opponent = playerName(next.players[opposite(next.turn)]);
  const when = due === undefined ? '' : `, due ${relativeTime(due)}`;
  return {
    content: `Your move against ${opponent}${when}.${waiting > 1 ? ` ${waiting} games await you.` : ''}`,
    rows: buttonRows([nextGameButton(next)]),
  };
}
