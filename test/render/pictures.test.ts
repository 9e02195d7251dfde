import { inflateSync } from 'node:zlib';
import { createCanvas, loadImage } from '@napi-rs/canvas';
import { GifReader } from 'omggif';
import { expect, test } from 'vitest';
import { unfinishedGame } from '../../sandbox/random-games.js';
import { boardPng } from '../../src/render/board-png.js';
import { drawBoard } from '../../src/render/draw-board.js';
import { HEIGHT, layOut, WIDTH } from '../../src/render/layout.js';
import { REPLAY_PLY_LIMIT, replayGif } from '../../src/render/replay-gif.js';
import type { Scene } from '../../src/render/scene.js';
import { THEME_NAMES } from '../../src/render/theme.js';
import { at, played } from '../helpers/chess.js';

const history = played('e4 e5 Nf3 Nc6 Bc4 Nf6 Ng5 d5 exd5 Nxd5 Nxf7 Kxf7 Qf3+');
const look = { degrees: 0, theme: 'brown' } as const;

async function decoded(png: Buffer) {
  const context = createCanvas(WIDTH, HEIGHT).getContext('2d');
  context.drawImage(await loadImage(png), 0, 0);
  return context.getImageData(0, 0, WIDTH, HEIGHT).data;
}

function errorBeside(scene: Scene, pixels: ArrayLike<number>) {
  const plain = drawBoard(scene).getContext('2d').getImageData(0, 0, WIDTH, HEIGHT).data;
  let [sum, worst] = [0, 0];
  for (let index = 0; index < plain.length; index++) {
    const error = Math.abs(plain[index]! - pixels[index]!);
    sum += error;
    if (error > worst) worst = error;
  }
  return { mean: sum / (WIDTH * HEIGHT * 3), worst };
}

test.each(THEME_NAMES.map((theme, index) => [theme, index * 90] as const))(
  'the %s picture at %i degrees matches the plain canvas drawing',
  async (theme, degrees) => {
    const scene = { position: history.position, lastPly: history.lastPly, theme, degrees };
    const { mean, worst } = errorBeside(scene, await decoded(boardPng(scene)));
    expect(mean).toBeLessThan(0.6);
    expect(worst).toBeLessThan(56);
  },
);

test('the joined slices are one valid zlib stream, checksum and all', () => {
  const png = boardPng({ position: history.position, ...look });
  const data = [];
  for (let offset = 8; offset < png.length; offset += 12 + png.readUInt32BE(offset)) {
    if (png.toString('latin1', offset + 4, offset + 8) === 'IDAT')
      data.push(png.subarray(offset + 8, offset + 8 + png.readUInt32BE(offset)));
  }
  expect(inflateSync(Buffer.concat(data))).toHaveLength((WIDTH + 1) * HEIGHT);
});

test('the picture is wide enough, not square, and filled by its tiles even with wild material', () => {
  expect([WIDTH >= 720, WIDTH === HEIGHT]).toEqual([true, false]);
  const bands = layOut({ position: at('6bk/6pp/8/8/8/QQQQQQQQ/QQQQQQQQ/KQQQQQQQ w'), ...look });
  expect(new Set(bands.map((band) => band.reduce((sum, tile) => sum + tile.width, 0)))).toEqual(
    new Set([WIDTH]),
  );
});

test('a replay has a frame a ply, each the right picture, and holds the last', () => {
  const gif = new GifReader(replayGif(history, look));
  expect(gif.numFrames()).toBe(history.length + 1);
  const screen = new Uint8Array(WIDTH * HEIGHT * 4);
  for (let ply = 0; ply <= history.length; ply++) {
    gif.decodeAndBlitFrameRGBA(ply, screen);
    const { position, lastPly } = history.upTo(ply);
    expect(errorBeside({ position, lastPly, isOver: true, ...look }, screen).worst).toBeLessThan(56);
  }
  expect(gif.frameInfo(history.length).delay).toBeGreaterThan(3 * gif.frameInfo(1).delay);
});

test("a 600-ply replay fits Discord's upload limit, and so would the longest allowed", () => {
  const { length } = replayGif(unfinishedGame(1, 600), look);
  expect((length * REPLAY_PLY_LIMIT) / 600).toBeLessThan(10 * 2 ** 20);
});
