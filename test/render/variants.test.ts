import { createCanvas, loadImage } from '@napi-rs/canvas';
import { GifReader } from 'omggif';
import { expect, test } from 'vitest';
import { randomGame, seeded } from '../../sandbox/random-games.js';
import { History } from '../../src/chess/history.js';
import { parseFen } from '../../src/chess/notation/fen.js';
import { readTypedMove } from '../../src/chess/notation/typed-move.js';
import { squareName } from '../../src/chess/square.js';
import { rulesOf, usualStart, VARIANTS, type Variant } from '../../src/chess/variant.js';
import { type Arrow, boardWithArrows, boardWithShapes, boardWithTally } from '../../src/render/arrows.js';
import { SQUARE_SIZE } from '../../src/render/art.js';
import { boardPng } from '../../src/render/board-png.js';
import { drawBoard } from '../../src/render/draw-board.js';
import { distance, isClearOf, isWithin } from '../../src/render/geometry.js';
import { BOARD, centreOf, HEIGHT, heightOf, layOut, WIDTH } from '../../src/render/layout.js';
import { replayGif } from '../../src/render/replay-gif.js';
import type { Scene } from '../../src/render/scene.js';
import { layOutTally, type Vote } from '../../src/render/tally-layout.js';
import { THEME_NAMES } from '../../src/render/theme.js';
import { widthOf } from '../../src/render/tiles.js';
import { marksKey, variantMarks } from '../../src/render/variant-marks.js';
import { unwrap } from '../../src/support/result.js';
import { english } from '../../src/text/english.js';
import { square } from '../helpers/chess.js';

const FULL_POCKETS = '4k3/1Q~6/8/8/8/8/6n~1/3K4/PPPPPPPPPPPPNNBRQpnbbrq w - - 0 30';
const look = { degrees: 0, theme: 'brown' } as const;
const players = { white: { name: 'W'.repeat(32), rating: '1742?' }, black: { name: 'Boris' } };

function game(variant: Variant, moves = '', fen = rulesOf(variant).startFen): History {
  return moves
    .split(' ')
    .filter(Boolean)
    .reduce(
      (history, text) => history.play(unwrap(readTypedMove(history.position, text))),
      History.from(unwrap(parseFen(fen, rulesOf(variant)))),
    );
}

const sceneOf = ({ position, lastPly }: History, more: Partial<Scene> = {}): Scene => ({
  position,
  lastPly,
  ...look,
  ...more,
});

const keysOf = (scene: Scene) => layOut(english, scene).map((band) => band.map(({ key }) => key).join(' '));

async function pixelsOf(png: Buffer) {
  const image = await loadImage(png);
  const context = createCanvas(image.width, image.height).getContext('2d');
  context.drawImage(image, 0, 0);
  return context.getImageData(0, 0, image.width, image.height).data;
}

function plainPixels(scene: Scene) {
  return drawBoard(english, scene).getContext('2d').getImageData(0, 0, WIDTH, heightOf(scene.position)).data;
}

function worstError(scene: Scene, pixels: ArrayLike<number>) {
  return plainPixels(scene).reduce((worst, value, at) => Math.max(worst, Math.abs(value - pixels[at]!)), 0);
}

const MARKED = {
  pockets: game('crazyhouse', 'N@f6', FULL_POCKETS),
  checks: game('threecheck', 'e4 e5 Bc4 Nc6 Bxf7 Kxf7 Qh5'),
  explosion: game('atomic', 'Nf3 d5 Ne5 a6 Nxf7'),
  hill: game('kingofthehill', 'e4 d5 Ke2 Nf6 Ke3 d4'),
  finish: game('racingkings', 'Kh8', '8/7K/8/8/8/8/k7/8 w - - 0 1'),
};

test.each(Object.entries(MARKED))(
  'a picture with %s is filled by its tiles and matches the plain drawing, in each theme and turn',
  async (_, history) => {
    for (const [index, theme] of THEME_NAMES.entries()) {
      const scene = sceneOf(history, { theme, degrees: 90 * index, ...(index % 2 === 0 && { players }) });
      const bands = layOut(english, scene);
      expect(new Set(bands.map(widthOf))).toEqual(new Set([WIDTH]));
      expect(bands.reduce((sum, band) => sum + band[0]!.height, 0)).toBe(heightOf(scene.position));
      expect(worstError(scene, await pixelsOf(boardPng(english, scene))), theme).toBeLessThan(56);
    }
  },
);

test.each(VARIANTS.slice(2))('a replay of %s ends on the right picture', (variant) => {
  const history = randomGame(3, 70, usualStart(rulesOf(variant)));
  const gif = new GifReader(replayGif(english, history, { ...look, players }));
  const screen = new Uint8Array(gif.width * gif.height * 4);
  for (let ply = 0; ply <= history.length; ply++) gif.decodeAndBlitFrameRGBA(ply, screen);
  expect(gif.height).toBe(heightOf(history.start));
  expect(worstError(sceneOf(history, { players, isOver: true }), screen)).toBeLessThan(56);
});

test.each([0, 90, 180, 270])("at %i degrees each pocket is beside its side's strip", (degrees) => {
  const keys = keysOf(sceneOf(game('crazyhouse', 'Q@a1', FULL_POCKETS), { degrees }));
  const sides = [keys.slice(0, 2), keys.slice(-2).reverse()].map(([strip, pocket]) => [
    /white|black/.exec(strip!)?.[0],
    [...pocket!.matchAll(/pocket (\w) "(\d+)"/g)].map(([, letter, count]) => count! + letter).join(' '),
  ]);
  expect(degrees < 180 ? sides : sides.toReversed()).toEqual([
    ['black', '1p 1n 2b 1r 1q'],
    ['white', '12P 2N 1B 1R'],
  ]);
});

