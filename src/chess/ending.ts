import type { Color } from './color.js';
import type { History } from './history.js';
import type { Position } from './position.js';
import type { End } from './variants/rules.js';

type AutomaticDraw =
  'insufficient-material' | 'locked-position' | 'dead-position' | 'fivefold' | 'seventy-five-moves';
export type DrawClaim = 'threefold' | 'fifty-moves';

export type BoardEnding = End | { readonly reason: AutomaticDraw; readonly winner?: undefined };

/** How the game has ended by itself, if it has. A win outranks the seventy-five-move rule. */
export function boardEnding(history: History): BoardEnding | undefined {
  const { position } = history;
  const { rules } = position;
  const end = position.end();
  if (end) return end;
  if (rules.isInsufficient(position)) return { reason: 'insufficient-material' };
  if (rules.isLocked(position)) return { reason: 'locked-position' };
  if (rules.isDead(position)) return { reason: 'dead-position' };
  if (rules.hasMoveLimit && position.halfmoves >= 150) return { reason: 'seventy-five-moves' };
  return history.repetitions() >= 5 ? { reason: 'fivefold' } : undefined;
}

/** The draw that may be claimed in the present position. */
export function drawClaim(history: History): DrawClaim | undefined {
  const { rules, halfmoves } = history.position;
  if (history.repetitions() >= 3) return 'threefold';
  return rules.hasMoveLimit && halfmoves >= 100 ? 'fifty-moves' : undefined;
}

/** False only if it is proved that no legal moves give this side the win. It may search for some milliseconds. */
export function canWin(position: Position, color: Color): boolean {
  return position.rules.canWin(position, color);
}
