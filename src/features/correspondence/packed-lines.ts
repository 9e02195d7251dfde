// A button's id is too short for a line's coordinates, so each move is its place among the legal ones.
import { type Move, sameMove } from '../../chess/move.js';
import { makeCoordinates } from '../../chess/notation/uci.js';
import type { Position } from '../../chess/position.js';
import type { Line } from '../../game/conditional-lines.js';

const RADIX = 36;

export function packLines(start: Position, lines: readonly Line[]): string {
  const pack = (line: Line): string => {
    let position = start;
    return line
      .map((move) => {
        const place = inOrder(position).findIndex((one) => sameMove(one, move));
        position = position.play(move);
        return place.toString(RADIX).padStart(2, '0');
      })
      .join('');
  };
  return lines.map(pack).join('-');
}

/** A line stops at a place that holds no move. */
export function unpackLines(start: Position, packed: string): Line[] {
  return packed.split('-').map((places) => {
    const line: Move[] = [];
    let position = start;
    for (const place of places.match(/../g) ?? []) {
      const move = inOrder(position)[Number.parseInt(place, RADIX)];
      if (!move) break;
      line.push(move);
      position = position.play(move);
    }
    return line;
  });
}

/** By name, since a button outlives a release, and the order in which moves are generated may not. */
function inOrder(position: Position): Move[] {
  return position.legalMoves().toSorted((a, b) => (makeCoordinates(a) < makeCoordinates(b) ? -1 : 1));
}
