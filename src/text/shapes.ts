import { isCircle } from '../chess/notation/pgn-shapes.js';
import { squareName } from '../chess/square.js';
import type { Shape } from '../chess/tree/move-tree.js';
import { listed } from './phrases.js';

/** `a green arrow from e2 to e4 and a red circle on d5`. */
export function shapesText(shapes: readonly Shape[]): string {
  return listed(
    shapes.map((shape) =>
      isCircle(shape)
        ? `a ${shape.color} circle on ${squareName(shape.from)}`
        : `a ${shape.color} arrow from ${squareName(shape.from)} to ${squareName(shape.to)}`,
    ),
  );
}
