import { localSan } from '../../chess/notation/language.js';
import { likelyMoves } from '../../chess/notation/likely-moves.js';
import { makeSan, withoutCheckMark } from '../../chess/notation/san.js';
import type { MoveRefusal } from '../../chess/notation/typed-move.js';
import { makeCoordinates } from '../../chess/notation/uci.js';
import type { Position } from '../../chess/position.js';
import type { GameRecord } from '../../service/game-record.js';
import { offerText } from '../../text/move-offer.js';
import type { Reader } from '../../text/reader.js';
import { refusalText } from '../../text/refusal.js';
import { spokenWithoutCheck } from '../../text/spoken-move.js';
import { button, buttonRows } from '../kit/components.js';
import { lines, smallPrint } from '../kit/markup.js';
import type { Message } from '../kit/message.js';
import { PLAY_MOVE } from './ids.js';

export interface RefusedMove {
  readonly position: Position;
  readonly text: string;
  readonly refusal: MoveRefusal;
}

/** The cause, with the likeliest moves as buttons. No check is marked, as that would give a puzzle away. */
export function refusedMoveMessage(
  reader: Reader,
  { position, text, refusal }: RefusedMove,
  idOfMove: (move: string) => string,
): Message {
  const { notation, words: inWords } = reader;
  const moves = likelyMoves(position, text, notation);
  // Moves that one text could mean may look or sound alike, as bxc3 and Bxc3 do.
  const isAmbiguous = refusal.code === 'ambiguous';
  const buttons = moves.map((move) => {
    const san = localSan(withoutCheckMark(makeSan(position, move)), notation);
    const label =
      inWords || isAmbiguous ? `${san} · ${spokenWithoutCheck(reader, { before: position, move })}` : san;
    return button(label, idOfMove(makeCoordinates(move)));
  });
  return {
    content: lines(
      refusalText(reader, refusal),
      !isAmbiguous && offerText(reader, position, moves, notation),
      refusal.code === 'other-language' && smallPrint(reader.say('board-other-notation')),
    ),
    rows: buttonRows(buttons),
  };
}

export function refusedGameMove(
  reader: Reader,
  { id, positionVersion, game }: GameRecord,
  refused: Omit<RefusedMove, 'position'>,
): Message {
  return refusedMoveMessage(reader, { ...refused, position: game.history.position }, (move) =>
    PLAY_MOVE.make({ game: id, seen: positionVersion, move }),
  );
}
