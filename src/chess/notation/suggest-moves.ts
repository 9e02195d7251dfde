import type { Move } from '../move.js';
import type { Position } from '../position.js';
import { columnOf, rowOf, squareName } from '../square.js';
import { bareSan, trimMoveText } from './move-pattern.js';
import { makeSan } from './san.js';
import { readTypedMove } from './typed-move.js';
import { makeCoordinates } from './uci.js';

/** `6 4 4 4` for e2 to e4. */
export function makeIndices({ from, to }: Move): string {
  return [rowOf(from), columnOf(from), rowOf(to), columnOf(to)].join(' ');
}

/** The legal moves that an unfinished text could become, best match first. */
export function suggestMoves(position: Position, text: string): Move[] {
  const trimmed = trimMoveText(text);
  const read = readTypedMove(position, text);
  const typed = squeeze(trimmed);
  const asSan = bareSan(trimmed);

  const score = (move: Move, san: string): number => {
    if (
      read.ok
        ? read.value === move
        : read.refusal.code === 'ambiguous' && read.refusal.candidates.includes(san)
    ) {
      return 4;
    }
    if (san.startsWith(asSan)) return 3;
    const { role } = position.mover(move);
    const target = squareName(move.to);
    const spellings = [
      san,
      makeCoordinates(move),
      makeIndices(move),
      role + target,
      `${role}to${target}`,
      `${role}takes${target}`,
    ];
    if (position.isCastling(move)) spellings.push('castles', san.replaceAll('O', '0'));
    if (spellings.some((spelling) => squeeze(spelling).startsWith(typed))) return 2;
    return target.startsWith(typed) ? 1 : 0;
  };

  return position
    .legalMoves()
    .map((move) => ({ move, score: score(move, makeSan(position, move)) }))
    .filter((entry) => entry.score > 0)
    .sort((a, b) => b.score - a.score)
    .map((entry) => entry.move);
}

function squeeze(text: string): string {
  return text.toLowerCase().replace(/[^\p{L}\p{N}]|x/gu, '');
}
