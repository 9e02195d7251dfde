import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { type Canvas, createCanvas, type Image, loadImage } from '@napi-rs/canvas';
import { COLORS } from '../chess/color.js';
import { pieceOf } from '../chess/pieces/index.js';
import type { Piece } from '../chess/pieces/piece.js';
import { ROLES, type Role } from '../chess/role.js';
import { fontOf } from './loaded-fonts.js';
import { INK } from './theme.js';
import { LATIN } from './typefaces.js';

export const SQUARE_SIZE = 88;
export const POCKET_SIZE = 56;
export const ICON_SIZE = 40;

const { resolve } = createRequire(import.meta.url);

/** For Rookery's own words. A server may have no fonts at all. */
export function font(pixels: number): string {
  return fontOf([LATIN], pixels);
}

const sheet = readFileSync(resolve('cm-chessboard/assets/pieces/standard.svg'), 'utf8');
const shapes = sheet.slice(sheet.indexOf('>', sheet.indexOf('<svg')) + 1, sheet.lastIndexOf('</svg>'));

/** Each size is drawn from the vectors, since a scaled bitmap blurs. */
async function loadSprites(size: number): Promise<Map<Piece, Image>> {
  const sprites = new Map<Piece, Image>();
  for (const piece of COLORS.flatMap((color) => ROLES.map((role) => pieceOf(color, role)))) {
    const id = piece.color.charAt(0) + piece.letter.toLowerCase();
    const svg = `<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="${size}" height="${size}" viewBox="0 0 40 40"><defs>${shapes}</defs><use xlink:href="#${id}"/></svg>`;
    sprites.set(piece, await loadImage(Buffer.from(svg)));
  }
  return sprites;
}

const SPRITES = {
  square: await loadSprites(SQUARE_SIZE),
  pocket: await loadSprites(POCKET_SIZE),
  icon: await loadSprites(ICON_SIZE),
};

export function sprite(piece: Piece, size: keyof typeof SPRITES): Image {
  return SPRITES[size].get(piece)!;
}

const silhouettes = new Map<Role, Canvas>();

/** A piece's shape in the muted ink, the size of one in a pocket. */
export function silhouette(role: Role): Canvas {
  const known = silhouettes.get(role);
  if (known) return known;
  const canvas = createCanvas(POCKET_SIZE, POCKET_SIZE);
  const context = canvas.getContext('2d');
  context.drawImage(sprite(pieceOf('black', role), 'pocket'), 0, 0);
  Object.assign(context, { globalCompositeOperation: 'source-in', fillStyle: INK.muted });
  context.fillRect(0, 0, POCKET_SIZE, POCKET_SIZE);
  silhouettes.set(role, canvas);
  return canvas;
}
