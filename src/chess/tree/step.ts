import { unwrap } from '../../support/result.js';
import { opposite } from '../color.js';
import type { Move } from '../move.js';
import { makeSan } from '../notation/san.js';
import { Position } from '../position.js';

/** A move, or the null move by which analysis shows a threat. No game has one. */
export type Step = Move | 'pass';

export const PASS_SAN = '--';

export function isLegalStep(position: Position, step: Step): boolean {
  return step === 'pass'
    ? !position.isCheck() && !position.rules.goal(position) && position.board.nextOf(position.turn, 0) >= 0
    : position.isLegal(step);
}

/** The step is not checked. */
export function afterStep(position: Position, step: Step): Position {
  if (step !== 'pass') return position.play(step);
  const { rules, board, extras, turn, castlingRooks, halfmoves, fullmoves } = position;
  return unwrap(
    Position.fromSetup({
      rules,
      board,
      extras,
      turn: opposite(turn),
      castlingRooks,
      enPassant: undefined,
      halfmoves: halfmoves + 1,
      fullmoves: turn === 'black' ? fullmoves + 1 : fullmoves,
    }),
  );
}

export function stepSan(position: Position, step: Step): string {
  return step === 'pass' ? PASS_SAN : makeSan(position, step);
}
