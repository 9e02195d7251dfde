import { localSan } from '../../chess/notation/language.js';
import { makeSan, withoutCheckMark } from '../../chess/notation/san.js';
import { makeIndices, suggestMoves, sureSpelling } from '../../chess/notation/suggest-moves.js';
import { LABEL_SEPARATOR } from '../../chess/notation/typed/readings.js';
import { Position } from '../../chess/position.js';
import type { Reader } from '../../text/reader.js';
import { spokenMove, spokenWithoutCheck } from '../../text/spoken-move.js';
import { MENU_LIMIT } from '../kit/components.js';
import type { Suggestion } from '../kit/options.js';

/** In an exercise `hidesChecks`, since a suggestion that said "checkmate" would solve it. */
export function moveSuggestions(
  reader: Reader,
  position: Position,
  typed: string,
  hidesChecks = false,
): Suggestion[] {
  const { notation } = reader;
  const written = (san: string): string => (hidesChecks ? withoutCheckMark(san) : san);
  const spoken = hidesChecks ? spokenWithoutCheck : spokenMove;
  return suggestMoves(position, typed, notation)
    .slice(0, MENU_LIMIT)
    .map((move) => ({
      name: [
        written(localSan(makeSan(position, move), notation)),
        spoken(reader, { before: position, move }),
        ...(move.drop ? [] : [makeIndices(move)]),
      ].join(LABEL_SEPARATOR),
      value: written(sureSpelling(position, move, notation)),
    }));
}
