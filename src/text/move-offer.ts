import type { Move } from '../chess/move.js';
import type { Notation } from '../chess/notation/language.js';
import { withoutCheckMark } from '../chess/notation/san.js';
import { sureSpelling } from '../chess/notation/suggest-moves.js';
import type { Position } from '../chess/position.js';
import type { Reader } from './reader.js';

/** What would work in place of a refused move, spelt so that it can be typed as it stands. */
export function offerText(
  reader: Reader,
  position: Position,
  moves: readonly Move[],
  notation: Notation,
): string {
  if (moves.length === 0) return '';
  const spellings = moves.map((move) => `\`${withoutCheckMark(sureSpelling(position, move, notation))}\``);
  return reader.say('move-did-you-mean', { spellings: reader.list(spellings, 'or') });
}
