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
import { TileSheet } from '../../src/render/tile-sheet.js';
import { widthOf } from '../../src/render/tiles.js';
import { english } from '../../src/text/english.js';
import { at, played } from '../helpers/chess.js';

const history = played('e4 e5 Nf3 Nc6 Bc4 Nf6 Ng5 d5 exd5 Nxd5 Nxf7 Kxf7 Qf3+');
const look = { degrees: 0, theme: 'brown' } as const;
const players = { white: { name: 'Ada', rating: '1742' }, black: { name: '王小明', rating: '1500?' } };

async function decoded(png: Buffer) {
  const context = createCanvas(WIDTH, HEIGHT).getContext('2d');
  context.drawImage(await loadImage(png), 0, 0);
  return context.getImageData(0, 0, WIDTH, HEIGHT).data;
}

function errorBeside(scene: Scene, pixels: ArrayLike<number>) {
  const plain = drawBoard(english, scene).getContext('2d').getImageData(0, 0, WIDTH, HEIGHT).data;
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
    const scene = { position: history.position, lastPly: history.lastPly, theme, degrees, players };
    const { mean, worst } = errorBeside(scene, await decoded(boardPng(english, scene)));
    expect(mean).toBeLessThan(0.6);
    expect(worst).toBeLessThan(56);
  },
);

test('the joined slices are one valid zlib stream, checksum and all', () => {
  const png = boardPng(english, { position: history.position, ...look });
  const data = [];
  for (let offset = 8; offset < png.length; offset += 12 + png.readUInt32BE(offset)) {
    if (png.toString('latin1', offset + 4, offset + 8) === 'IDAT')
      data.push(png.subarray(offset + 8, offset + 8 + png.readUInt32BE(offset)));
  }
  expect(inflateSync(Buffer.concat(data))).toHaveLength((WIDTH + 1) * HEIGHT);
});

test.each([{}, { result: '1-0' }, { players }, { players, result: '1/2-1/2', hidesIndices: true }] as const)(
  'the picture is wide enough, not square, and filled by its tiles even with wild material: %j',
  (extras) => {
    expect([WIDTH >= 720, WIDTH === HEIGHT]).toEqual([true, false]);
    const bands = layOut(english, {
      position: at('6bk/6pp/8/8/8/QQQQQQQQ/QQQQQQQQ/KQQQQQQQ w'),
      ...look,
      ...extras,
    });
    expect(new Set(bands.map(widthOf))).toEqual(new Set([WIDTH]));
  },
);

test('ranks and files are on the left and bottom, and indices on the right and top unless hidden', () => {
  const edges = (hidesIndices: boolean) => {
    const bands = layOut(english, { position: history.position, ...look, hidesIndices });
    const tiles = [bands[7]![0], bands[10]![6], bands[7]![9], bands[1]![6]];
    return tiles.map((tile) => /^(\w)\//.exec(tile!.key)?.[1]);
  };
  expect(edges(false)).toEqual(['3', 'f', '5', '5']);
  expect(edges(true)).toEqual(['3', 'f', undefined, undefined]);
});

test.each([
  ['*', '[to move]', undefined],
  ['1-0', '[lost 1–0]', '[won 1–0]'],
  ['0-1', '[won 0–1]', '[lost 0–1]'],
  ['1/2-1/2', '[draw ½]', '[draw ½]'],
] as const)('with the result %s, Black has the sign %s and White %s', (result, black, white) => {
  const bands = layOut(english, { position: history.position, ...look, players, result });
  const signs = [bands[0]!, bands.at(-1)!].map((band) => band.find((tile) => /^\[\w/.test(tile.key))?.key);
  expect(signs).toEqual([black, white]);
});

test('a crowd of names does not push the squares out of their cache', () => {
  const sheet = TileSheet.of('brown');
  const bandsFor = (name: string) =>
    layOut(english, { position: history.position, ...look, players: { ...players, black: { name } } });
  const [square, name] = [bandsFor('first')[2]![1]!, bandsFor('first')[0]![1]!];
  const [squareBefore, nameBefore] = [sheet.pixels(square), sheet.pixels(name)];
  for (let member = 0; member < 450; member++) sheet.pixels(bandsFor(`member ${member}`)[0]![1]!);
  expect([sheet.pixels(square) === squareBefore, sheet.pixels(name) === nameBefore]).toEqual([true, false]);
  expect(sheet.pixels(name).filtered).toEqual(nameBefore.filtered);
});

test('a replay has a frame a ply, each the right picture, and holds the last, which has the result', () => {
  const gif = new GifReader(replayGif(english, history, { ...look, players, result: '1-0' }));
  expect(gif.numFrames()).toBe(history.length + 1);
  const screen = new Uint8Array(WIDTH * HEIGHT * 4);
  for (let ply = 0; ply <= history.length; ply++) {
    gif.decodeAndBlitFrameRGBA(ply, screen);
    const { position, lastPly } = history.upTo(ply);
    const result = ply === history.length ? '1-0' : undefined;
    expect(
      errorBeside({ position, lastPly, isOver: true, ...look, players, result }, screen).worst,
    ).toBeLessThan(56);
  }
  expect(gif.frameInfo(history.length).delay).toBeGreaterThan(3 * gif.frameInfo(1).delay);
});

test("a 600-ply replay fits Discord's upload limit, and so would the longest allowed", () => {
  const { length } = replayGif(english, unfinishedGame(1, 600), look);
  expect((length * REPLAY_PLY_LIMIT) / 600).toBeLessThan(10 * 2 ** 20);
});
