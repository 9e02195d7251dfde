import { opposite } from '../../../chess/color.js';
import type { Move } from '../../../chess/move.js';
import { localSan } from '../../../chess/notation/language.js';
import { makeSan, numberedSan } from '../../../chess/notation/san.js';
import { sureSpelling } from '../../../chess/notation/suggest-moves.js';
import { makeCoordinates } from '../../../chess/notation/uci.js';
import { boardImage, boardStyle, gameScene, type ShownRatings } from '../../../discord/board/board-image.js';
import { AT_POSITION, PLAY_MOVE } from '../../../discord/board/ids.js';
import { nextGameButton } from '../../../discord/games/next-game.js';
import { BUTTONS_IN_A_ROW, button, buttonRows } from '../../../discord/kit/components.js';
import { customId } from '../../../discord/kit/custom-id.js';
import { lines, playerName, relativeTime, smallPrint } from '../../../discord/kit/markup.js';
import type { Message } from '../../../discord/kit/message.js';
import { turnOf } from '../../../game/game.js';
import type { GameRecord } from '../../../service/game-record.js';
import type { OngoingGame } from '../../../service/ongoing-game.js';
import type { MemberSettings } from '../../../service/settings.js';
import { shortened } from '../../../support/shortened.js';
import { sentences } from '../../../text/phrases.js';
import type { Reader } from '../../../text/reader.js';
import { spokenMove } from '../../../text/spoken-move.js';

export const CONFIRM_MOVE = customId(
  'confirm',
  { ...AT_POSITION, move: 'text', answer: ['play', 'cancel'] },
  'by-state',
);

export function tooLateToCancelText(reader: Reader, { game }: GameRecord): string {
  const last = game.history.lastPly;
  return last
    ? reader.say('play-question-stale-after', { move: numberedSan(last) })
    : reader.say('play-question-stale');
}

/** The position as it would be. */
export function proposalMessage(
  reader: Reader,
  { id, positionVersion, game }: GameRecord,
  move: Move,
  { chosen, ratings }: { chosen: MemberSettings; ratings: ShownRatings },
): Message {
  const { notation } = reader;
  const ply = { before: game.history.position, move };
  const idOf = (answer: 'play' | 'cancel'): string =>
    CONFIRM_MOVE.make({ game: id, seen: positionVersion, move: makeCoordinates(move), answer });
  const after = gameScene({ ...game, history: game.history.play(move) }, ratings);
  const image = boardImage(reader, { ...after, ...boardStyle(chosen, turnOf(game), ply.before) });
  return {
    content: lines(
      reader.say('play-confirm-question', {
        move: localSan(numberedSan(ply), notation),
        spoken: spokenMove(reader, ply),
      }),
      smallPrint(reader.say('play-how-to-confirm', { move: sureSpelling(ply.before, move, notation) })),
    ),
    files: [
      { ...image, description: reader.say('play-confirm-alt-text', { description: image.description }) },
    ],
    rows: buttonRows([
      button(
        reader.say('chess-play-button', { move: localSan(makeSan(ply.before, move), notation) }),
        idOf('play'),
        'yes',
      ),
      button(reader.say('chat-cancel-button'), idOf('cancel')),
    ]),
  };
}

/** `due` is a date. */
export function nextGameMessage(
  reader: Reader,
  next: OngoingGame,
  waiting: number,
  due: number | undefined,
): Message {
  const opponent = playerName(next.players[opposite(next.turn)]);
  return {
    content: sentences(
      due === undefined
        ? reader.say('play-next-game', { opponent })
        : reader.say('play-next-game-due', { opponent, when: relativeTime(due) }),
      waiting > 1 && reader.say('play-games-await', { waiting }),
    ),
    rows: buttonRows([nextGameButton(reader, next)]),
  };
}

/** For a typed move that fits a game other than the one whose board is lowest. */
export function whichGameMessage(
  reader: Reader,
  fitting: readonly { readonly record: GameRecord; readonly move: Move }[],
): Message {
  const buttons = fitting
    .slice(0, 2 * BUTTONS_IN_A_ROW)
    .map(({ record: { id, positionVersion, game }, move }) =>
      button(
        reader.say('play-in-game-button', {
          move: localSan(makeSan(game.history.position, move), reader.notation),
          opponent: shortened(game.players[opposite(turnOf(game))].name, 24),
          id,
        }),
        PLAY_MOVE.make({ game: id, seen: positionVersion, move: makeCoordinates(move) }),
      ),
    );
  return { content: reader.say('play-which-game'), rows: buttonRows(buttons) };
}
