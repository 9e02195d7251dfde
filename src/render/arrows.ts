import type { SKRSContext2D } from '@napi-rs/canvas';
import type { Move } from '../chess/move.js';
import { castlingTargets } from '../chess/pieces/king.js';
import { drawBoard } from './draw-board.js';
import { centreOf } from './layout.js';
import type { Scene } from './scene.js';

// They differ in width as well as in hue, for those who cannot tell the hues apart.
const STYLES = {
  better: { color: '#0b57d0d0', width: 22 },
  played: { color: '#d3180ce0', width: 11 },
} as const;

export interface Arrow {
  readonly move: Move;
  readonly kind: keyof typeof STYLES;
}

/** A PNG of the board with moves of its position drawn over it. */
export function boardWithArrows(scene: Scene, arrows: readonly Arrow[]): Promise<Buffer> {
  const canvas = drawBoard(scene);
  for (const arrow of arrows.toSorted((a, b) => STYLES[b.kind].width - STYLES[a.kind].width))
    paintArrow(canvas.getContext('2d'), scene, arrow);
  return canvas.encode('png');
}

function paintArrow(context: SKRSContext2D, { position, degrees }: Scene, { move, kind }: Arrow): void {
  const { color, width } = STYLES[kind];
  const landing = position.isCastling(move) ? castlingTargets(move.from, move.to).king : move.to;
  const [from, to] = [
    centreOf(move.from, degrees),
    centreOf(landing === move.from ? move.to : landing, degrees),
  ];
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const head = 20 + width;
  // The tail starts off the centre, so that the piece can still be seen.
  const outline = [
    [20, width / 2],
    [length - head, width / 2],
    [length - head, head * 0.65],
    [length, 0],
  ] as const;

  context.save();
  context.translate(from.x, from.y);
  context.rotate(Math.atan2(to.y - from.y, to.x - from.x));
  context.beginPath();
  for (const [x, y] of outline) context.lineTo(x, y);
  for (const [x, y] of outline.toReversed()) context.lineTo(x, -y);
  context.closePath();
  context.fillStyle = color;
  context.fill();
  context.restore();
}
