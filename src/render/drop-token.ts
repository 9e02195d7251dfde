import type { SKRSContext2D } from '@napi-rs/canvas';
import type { Piece } from '../chess/pieces/piece.js';
import { SQUARE_SIZE, sprite } from './art.js';
import type { Point } from './geometry.js';
import { INK } from './theme.js';

/** A drop has no way to travel, so in place of an arrow it is a disc with the piece, on the square. */
export interface DropToken extends Point {
  readonly radius: number;
}

export const DROP_RADIUS = SQUARE_SIZE / 2 - 1;
const SHARED_RADIUS = 31;
const SHARED_OFFSET = 28;

/** Those that share a square, with each other or with a piece, are smaller and stand round its centre. */
export function dropToken(centre: Point, place: number, sharers: number): DropToken {
  if (sharers === 1) return { ...centre, radius: DROP_RADIUS };
  const angle = 2 * Math.PI * (place / sharers - 1 / 8);
  return {
    x: centre.x + SHARED_OFFSET * Math.cos(angle),
    y: centre.y + SHARED_OFFSET * Math.sin(angle),
    radius: SHARED_RADIUS,
  };
}

/** The rim is in the colour of the arrow that it stands for, and as much wider or thinner. */
export function paintDropToken(
  context: SKRSContext2D,
  { x, y, radius }: DropToken,
  piece: Piece,
  arrow: { readonly color: string; readonly width: number },
): void {
  const lineWidth = (arrow.width * radius) / SQUARE_SIZE;
  context.beginPath();
  context.arc(x, y, radius, 0, 2 * Math.PI);
  context.fillStyle = INK.white;
  context.fill();
  context.beginPath();
  context.arc(x, y, radius - lineWidth / 2, 0, 2 * Math.PI);
  Object.assign(context, { strokeStyle: arrow.color, lineWidth });
  context.stroke();
  const image = sprite(piece, radius === DROP_RADIUS ? 'pocket' : 'icon');
  context.drawImage(image, Math.round(x - image.width / 2), Math.round(y - image.height / 2) - 1);
}
