import type { Canvas, SKRSContext2D } from '@napi-rs/canvas';
import { opposite } from '../chess/color.js';
import type { Move } from '../chess/move.js';
import { pieceOf } from '../chess/pieces/index.js';
import type { Shape } from '../chess/tree/move-tree.js';
import type { Reader } from '../text/reader.js';
import { SQUARE_SIZE } from './art.js';
import { drawBoard } from './draw-board.js';
import { DROP_RADIUS, dropToken, paintDropToken } from './drop-token.js';
import { extrasHeight } from './extras-band.js';
import { distance, towards } from './geometry.js';
import { centreOf, endsOf } from './layout.js';
import type { Scene } from './scene.js';
import { paintBadge } from './tally-badge.js';
import { isRing, layOutTally, type Shaft, type Vote } from './tally-layout.js';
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
export function boardWithArrows(reader: Reader, scene: Scene, arrows: readonly Arrow[]): Promise<Buffer> {
  const { canvas, context } = boardToDrawOn(reader, scene);
  const { position, degrees } = scene;
  const drops = arrows.filter(({ move }) => move.drop);
  for (const arrow of drops) {
    const { to, drop } = arrow.move;
    const fellows = drops.filter(({ move }) => move.to === to);
    // A reply may drop on the square that the move played has left.
    const sharers = fellows.length + Number(position.board.at(to) !== undefined);
    const token = dropToken(centreOf(to, degrees), fellows.indexOf(arrow), sharers);
    const side = arrow.kind === 'reply' ? opposite(position.turn) : position.turn;
    paintDropToken(context, token, pieceOf(side, drop!), STYLES[arrow.kind]);
  }
  const others = arrows.filter(({ move }) => !move.drop);
  for (const { move, kind } of others.toSorted((a, b) => STYLES[b.kind].width - STYLES[a.kind].width)) {
    const { color, width } = STYLES[kind];
    const { from, to } = endsOf({ before: position, move }, degrees);
    // An arrow stops short of a dropped piece, which its head would hide.
    const isOntoDrop = drops.some((drop) => drop.move.to === move.to);
    traceArrow(context, { from, to: isOntoDrop ? towards(to, from, 22) : to, width }, 20 + width);
    context.fillStyle = color;
    context.fill();
  }
  return canvas.encode('png');
}

/** A PNG of the board with a study's arrows and circles. */
export function boardWithShapes(reader: Reader, scene: Scene, shapes: readonly Shape[]): Promise<Buffer> {
  const { canvas, context } = boardToDrawOn(reader, scene);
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
export function boardWithTally(reader: Reader, scene: Scene, votes: readonly Vote[]): Promise<Buffer> {
  const { canvas, context } = boardToDrawOn(reader, scene);
  const arrows = layOutTally(scene, votes).toSorted(
    (a, b) => Number(a.vote.isPlayed) - Number(b.vote.isPlayed),
  );
  const inkOf = ({ isPlayed }: Vote): string => TALLY_INKS[isPlayed ? 'played' : 'passed'];
  context.lineJoin = 'round';
  for (const arrow of arrows) {
    const { vote } = arrow;
    if (isRing(arrow)) traceRing(context, arrow);
    else traceArrow(context, arrow, 18 + arrow.width * 0.6);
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
function boardToDrawOn(reader: Reader, scene: Scene): { canvas: Canvas; context: SKRSContext2D } {
  const canvas = drawBoard(reader, scene);
  const context = canvas.getContext('2d');
  context.translate(0, extrasHeight(scene.position.extras));
  return { canvas, context };
}

function traceRing(context: SKRSContext2D, { to: { x, y }, width }: Shaft): void {
  const inner = DROP_RADIUS - 4 - width / 2;
  context.beginPath();
  context.arc(x, y, DROP_RADIUS, 0, 2 * Math.PI);
  context.moveTo(x + inner, y);
  context.arc(x, y, inner, 2 * Math.PI, 0, true);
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
