// How far a shallow search's verdict can be trusted.
import type { Position } from '../../chess/position.js';
import { clamp } from '../../support/clamp.js';

/** In winning chances: a drop in this range may yet fall on either side of a mistake's or a blunder's line. */
const BORDERLINE = { least: 0.12, most: 0.36 };
/** In winning chances: about how far a deeper search moves the drop in a level middlegame. */
const USUAL_ERROR = 0.03;
/** In winning chances: less than this is no edge. */
const EDGE = 0.15;
const MEN = { middlegame: 22, endgame: 9 };

/** From 0 in a middlegame to 1 in a bare ending. */
export function emptiness({ board }: Position): number {
  return clamp((MEN.middlegame - board.pieces().length) / (MEN.middlegame - MEN.endgame), 0, 1);
}

/** From 0 to 1: how likely a deeper search is to change the verdict on a move that took its player's chances so. */
export function doubtAbout(before: Position, was: number, became: number): number {
  if (before.legalMoves().length === 1) return 0;
  // A rise is as suspect as a drop, since no move is better than the best.
  const change = Math.abs(was - became);
  const distance = Math.max(0, BORDERLINE.least - change, (change - BORDERLINE.most) / 2);
  const lead = Math.min(Math.abs(was), Math.abs(became));
  // Evaluations matter less as a game is decided. An edge in an ending is really a win or a draw.
  const error = USUAL_ERROR * (1.01 - lead ** 2) * (lead > EDGE ? 1 + 2 * emptiness(before) : 1);
  return Math.exp(-distance / error);
}
