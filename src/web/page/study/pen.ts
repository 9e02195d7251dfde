import type { Square } from '../../../chess/square.js';
import type { Shape } from '../../../chess/tree/move-tree.js';
import type { PageEdit } from '../../../features/study/live/protocol.js';

/** Draws from one square to another, or a circle if that is the same. */
export class Pen {
  color: Shape['color'] = 'green';
  from: Square | undefined;

  /** Drawing what is there already takes it away. */
  stroke(from: Square, to: Square, drawn: readonly Shape[]): PageEdit {
    const { color } = this;
    const shapes = [{ color, from, to }];
    this.from = undefined;
    const isThere = drawn.some((other) => other.from === from && other.to === to && other.color === color);
    return isThere ? { type: 'erase', only: shapes } : { type: 'draw', shapes };
  }
}
