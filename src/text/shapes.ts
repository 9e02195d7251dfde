import { isCircle } from '../chess/notation/pgn-shapes.js';
import { squareName } from '../chess/square.js';
import type { Shape } from '../chess/tree/move-tree.js';
import type { Reader } from './reader.js';

/** `a green arrow from e2 to e4 and a red circle on d5`. */
export function shapesText(reader: Reader, shapes: readonly Shape[]): string {
  return reader.list(
    shapes.map((shape) =>
      isCircle(shape)
        ? reader.say('tree-circle', { color: shape.color, from: squareName(shape.from) })
        : reader.say('tree-arrow', {
            color: shape.color,
            from: squareName(shape.from),
            to: squareName(shape.to),
          }),
    ),
  );
}
