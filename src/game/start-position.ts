import { boardEnding } from '../chess/ending.js';
import { History } from '../chess/history.js';
import type { CastlingNote } from '../chess/notation/castling-rights.js';
import type { FenFault } from '../chess/notation/fen.js';
import { readGivenFen } from '../chess/notation/given-fen.js';
import type { Position } from '../chess/position.js';
import {
  CHESS960_COUNT,
  chess960Position,
  rulesOf,
  usualStart,
  type Variant,
  variantOf,
} from '../chess/variant.js';
import { ok, type Result, refuse } from '../support/result.js';
import type { Reason } from './outcome.js';

export type StartFault =
  | FenFault
  | { readonly code: 'needs-chess960' }
  | { readonly code: 'already-ended'; readonly reason: Reason };

export interface StartPosition {
  readonly variant: Variant;
  readonly start: Position;
}

export interface ChosenStart extends StartPosition {
  /** To be told to whoever gave the FEN. */
  readonly castlingNote?: CastlingNote;
}

/** Where a game starts, from what a player asked for. `pick(n)` gives a random whole number below n. */
export function chooseStart(
  asked: { variant?: Variant | undefined; fen?: string | undefined },
  pick: (bound: number) => number,
): Result<ChosenStart, StartFault> {
  if (asked.fen === undefined) {
    const variant = asked.variant ?? 'standard';
    return ok({
      variant,
      start: variant === 'chess960' ? chess960Position(pick(CHESS960_COUNT)) : usualStart(rulesOf(variant)),
    });
  }
  const parsed = readGivenFen(asked.fen, asked.variant);
  if (!parsed.ok) return parsed;
  const { position: start, castlingNote } = parsed.value;
  if (asked.variant === 'standard' && variantOf(start) === 'chess960')
    return refuse({ code: 'needs-chess960' });
  const ending = boardEnding(History.from(start));
  if (ending) return refuse({ code: 'already-ended', reason: ending.reason });
  return ok({ variant: asked.variant ?? variantOf(start), start, ...(castlingNote && { castlingNote }) });
}
