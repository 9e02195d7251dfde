import { parseFen } from '../chess/notation/fen.js';
import type { Position } from '../chess/position.js';
import type { Result } from '../chess/result.js';
import { STANDARD_START } from '../chess/variant.js';
import { UserError } from '../support/user-error.js';
import { type Refusal, refusalText } from '../words/refusal.js';

/** On the command line, a refused argument ends the command. */
export function accepted<Value>(result: Result<Value, Refusal>): Value {
  if (!result.ok) throw new UserError(refusalText(result.refusal));
  return result.value;
}

export function positionArgument(fen: string | undefined): Position {
  return fen === undefined ? STANDARD_START : accepted(parseFen(fen));
}
