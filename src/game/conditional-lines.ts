import { type ByColor, byColor, type Color } from '../chess/color.js';
import { type Move, sameMove } from '../chess/move.js';
import { ok, type Result, refuse } from '../support/result.js';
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

/** Why a run of legal moves is no line of `color`'s. */
export function lineFault(game: Game, color: Color, line: Line): LineFault | undefined {
  if (line.length > LINE_LIMITS.plies) return { code: 'line-too-long' };
  return line.length < 2 || !isOwnPly(game, color, line.length - 1)
    ? { code: 'line-needs-reply' }
    : undefined;
}

/** Adds legal lines to those of `color`, all or none. */
export function withLines(game: Game, color: Color, added: readonly Line[]): Result<LinesChange, LineFault> {
  let change: LinesChange = { lines: game.lines[color], replaced: [] };
  for (const line of added) {
    const next = withLine({ ...game, lines: { ...game.lines, [color]: change.lines } }, color, line);
    if (!next.ok) return next;
    change = { lines: next.value.lines, replaced: [...change.replaced, ...next.value.replaced] };
  }
  return ok(change);
}

/** No two lines ever answer the same moves differently. */
function withLine(game: Game, color: Color, line: Line): Result<LinesChange, LineFault> {
  const isOwn = (ply: number): boolean => isOwnPly(game, color, ply);
  const fault = lineFault(game, color, line);
  if (fault) return refuse(fault);

  const earlier = game.lines[color];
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

function isOwnPly({ history }: Game, color: Color, ply: number): boolean {
  return (ply % 2 === 0) === (history.position.turn === color);
}

function sharedPlies(a: Line, b: Line): number {
  const parting = a.findIndex((move, ply) => ply >= b.length || !sameMove(move, b[ply]!));
  return parting < 0 ? a.length : parting;
}
