import type { Notation } from '../../chess/notation/language.js';
import { localSan } from '../../chess/notation/language.js';
import { makeSan } from '../../chess/notation/san.js';
import { makeIndices, suggestMoves, sureSpelling } from '../../chess/notation/suggest-moves.js';
import { LABEL_SEPARATOR } from '../../chess/notation/typed/readings.js';
import { Position } from '../../chess/position.js';
import { spokenMove } from '../../text/spoken-move.js';
import { MENU_LIMIT } from '../kit/components.js';
import type { Suggestion } from '../kit/options.js';

export function moveSuggestions(position: Position, typed: string, notation: Notation): Suggestion[] {
  return suggestMoves(position, typed, notation)
    .slice(0, MENU_LIMIT)
    .map((move) => ({
      name: [
        localSan(makeSan(position, move), notation),
        spokenMove({ before: position, move }),
        ...(move.drop ? [] : [makeIndices(move)]),
      ].join(LABEL_SEPARATOR),
      value: sureSpelling(position, move, notation),
    }));
}
