import type { Canvas, SKRSContext2D } from '@napi-rs/canvas';
import type { Move } from '../chess/move.js';
import type { Shape } from '../chess/tree/move-tree.js';
import { SQUARE_SIZE } from './art.js';
import { drawBoard } from './draw-board.js';
import { extrasHeight } from './extras-band.js';
import { distance } from './geometry.js';
import { centreOf, endsOf } from './layout.js';
import type { Scene } from './scene.js';
import { paintBadge } from './tally-badge.js';
import { layOutTally, type Shaft, type Vote } from './tally-layout.js';
import { INK } from './theme.js';
import { paintPiece } from './tiles.js';

// They differ in width as well as in hue, for those who cannot tell the hues apart.
const STYLES = {
  better: { color: '#0b57d0d0', width: 22 },
  played: { color: '#d3180ce0', width: 11 },
  reply: { color: '#16181de0', width: 16 },
} as const;

const TALLY_INKS = { played: '#10233f', passed: '#0b57d0', pale: '#9cc3ffd0' };

const SHAPE_INKS: Record<Shape['color'], string> = {
  green: '#15781bd0',
  red: '#d3180cd0',
  yellow: '#f5a300e0',
  blue: '#0b57d0d0',
};

export interface Arrow {
  readonly move: Move;
  readonly kind: keyof typeof STYLES;
}

/** A PNG of the board with moves of its position drawn over it. */
export function boardWithArrows(scene: Scene, arrows: readonly Arrow[]): Promise<Buffer> {
  const { canvas, context } = boardToDrawOn(scene);
  for (const { move, kind } of arrows.toSorted((a, b) => STYLES[b.kind].width - STYLES[a.kind].width)) {
    const { color, width } = STYLES[kind];
    traceArrow(context, { ...endsOf({ before: scene.position, move }, scene.degrees), width }, 20 + width);
    context.fillStyle = color;
    context.fill();
  }
  return canvas.encode('png');
}

/** A PNG of the board with a study's arrows and circles. */
export function boardWithShapes(scene: Scene, shapes: readonly Shape[]): Promise<Buffer> {
  const { canvas, context } = boardToDrawOn(scene);
  for (const shape of shapes) {
    const [from, to] = [centreOf(shape.from, scene.degrees), centreOf(shape.to, scene.degrees)];
    const ink = SHAPE_INKS[shape.color];
    Object.assign(context, { fillStyle: ink, strokeStyle: ink, lineWidth: 7 });
    if (shape.from === shape.to) {
      context.beginPath();
      context.arc(from.x, from.y, SQUARE_SIZE / 2 - 5, 0, 2 * Math.PI);
      context.stroke();
    } else {
      traceArrow(context, { from, to, width: 15 }, 34);
      context.fill();
    }
  }
  return canvas.encode('png');
}

/** A PNG of the board with up to five moves of a past vote. The played one is dark, and the others pale and outlined. */
export function boardWithTally(scene: Scene, votes: readonly Vote[]): Promise<Buffer> {
  const { canvas, context } = boardToDrawOn(scene);
  const arrows = layOutTally(scene, votes).toSorted(
    (a, b) => Number(a.vote.isPlayed) - Number(b.vote.isPlayed),
  );
  const inkOf = ({ isPlayed }: Vote): string => TALLY_INKS[isPlayed ? 'played' : 'passed'];
  context.lineJoin = 'round';
  for (const arrow of arrows) {
    const { vote } = arrow;
    traceArrow(context, arrow, 18 + arrow.width * 0.6);
    const [fillStyle, strokeStyle] = vote.isPlayed
      ? [inkOf(vote), INK.white]
      : [TALLY_INKS.pale, inkOf(vote)];
    Object.assign(context, { fillStyle, strokeStyle, lineWidth: 3 });
    context.fill();
    context.stroke();
  }
  for (const { vote, anchor, badge } of arrows) {
    context.beginPath();
    context.moveTo(anchor.x, anchor.y);
    context.lineTo(badge.x, badge.y);
    Object.assign(context, { strokeStyle: inkOf(vote), lineWidth: 5, lineCap: 'round' });
    context.stroke();
  }
  // Five arrows would bury the pieces, so those go on top.
  for (const { square, piece } of scene.position.board.pieces()) {
    const { x, y } = centreOf(square, scene.degrees);
    context.save();
    context.translate(x - SQUARE_SIZE / 2, y - SQUARE_SIZE / 2);
    paintPiece(context, piece, scene.position.extras.promoted?.includes(square));
    context.restore();
  }
  for (const arrow of arrows) paintBadge(context, arrow, inkOf(arrow.vote));
  return canvas.encode('png');
}

/** The origin is moved down past any pocket or checks, so that a square is at the same point in every variant. */
function boardToDrawOn(scene: Scene): { canvas: Canvas; context: SKRSContext2D } {
  const canvas = drawBoard(scene);
  const context = canvas.getContext('2d');
  context.translate(0, extrasHeight(scene.position.extras));
  return { canvas, context };
}

function traceArrow(context: SKRSContext2D, { from, to, width }: Shaft, head: number): void {
  const length = distance(from, to);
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
  context.restore();
}
