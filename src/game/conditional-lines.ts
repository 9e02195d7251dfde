import type { ByColor, Color } from '../chess/color.js';
import { byColor } from '../chess/color.js';
import type { Move } from '../chess/move.js';
import { sameMove } from '../chess/move.js';
import type { Result } from '../support/result.js';
import { ok, refuse } from '../support/result.js';
import type { Game } from './game.js';

/** Moves from the present position, of both sides in turn. It ends with a move of the side that stored it. */
export type Line = readonly Move[];

/** Each side's secret. Nothing that shows a game may read the other side's. */
export type Lines = ByColor<readonly Line[]>;

export const NO_LINES: Lines = { white: [], black: [] };

/** All of one side's lines fit in a message. */
export const LINE_LIMITS = { lines: 10, plies: 20 } as const;

export type LineFault = { readonly code: 'line-needs-reply' | 'line-too-long' | 'too-many-lines' };

export interface LinesChange {
  readonly lines: readonly Line[];
  /** The earlier lines that gave another reply to the same moves. */
  readonly replaced: readonly Line[];
}

/** Adds a legal line to those of `color`. No two lines ever answer the same moves differently. */
export function withLine({ history, lines }: Game, color: Color, line: Line): Result<LinesChange, LineFault> {
  const isOwn = (ply: number): boolean => (ply % 2 === 0) === (history.position.turn === color);
  if (line.length > LINE_LIMITS.plies) return refuse({ code: 'line-too-long' });
  if (line.length < 2 || !isOwn(line.length - 1)) return refuse({ code: 'line-needs-reply' });

  const earlier = lines[color];
  if (earlier.some((other) => sharedPlies(other, line) === line.length))
    return ok({ lines: earlier, replaced: [] });
  const longer = earlier.filter((other) => sharedPlies(other, line) < other.length);
  // A first move of one's own is no reply: it is still to be chosen, and each candidate may have its lines.
  const replaced = longer.filter((other) => sharedPlies(other, line) > 0 && isOwn(sharedPlies(other, line)));
  const kept = longer.filter((other) => !replaced.includes(other));
  if (kept.length >= LINE_LIMITS.lines) return refuse({ code: 'too-many-lines' });
  return ok({ lines: [...kept, line], replaced });
}

/** What is left of the lines that foresaw this move. All others lapse. */
export function linesAfter(lines: Lines, move: Move): Lines {
  return byColor((color) =>
    lines[color].filter((line) => line.length > 1 && sameMove(line[0]!, move)).map((line) => line.slice(1)),
  );
}

function sharedPlies(a: Line, b: Line): number {
  const parting = a.findIndex((move, ply) => ply >= b.length || !sameMove(move, b[ply]!));
  return parting < 0 ? a.length : parting;
}
