import { drawBoard } from './draw-board.js';
import type { Scene } from './scene.js';

export function boardPng(scene: Scene): Buffer {
  return drawBoard(scene).encodeSync('png');
}
