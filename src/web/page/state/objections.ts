// Why the board will not take a move. Only in a variant, whose rules a player may be meeting for the first time.

import { homeRow } from '../../../chess/color.js';
import { type IllegalMove, isCaptureForced, whyIllegal } from '../../../chess/illegal-move.js';
import { dropsOf, type Move, plainMove } from '../../../chess/move.js';
import { factsOf } from '../../../chess/notation/move-facts.js';
import type { Position } from '../../../chess/position.js';
import { type Square, squareAt } from '../../../chess/square.js';
import { hasStandardRules } from '../../../chess/variant.js';
import { MOVE_REFUSALS } from '../../../text/move-refusal.js';
import { word } from '../../../text/wording.js';
import { reader } from '../reader.js';
import { isSquare, type Origin } from './origin.js';

const KING_FILE = 4;

/** For a piece that has been picked up and has no legal move. */
export function whyStuck(position: Position): string | undefined {
  if (!isCaptureForced(position)) return undefined;
  const captures = position.legalMoves().map((move) => factsOf({ before: position, move }));
  return word(reader, MOVE_REFUSALS, { code: 'must-capture', captures });
}

/** For a piece that has been put down where it has no legal move. */
export function whyNotThere(position: Position, origin: Origin, to: Square): string | undefined {
  if (hasStandardRules(position) || position.rules.isSolitaire) return undefined;
  if (position.end()) return word(reader, MOVE_REFUSALS, { code: 'nothing-to-play' });
  const fault = faultOf(position, isSquare(origin) ? plainMove(origin, to) : dropsOf(origin.role)[to]!);
  // A square that the piece could never reach is how one lets go of it.
  return fault && fault.code !== 'obstacle' ? word(reader, MOVE_REFUSALS, fault) : undefined;
}

function faultOf(position: Position, move: Move): IllegalMove | undefined {
  if (position.isCastling(move)) return undefined;
  if (!position.rules.hasCastling && looksLikeCastling(position, move)) return { code: 'no-castling' };
  return whyIllegal(position, move);
}

function looksLikeCastling({ board, turn }: Position, { from, to }: Move): boolean {
  const isKingAtHome = from === squareAt(homeRow(turn), KING_FILE) && board.at(from)?.role === 'king';
  return isKingAtHome && [-4, -2, 2, 3].includes(to - from);
}
