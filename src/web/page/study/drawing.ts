import { columnOf, rowOf, type Square } from '../../../chess/square.js';
import type { Shape } from '../../../chess/tree/move-tree.js';
import type { Squares } from '../board/squares.js';
import { part } from '../dom.js';
import type { WithStudyState } from './screen.js';

const SVG = 'http://www.w3.org/2000/svg';
/** In squares. The tail starts off the centre, so that the piece can still be seen. */
const ARROW = { tail: 0.25, shaft: 0.09, head: 0.42, barb: 0.27 };

/** The arrows and circles over the board, and the drags that draw them. Taps and keys come by way of the hand. */
export class Drawing {
  private readonly layer = part('#shapes');
  private draggedFrom: Square | undefined;

  constructor(
    private readonly squares: Squares,
    withState: WithStudyState,
  ) {
    squares.grid.addEventListener('pointerdown', (event) => (this.draggedFrom = squares.at(event)));
    addEventListener('pointerup', (event) => {
      const [from, to] = [this.draggedFrom, squares.at(event)];
      this.draggedFrom = undefined;
      if (from === undefined || to === undefined) return;
      withState((state) => {
        const isByPen = state.pen.from === from && from !== to;
        if (state.seat.mayEdit && (event.button === 2 || isByPen)) state.draw(from, to);
      });
    });
  }

  /** `begun` is where the pen stands. */
  show(shapes: readonly Shape[], begun: Shape | undefined): void {
    const drawn = shapes.map((shape) => this.figure(shape));
    if (begun) drawn.push(this.figure(begun, 'begun'));
    this.layer.replaceChildren(...drawn);
  }

  /** A drag that was begun on one position draws nothing on another. */
  cancel(): void {
    this.draggedFrom = undefined;
  }

  private figure(shape: Shape, kind = ''): SVGElement {
    const [from, to] = [this.centre(shape.from), this.centre(shape.to)];
    const [across, down] = [to.x - from.x, to.y - from.y];
    const length = Math.hypot(across, down);
    const figure = document.createElementNS(SVG, length > 0 ? 'polygon' : 'circle');
    const degrees = (Math.atan2(down, across) * 180) / Math.PI;
    figure.setAttribute('class', `${shape.color} ${kind}`);
    figure.setAttribute('transform', `translate(${from.x} ${from.y}) rotate(${degrees})`);
    if (length > 0) figure.setAttribute('points', arrowOutline(length));
    else figure.setAttribute('r', '0.44');
    return figure;
  }

  private centre(square: Square): { x: number; y: number } {
    const place = this.squares.turned(square);
    return { x: columnOf(place) + 0.5, y: rowOf(place) + 0.5 };
  }
}

function arrowOutline(length: number): string {
  const { tail, shaft, head, barb } = ARROW;
  const half = [
    [tail, shaft],
    [length - head, shaft],
    [length - head, barb],
  ] as const;
  return [...half, [length, 0], ...half.map(([x, y]) => [x, -y]).toReversed()].join(' ');
}
