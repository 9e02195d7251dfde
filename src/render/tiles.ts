import type { SKRSContext2D } from '@napi-rs/canvas';
import type { Piece } from '../chess/pieces/piece.js';
import { font, ICON_SIZE, SQUARE_SIZE, sprite } from './art.js';
import { paintReach } from './reach-marks.js';
import type { ReachMark } from './scene.js';
import { paintBlast, paintDropped, paintGoal, paintPromoted, paintStar } from './square-marks.js';
import { INK, type TextInk, type Theme } from './theme.js';
import { marksKey, type VariantMarks } from './variant-marks.js';

/** A rectangle of the picture. Within one theme, tiles with the same key look the same. */
export interface Tile {
  readonly key: string;
  readonly width: number;
  readonly height: number;
  /** It shows a name, so few pictures share it and there is no end to its kind. */
  readonly isPersonal?: boolean;
  /** It holds nothing but shades between the frame and this ink. */
  readonly ink?: TextInk;
  /** Paints from the origin, over the frame's colour. */
  paint(context: SKRSContext2D, theme: Theme): void;
}

export const STRIP_HEIGHT = 48;
export const STRIP_PIXELS = 28;
/** On either side of the board. */
export const MARGIN = 44;

export function widthOf(tiles: readonly Tile[]): number {
  return tiles.reduce((sum, tile) => sum + tile.width, 0);
}

export interface SquareLook {
  readonly light: boolean;
  readonly moved: boolean;
  readonly check: boolean;
  readonly piece: Piece | undefined;
  readonly marks: VariantMarks | undefined;
  readonly reach?: ReachMark | undefined;
}

export function squareTile({ light, moved, check, piece, marks, reach }: SquareLook): Tile {
  return {
    key: `${light ? 'l' : 'd'}${moved ? 'm' : ''}${check ? 'c' : ''}:${piece?.letter ?? ''}${marks ? marksKey(marks) : ''}${reach ? `>${reach}` : ''}`,
    width: SQUARE_SIZE,
    height: SQUARE_SIZE,
    paint(context, theme) {
      const [plain, marked] = light ? [theme.light, theme.lightMoved] : [theme.dark, theme.darkMoved];
      context.fillStyle = moved || reach === 'chosen' ? marked : plain;
      context.fillRect(0, 0, SQUARE_SIZE, SQUARE_SIZE);
      if (marks?.goal) paintGoal(context, marks.goal);
      if (check) paintCheck(context, theme);
      if (moved && theme.outlines) {
        context.strokeStyle = INK.black;
        context.lineWidth = 4;
        context.strokeRect(2, 2, SQUARE_SIZE - 4, SQUARE_SIZE - 4);
      }
      if (marks?.blast) paintBlast(context, marks.blast);
      if (marks?.isDropped) paintDropped(context);
      if (marks?.hasStar) paintStar(context);
      // A dot goes on top, since in Chess960 a king may castle onto its own rook.
      // It would hide a star, which is ringed like anything else that can be taken.
      const mark = reach === 'move' && marks?.hasStar ? 'capture' : reach;
      if (mark && mark !== 'move') paintReach(context, mark);
      if (piece) paintPiece(context, piece, marks?.isPromoted);
      if (mark === 'move') paintReach(context, mark);
    },
  };
}

export function paintPiece(context: SKRSContext2D, piece: Piece, isPromoted = false): void {
  context.drawImage(sprite(piece, 'square'), 0, 0);
  if (isPromoted) paintPromoted(context, piece);
}

function paintCheck(context: SKRSContext2D, theme: Theme): void {
  const centre = SQUARE_SIZE / 2;
  const glow = context.createRadialGradient(centre, centre, 0, centre, centre, centre * 1.3);
  glow.addColorStop(0.4, INK.check);
  glow.addColorStop(1, `${INK.check}00`);
  context.fillStyle = glow;
  context.fillRect(0, 0, SQUARE_SIZE, SQUARE_SIZE);
  if (!theme.outlines) return;
  context.strokeStyle = INK.black;
  context.lineWidth = 4;
  context.beginPath();
  context.arc(centre, centre, centre - 2, 0, 2 * Math.PI);
  context.stroke();
}

export function blankTile(width: number, height: number): Tile {
  return { key: `_${width}x${height}`, width, height, paint() {} };
}

export function labelTile(
  text: string,
  ink: 'label' | 'faintIndex',
  pixels: number,
  width: number,
  height: number,
): Tile {
  return {
    key: `${text}/${ink}/${pixels}/${width}x${height}`,
    width,
    height,
    ink: ink === 'faintIndex' ? 'index' : ink,
    paint(context) {
      context.font = font(pixels);
      context.fillStyle = INK[ink];
      context.textAlign = 'center';
      context.fillText(text, width / 2, baseline(height, pixels));
    },
  };
}

/** A captured piece, on a light ground where black ones show too. */
export function capturedTile(piece: Piece): Tile {
  const top = (STRIP_HEIGHT - ICON_SIZE) / 2;
  return {
    key: `x${piece.letter}`,
    width: ICON_SIZE,
    height: STRIP_HEIGHT,
    paint(context, theme) {
      context.fillStyle = theme.light;
      context.fillRect(0, top, ICON_SIZE, ICON_SIZE);
      context.drawImage(sprite(piece, 'icon'), 0, top);
    },
  };
}

/** The baseline that centres digits and capitals. */
export function baseline(height: number, pixels: number): number {
  return Math.round(height / 2 + pixels * 0.36);
}
