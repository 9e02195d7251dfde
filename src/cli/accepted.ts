import type { CastlingNote } from '../chess/notation/castling-rights.js';
import { readGivenFen } from '../chess/notation/given-fen.js';
import type { Position } from '../chess/position.js';
import { rulesOf, usualStart, type Variant } from '../chess/variant.js';
import type { Result } from '../support/result.js';
import { UserError } from '../support/user-error.js';
import { castlingNoteText } from '../text/castling-note.js';
import { english } from '../text/english.js';
import { type Refusal, refusalText } from '../text/refusal.js';

/** On the command line, a refused argument ends the command. */
export function accepted<Value>(result: Result<Value, Refusal>): Value {
  if (!result.ok) throw new UserError(refusalText(english, result.refusal));
  return result.value;
}

export function positionArgument(fen: string | undefined, variant: Variant | undefined): Position {
  if (fen === undefined) return usualStart(rulesOf(variant ?? 'standard'));
  const { position, castlingNote } = accepted(readGivenFen(fen, variant));
  warnOfCastling(castlingNote);
  return position;
}

/** On standard error, so that the output proper stays fit for a pipe. */
export function warnOfCastling(note: CastlingNote | undefined, gameIndex?: number): void {
  if (note)
    console.error(
      `${gameIndex === undefined ? '' : `Game ${gameIndex + 1}: `}${castlingNoteText(english, note)}`,
    );
}
