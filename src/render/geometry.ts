export interface Point {
  readonly x: number;
  readonly y: number;
}

/** A rectangle, by its centre. */
export interface Box extends Point {
  readonly width: number;
  readonly height: number;
}

export function distance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

export function towards(from: Point, to: Point, pixels: number): Point {
  const share = pixels / (distance(from, to) || 1);
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

/** The area that two boxes share. */
export function overlap(a: Box, b: Box): number {
  return shared(a.x - b.x, a.width, b.width) * shared(a.y - b.y, a.height, b.height);
}

function shared(apart: number, first: number, second: number): number {
  return Math.max(0, Math.min(first, second, (first + second) / 2 - Math.abs(apart)));
}

export function isClearOf(box: Box, others: readonly Box[]): boolean {
  return others.every((other) => overlap(box, other) === 0);
}

export function isWithin(box: Box, bounds: Box): boolean {
  return (
    2 * Math.abs(box.x - bounds.x) + box.width <= bounds.width &&
    2 * Math.abs(box.y - bounds.y) + box.height <= bounds.height
  );
}
