import { type Color, opposite } from '../color.js';
import { neighbours, touches } from '../geometry.js';
import { SQUARES, type Square } from '../square.js';
import type { Blockade, Men } from './blockade.js';

/** Whether the other king can come to a square where it might be checked by `color`, with every flight shut. */
export function hasMatingNet(blockade: Blockade, color: Color): boolean {
  const { sides, kings, visitors, attackers } = blockade;
  const hunters = sides[color] & ~kings;
  const helpers = sides[opposite(color)] & ~kings;
  const squaresOf = (side: Color): Square[] =>
    SQUARES.filter((square) => visitors[square]! & sides[side] & kings);
  const posts = squaresOf(color);

  return squaresOf(opposite(color)).some((king) => {
    if (!(attackers[king]! & hunters)) return false;
    const flights = neighbours(king).filter((flight) => !(attackers[flight]! & hunters));
    return posts.some((post) => {
      if (touches(post, king)) return false;
      const open = flights.filter((flight) => !touches(post, flight));
      return canFill(open.map((flight) => visitors[flight]! & helpers));
    });
  });
}

/** Whether each square can have a man of its own, given who can come to each. By Hall's theorem. */
function canFill(candidates: readonly Men[]): boolean {
  for (let subset = 1; subset < 1 << candidates.length; subset++) {
    const men = candidates.reduce((sum, some, index) => (subset & (1 << index) ? sum | some : sum), 0);
    if (countOf(men) < countOf(subset)) return false;
  }
  return true;
}

function countOf(bits: number): number {
  let count = 0;
  for (let rest = bits; rest !== 0; rest &= rest - 1) count++;
  return count;
}
