import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { type Canvas, createCanvas, type Image, loadImage } from '@napi-rs/canvas';
import type { ReadonlyBoard } from '../src/chess/board.js';
import { columnOf, isLight, rowOf, SQUARES } from '../src/chess/square.js';

export const PLAIN_SIZE = 720;
const SIDE = PLAIN_SIZE / 8;

const sheet = readFileSync(
  createRequire(import.meta.url).resolve('cm-chessboard/assets/pieces/standard.svg'),
  'utf8',
);
const sprites = new Map<string, Image>();
for (const letter of 'KQRBNPkqrbnp') {
  const id = (letter < 'a' ? 'w' : 'b') + letter.toLowerCase();
  const svg = sheet
    .replace(
      /<svg[^>]*>/,
      `<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="${SIDE}" height="${SIDE}" viewBox="0 0 40 40"><defs>`,
    )
    .replace('</svg>', `</defs><use xlink:href="#${id}"/></svg>`);
  sprites.set(letter, await loadImage(Buffer.from(svg.slice(svg.indexOf('<svg')))));
}

/** The baseline: 64 squares and their pieces on a 720 px canvas, with no labels or marks. */
export function plainBoard(board: ReadonlyBoard): Canvas {
  const canvas = createCanvas(PLAIN_SIZE, PLAIN_SIZE);
  const context = canvas.getContext('2d');
  for (const square of SQUARES) {
    const [x, y] = [columnOf(square) * SIDE, rowOf(square) * SIDE];
    context.fillStyle = isLight(square) ? '#f0d9b5' : '#b58863';
    context.fillRect(x, y, SIDE, SIDE);
    const sprite = sprites.get(board.at(square)?.letter ?? '');
    if (sprite) context.drawImage(sprite, x, y);
  }
  return canvas;
}
