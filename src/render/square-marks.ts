// What the variants draw on a square, from its top left corner. Each is a shape, and so needs no hue to be seen.
// All are in black, white and the red of check, whose blends every palette has.
import type { SKRSContext2D } from '@napi-rs/canvas';
import { pieceOf } from '../chess/pieces/index.js';
import type { Piece } from '../chess/pieces/piece.js';
import { ICON_SIZE, SQUARE_SIZE, sprite } from './art.js';
import { INK } from './theme.js';

/** A square on which a king wins. */
export interface GoalMark {
  readonly kind: 'hill' | 'finish';
  /** The sides on which the goal ends, in quarter turns clockwise from the top. */
  readonly edges: readonly number[];
}

/** A square that the last move's explosion cleared. */
export interface BlastMark {
  readonly isCentre: boolean;
  readonly lost: Piece;
}

const HALF = SQUARE_SIZE / 2;
const SHADE = `${INK.black}33`;
const CHEQUERS = 4;
const BURST_POINTS = 10;

/** A peak or a chequered flag behind the piece, and a line round the whole goal. */
export function paintGoal(context: SKRSContext2D, { kind, edges }: GoalMark): void {
  context.fillStyle = SHADE;
  if (kind === 'hill') {
    tracePolygon(context, [
      [0, SQUARE_SIZE],
      [HALF - 8, 14],
      [HALF + 8, 48],
      [HALF + 18, 36],
      [SQUARE_SIZE, SQUARE_SIZE],
    ]);
    context.fill();
  } else {
    const side = SQUARE_SIZE / CHEQUERS;
    for (let row = 0; row < CHEQUERS; row++)
      for (let column = row % 2; column < CHEQUERS; column += 2)
        context.fillRect(column * side, row * side, side, side);
  }
  context.fillStyle = INK.black;
  turned(context, edges, () => context.fillRect(-HALF, -HALF, SQUARE_SIZE, 5));
}

/** A burst, with what was lost there too small and faint to be taken for a piece in play. */
export function paintBlast(context: SKRSContext2D, { isCentre, lost }: BlastMark): void {
  traceStar(context, BURST_POINTS, HALF - 3, HALF - 17);
  const fillStyle = isCentre ? INK.check : INK.white;
  Object.assign(context, {
    fillStyle,
    strokeStyle: INK.black,
    lineWidth: isCentre ? 4 : 2,
    lineJoin: 'round',
  });
  context.fill();
  context.stroke();
  context.globalAlpha = 0.6;
  context.drawImage(sprite(lost, 'icon'), HALF - ICON_SIZE / 2, HALF - ICON_SIZE / 2 - 1);
}

/** A square for a learner to visit. Its ink is that of the indices, which every palette has. */
export function paintStar(context: SKRSContext2D): void {
  traceStar(context, 5, HALF - 8, HALF / 2 - 3);
  Object.assign(context, { fillStyle: INK.index, strokeStyle: INK.frame, lineWidth: 4, lineJoin: 'round' });
  context.fill();
  context.stroke();
}

/** Filled corners, since one tinted square alone is easily missed. */
export function paintDropped(context: SKRSContext2D): void {
  context.fillStyle = INK.black;
  turned(context, [0, 1, 2, 3], () => {
    tracePolygon(context, [
      [-HALF, -HALF],
      [20 - HALF, -HALF],
      [-HALF, 20 - HALF],
    ]);
    context.fill();
  });
}

/** The pawn that the piece was, and will be again if it is taken. */
export function paintPromoted(context: SKRSContext2D, { color }: Piece): void {
  const [centre, radius, size] = [SQUARE_SIZE - 20, 18, 30];
  context.beginPath();
  context.arc(centre, centre, radius, 0, 2 * Math.PI);
  const fillStyle = color === 'white' ? INK.black : INK.white;
  Object.assign(context, { fillStyle, strokeStyle: INK[color], lineWidth: 2 });
  context.fill();
  context.stroke();
  context.drawImage(
    sprite(pieceOf(color, 'pawn'), 'icon'),
    centre - size / 2,
    centre - size / 2 - 2,
    size,
    size,
  );
}

/** Paints about the square's centre, once for each number of quarter turns. */
function turned(context: SKRSContext2D, turns: readonly number[], paint: () => void): void {
  for (const turn of turns) {
    context.save();
    context.translate(HALF, HALF);
    context.rotate((turn * Math.PI) / 2);
    paint();
    context.restore();
  }
}

function traceStar(context: SKRSContext2D, points: number, outer: number, inner: number): void {
  const corners = Array.from({ length: 2 * points }, (_, index) => {
    const [angle, radius] = [(index * Math.PI) / points, index % 2 === 0 ? outer : inner];
    return [HALF + radius * Math.sin(angle), HALF - radius * Math.cos(angle)] as const;
  });
  tracePolygon(context, corners);
}

function tracePolygon(context: SKRSContext2D, corners: readonly (readonly [number, number])[]): void {
  context.beginPath();
  for (const [x, y] of corners) context.lineTo(x, y);
  context.closePath();
}
