import type { Ply } from '../../chess/history.js';
import type { Position } from '../../chess/position.js';
import { forcesMate } from '../../chess/tactics/forced-mate.js';
import { type LineTask, lineOf } from './task.js';

/** The last move of a solution, if it walks into a mate in one or two that another move avoids. */
export function moveIntoMate(task: LineTask): Ply | undefined {
  const { line, end } = lineOf(task);
  const last = line.upTo(end).lastPly!;
  const { before, move } = last;
  const isAvoidable = (): boolean => before.legalMoves().some((other) => !hasQuickMate(before.play(other)));
  return hasQuickMate(before.play(move)) && isAvoidable() ? last : undefined;
}

/** Only checks are tried first, which keeps it cheap enough for the event loop. */
function hasQuickMate(position: Position): boolean {
  return position.legalMoves().some((move) => position.play(move).isCheck() && forcesMate(position, move, 2));
}
