import { type Color, opposite } from '../chess/color.js';
import { type EdgeLabel, edgeLabels } from '../chess/edge-labels.js';
import { type MaterialLead, materialLeads } from '../chess/material.js';
import { pieceOf } from '../chess/pieces/index.js';
import { castlingTargets } from '../chess/pieces/king.js';
import {
  columnOf,
  isLight,
  quarterTurns,
  rotateSquare,
  rowOf,
  type Square,
  squareAt,
} from '../chess/square.js';
import { SQUARE_SIZE } from './art.js';
import type { Scene } from './scene.js';
import {
  blankTile,
  capturedTile,
  labelTile,
  STRIP_HEIGHT,
  sideTile,
  squareTile,
  type Tile,
} from './tiles.js';

/** Tiles of one height that fill the picture's width. */
export type Band = readonly Tile[];

const MARGIN = 44;
const LABEL_HEIGHT = 40;
// About 12 px when a phone shows the picture 350 px wide.
const LABEL_PIXELS = 28;
const MOST_CAPTURED_SHOWN = 9;

export const WIDTH = 8 * SQUARE_SIZE + 2 * MARGIN;
export const HEIGHT = 8 * SQUARE_SIZE + 2 * (LABEL_HEIGHT + STRIP_HEIGHT);

/** The picture from top to bottom. Indices stand on the top and left, files and ranks on the bottom and right. */
export function layOut(scene: Scene): Band[] {
  const { position, degrees } = scene;
  const { across, down } = edgeLabels(degrees);
  const moved = movedSquares(scene);
  const checked = position.isCheck() ? position.kingSquare(position.turn) : undefined;
  const leads = materialLeads(position.board);
  const toMove = scene.isOver || position.legalMoves().length === 0 ? undefined : position.turn;
  const strip = (color: Color): Band => sideStrip(color, color === toMove, leads[color]);
  const near: Color = quarterTurns(degrees) < 2 ? 'white' : 'black';
  const corner = blankTile(MARGIN, LABEL_HEIGHT);

  const ranks = down.map((label, row): Band => {
    const squares = across.map((_, column) => {
      const square = rotateSquare(squareAt(row, column), -degrees);
      const piece = position.board.at(square);
      return squareTile({
        light: isLight(square),
        moved: moved.includes(square),
        check: square === checked,
        piece,
      });
    });
    return [indexTile(label, MARGIN, SQUARE_SIZE), ...squares, nameTile(label, MARGIN, SQUARE_SIZE)];
  });

  return [
    strip(opposite(near)),
    [corner, ...across.map((label) => indexTile(label, SQUARE_SIZE, LABEL_HEIGHT)), corner],
    ...ranks,
    [corner, ...across.map((label) => nameTile(label, SQUARE_SIZE, LABEL_HEIGHT)), corner],
    strip(near),
  ];
}

export function centreOf(square: Square, degrees: number): { x: number; y: number } {
  const seen = rotateSquare(square, degrees);
  return {
    x: MARGIN + (columnOf(seen) + 0.5) * SQUARE_SIZE,
    y: STRIP_HEIGHT + LABEL_HEIGHT + (rowOf(seen) + 0.5) * SQUARE_SIZE,
  };
}

/** Calls back with each tile and its top left corner. */
export function forEachTile(
  bands: readonly Band[],
  invocation: (tile: Tile, x: number, y: number) => void,
): void {
  let y = 0;
  for (const band of bands) {
    let x = 0;
    for (const tile of band) {
      invocation(tile, x, y);
      x += tile.width;
    }
    y += band[0]?.height ?? 0;
  }
}

function indexTile({ index }: EdgeLabel, width: number, height: number): Tile {
  return labelTile(String(index), 'index', LABEL_PIXELS, width, height);
}

function nameTile({ name }: EdgeLabel, width: number, height: number): Tile {
  return labelTile(name, 'label', LABEL_PIXELS, width, height);
}

function movedSquares({ lastPly }: Scene): Square[] {
  if (!lastPly) return [];
  const { from, to } = lastPly.move;
  if (!lastPly.before.isCastling(lastPly.move)) return [from, to];
  const targets = castlingTargets(from, to);
  return targets.king === from ? [from, targets.rook] : [from, targets.king];
}

function sideStrip(color: Color, toMove: boolean, { surplus, points }: MaterialLead): Band {
  const margin = blankTile(MARGIN, STRIP_HEIGHT);
  const left = [margin, sideTile(color, toMove)];
  const right = [
    ...(points > 0 ? [labelTile(`+${points}`, 'label', LABEL_PIXELS, 80, STRIP_HEIGHT)] : []),
    ...surplus.slice(0, MOST_CAPTURED_SHOWN).map((role) => capturedTile(pieceOf(opposite(color), role))),
    margin,
  ];
  const used = [...left, ...right].reduce((sum, tile) => sum + tile.width, 0);
  return [...left, ...(used < WIDTH ? [blankTile(WIDTH - used, STRIP_HEIGHT)] : []), ...right];
}
