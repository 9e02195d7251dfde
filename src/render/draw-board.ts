import { type Canvas, createCanvas } from '@napi-rs/canvas';
import type { Reader } from '../text/reader.js';
import { forEachTile, heightOf, layOut, WIDTH } from './layout.js';
import type { Scene } from './scene.js';
import { INK, THEMES } from './theme.js';

/** The whole picture on one canvas, in full colour. */
export function drawBoard(reader: Reader, scene: Scene): Canvas {
  const canvas = createCanvas(WIDTH, heightOf(scene.position));
  const context = canvas.getContext('2d');
  context.fillStyle = INK.frame;
  context.fillRect(0, 0, WIDTH, canvas.height);
  forEachTile(layOut(reader, scene), (tile, x, y) => {
    context.save();
    context.translate(x, y);
    tile.paint(context, THEMES[scene.theme]);
    context.restore();
  });
  return canvas;
}
