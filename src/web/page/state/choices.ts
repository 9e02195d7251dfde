import type { Move } from '../../../chess/move.js';
import { castlingTargets } from '../../../chess/pieces/king.js';
import type { Position } from '../../../chess/position.js';
import type { Square } from '../../../chess/square.js';
import { type Origin, startsAt } from './origin.js';

/** A move as it was meant. The same two squares can castle in one position and capture in the next. */
export interface Choice {
  readonly move: Move;
  readonly isCastling: boolean;
}

export function legalChoices(position: Position, from: Origin): Choice[] {
  return position
    .legalMoves()
    .filter((move) => startsAt(move, from))
    .map((move) => ({ move, isCastling: position.isCastling(move) }));
}

/** For the side that is waiting: whatever is legal after at least one of the opponent's moves. */
export function premoveChoices(position: Position, from: Origin): Choice[] {
  const choices = position.legalMoves().flatMap((reply) => legalChoices(position.play(reply), from));
  const keyOf = ({ move, isCastling }: Choice): string => `${move.to} ${move.promotion} ${isCastling}`;
  return [...new Map(choices.map((choice) => [keyOf(choice), choice])).values()];
}

/** The squares on which the piece may be put down. */
export function targetsOf(choices: readonly Choice[]): Set<Square> {
  return new Set(choices.flatMap((choice) => [choice.move.to, castlingLeap(choice) ?? choice.move.to]));
}

/** What putting the piece down on `to` means. There are several only for a promotion. */
export function choicesTo(choices: readonly Choice[], to: Square): Choice[] {
  const exact = choices.filter(({ move }) => move.to === to);
  const castling = exact.filter(({ isCastling }) => isCastling);
  if (castling.length > 0) return castling;
  return exact.length > 0 ? exact : choices.filter((choice) => castlingLeap(choice) === to);
}

export function isPlayable(position: Position, { move, isCastling }: Choice): boolean {
  return position.isLegal(move) && position.isCastling(move) === isCastling;
}

/** Where the king lands, unless that could be taken for a king's step, as it can in Chess960. */
function castlingLeap({ move, isCastling }: Choice): Square | undefined {
  if (!isCastling) return undefined;
  const { king } = castlingTargets(move.from, move.to);
  return Math.abs(king - move.from) > 1 ? king : undefined;
}
