import { makeUci } from '../chess/notation/uci.js';
import { perft } from '../chess/perft.js';
import { castlesAsInChess960, type Variant } from '../chess/variant.js';
import { UserError } from '../support/user-error.js';
import { positionArgument } from './accepted.js';

const MOST_DEPTH = 15;

/** Prints the count under each first move, then the total. */
export function printPerft(depthText: string, { fen, variant }: { fen?: string; variant?: Variant }): void {
  const depth = Number(depthText);
  if (!/^\d+$/.test(depthText) || depth > MOST_DEPTH)
    throw new UserError(`The depth must be a whole number from 0 to ${MOST_DEPTH}.`);
  const position = positionArgument(fen, variant);
  let total = depth === 0 ? 1 : 0;
  for (const move of depth === 0 ? [] : position.legalMoves()) {
    const nodes = perft(position.play(move), depth - 1);
    console.log(
      `${makeUci(position, move, variant === 'chess960' || castlesAsInChess960(position))}: ${nodes}`,
    );
    total += nodes;
  }
  console.log(String(total));
}
