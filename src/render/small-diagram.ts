import type { SKRSContext2D } from '@napi-rs/canvas';
import type { ReadonlyBoard } from '../chess/board.js';
import type { Color } from '../chess/color.js';
import { columnOf, isLight, rotateSquare, rowOf, SQUARES } from '../chess/square.js';
import { POCKET_SIZE, SQUARE_SIZE, sprite } from './art.js';
import type { Point } from './geometry.js';
import { degreesFor } from './scene.js';
import { DEFAULT_THEME, THEMES } from './theme.js';

/** A square's side, and its pieces. Each is a sprite's size or just half of it, since any other scale blurs. */
export const DIAGRAM_SIZES = {
  large: { square: POCKET_SIZE, sprites: 'pocket' },
  medium: { square: SQUARE_SIZE / 2, sprites: 'square' },
  small: { square: POCKET_SIZE / 2, sprites: 'pocket' },
} as const;

export type DiagramSize = (typeof DIAGRAM_SIZES)[keyof typeof DIAGRAM_SIZES];

/** Squares and pieces alone, from their top left corner. */
export function paintDiagram(
  context: SKRSContext2D,
  board: ReadonlyBoard,
  viewer: Color,
  corner: Point,
  { square: side, sprites }: DiagramSize,
): void {
  const { light, dark } = THEMES[DEFAULT_THEME];
  for (const square of SQUARES) {
    const seen = rotateSquare(square, degreesFor(viewer));
    const [x, y] = [corner.x + columnOf(seen) * side, corner.y + rowOf(seen) * side];
    context.fillStyle = isLight(square) ? light : dark;
    context.fillRect(x, y, side, side);
    const piece = board.at(square);
    if (piece) context.drawImage(sprite(piece, sprites), x, y, side, side);
  }
}
