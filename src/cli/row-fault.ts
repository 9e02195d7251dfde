import type { RowFault } from '../features/puzzles/csv.js';
import { RATING_RANGE } from '../features/puzzles/puzzle.js';
import { english } from '../text/english.js';
import { quoted } from '../text/phrases.js';
import { refusalText } from '../text/refusal.js';

/** Why a row of a puzzle file was passed over. */
export function rowFaultText(fault: RowFault): string {
  switch (fault.code) {
    case 'bad-fen':
      return refusalText(english, fault.fault);
    case 'unpaired-moves':
      return `The moves must be the opponent's, then the solver's, in up to ${fault.mostPairs} such pairs.`;
    case 'illegal-move':
      return `The move ${quoted(fault.text)} is not legal there.`;
    case 'bad-rating':
      return `The rating ${quoted(fault.text)} is not a number from ${RATING_RANGE.least} to ${RATING_RANGE.most}.`;
  }
}