test('an empty pocket keeps its five places', () => {
  expect(keysOf(sceneOf(game('crazyhouse')))[1]!.match(/pocket no/g)).toHaveLength(5);
});

test('checks are shown with the side that gave them', () => {
  const keys = keysOf(sceneOf(MARKED.checks));
  expect(keys[1]).toMatch(/(check to give ){3}"0 of 3"/);
  expect(keys.at(-2)).toMatch(/(check given ){2}check to give "2 of 3"/);
});

test('no lead is shown where material does not tell who is ahead', () => {
  const hasLead = (history: History) => /\+\d+\/| x[a-zA-Z] /.test(keysOf(sceneOf(history)).join(' '));
  const games = [game('standard', 'e4 d5 exd5'), game('antichess', 'e4 d5 exd5'), game('horde')];
  expect(games.map(hasLead)).toEqual([true, false, false]);
});

test.each([
  ['a drop and promoted pieces', MARKED.pockets, 0, { b7: '~', g2: '~', f6: '@' }],
  ['an explosion', MARKED.explosion, 0, { f7: '/**p', e8: '/*k', f8: '/*b', g8: '/*n' }],
  ['an explosion en passant', game('atomic', 'e4 a6 e5 d5 exd6'), 0, { d6: '/**P' }],
  ['the hill', MARKED.hill, 0, { d5: '/hill03', e5: '/hill01', d4: '/hill23', e4: '/hill12' }],
  ['the hill, turned', MARKED.hill, 90, { d5: '/hill01', e5: '/hill12', d4: '/hill03', e4: '/hill23' }],
  ['nothing in standard chess', game('standard', 'e4 d5 exd5'), 0, {}],
])('the marks show %s', (_, history, degrees, expected) => {
  const marks = [...variantMarks(sceneOf(history, { degrees }))];
  expect(Object.fromEntries(marks.map(([at, mark]) => [squareName(at), marksKey(mark)]))).toEqual(expected);
});

test('the finish is the eighth rank, wherever that is seen', () => {
  const finishes = (degrees: number) =>
    keysOf(sceneOf(MARKED.finish, { degrees }))
      .slice(2, 10)
      .map((rank) => rank.split('/finish').length - 1)
      .join('');
  expect([0, 90, 180].map(finishes)).toEqual(['80000000', '11111111', '00000008']);
});

const dropping = sceneOf(game('crazyhouse', '', FULL_POCKETS));
const plyOf = (text: string) => game('crazyhouse', text, FULL_POCKETS).lastPly!;
const arrow = (text: string, kind: Arrow['kind']): Arrow => ({ move: plyOf(text).move, kind });
const votesFor = (...moves: string[]): Vote[] =>
  moves.map((move, index) => ({ ply: plyOf(move), votes: 5 - index, isPlayed: index === 0 }));

test.each([
  ['a drop', () => boardWithArrows(english, dropping, [arrow('N@c3', 'better')])],
  [
    "a study's circle",
    () => boardWithShapes(english, dropping, [{ from: square('c3'), to: square('c3'), color: 'red' }]),
  ],
])('%s is drawn on its square, though a pocket has moved the board down', async (_, draw) => {
  const [plain, drawn] = [plainPixels(dropping), await pixelsOf(await draw())];
  const { x, y } = centreOf(square('c3'), 0);
  const centre = { x, y: y + (heightOf(dropping.position) - HEIGHT) / 2 };
  const distances: number[] = [];
  for (let at = 0; at < plain.length; at += 4)
    if (plain[at + 1] !== drawn[at + 1])
      distances.push(distance(centre, { x: (at / 4) % WIDTH, y: Math.floor(at / 4 / WIDTH) }));
  expect(distances.length).toBeGreaterThan(1000);
  expect(Math.max(...distances)).toBeLessThan(SQUARE_SIZE / 2 + 2);
});

test('a drop shows its piece, also where two land on one square', async () => {
  const pictures = await Promise.all([
    ...['N@c3', 'B@c3'].map((move) => boardWithArrows(english, dropping, [arrow(move, 'better')])),
    ...['R@c3', 'Q@c3'].flatMap((move) => [
      boardWithArrows(english, dropping, [arrow(move, 'played'), arrow('N@c3', 'better')]),
      boardWithArrows(english, dropping, [arrow('N@c3', 'played'), arrow(move, 'better')]),
      boardWithTally(english, dropping, votesFor('N@c3', move)),
    ]),
  ]);
  expect(new Set(pictures.map((png) => png.toString('base64'))).size).toBe(8);
});

test('a drop does not push an arrow out of its lane', () => {
  const [king] = layOutTally(dropping, votesFor('Kd2', 'N@d3', 'B@d2'));
  expect(king!.from).toEqual(centreOf(square('d1'), 0));
});

test('five pieces voted onto one square get badges that are apart, on the board, and tied to it', () => {
  const pick = seeded(1);
  for (const name of ['a2', 'h7', 'd4', 'a7', 'h2']) {
    const votes = votesFor(...['P', 'N', 'B', 'R', 'Q'].map((letter) => `${letter}@${name}`));
    const degrees = 90 * pick(4);
    const arrows = layOutTally(
      { ...dropping, degrees },
      votes.map((vote) => ({ ...vote, votes: 1 + pick(2000) })),
    );
    const badges = arrows.map(({ badge }) => badge);
    expect(badges.filter((one, at) => !isWithin(one, BOARD) || !isClearOf(one, badges.slice(0, at)))).toEqual(
      [],
    );
    for (const { anchor } of arrows)
      expect(distance(anchor, centreOf(square(name), degrees))).toBeLessThan(SQUARE_SIZE / 2);
  }
});
