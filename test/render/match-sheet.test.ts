import { createCanvas, loadImage } from '@napi-rs/canvas';
import { expect, test } from 'vitest';
import type { Color } from '../../src/chess/color.js';
import type { Variant } from '../../src/chess/variant.js';
import { drawMatchSheet, type SheetBoard } from '../../src/render/match-sheet.js';
import { THEMES } from '../../src/render/theme.js';
import { english } from '../../src/text/english.js';

const LONE_ROOK = '8/8/8/8/8/8/8/r7 w - - 0 1';
const SQUARE_COLORS: string[] = [THEMES.brown.light, THEMES.brown.dark];

function board(changes: Partial<SheetBoard> = {}, color: Color = 'white', name = 'Ada'): SheetBoard {
  return {
    label: '1',
    players: [
      { name, handle: 'ada', color, mark: '1', tone: 'good' },
      {
        name: 'Boris',
        handle: 'boris',
        color: color === 'white' ? 'black' : 'white',
        mark: '0',
        tone: 'bad',
      },
    ],
    fen: LONE_ROOK,
    variant: 'standard',
    ...changes,
  };
}

function sheet(...boards: SheetBoard[]): Promise<Buffer> {
  const side = { name: 'Knights', handle: 'knights', score: '1', isWinner: false };
  return drawMatchSheet(english, { title: 'Match', sides: [side, side], boards, footer: [] });
}

/** Its size, and the box around all that has a square's colour. */
async function looked(png: Buffer) {
  const image = await loadImage(png);
  const { width, height } = image;
  const context = createCanvas(width, height).getContext('2d');
  context.drawImage(image, 0, 0);
  const pixels = Buffer.from(context.getImageData(0, 0, width, height).data);
  const wanted = SQUARE_COLORS.map((color) => Number.parseInt(color.slice(1), 16));
  const isSquare = (x: number, y: number): boolean =>
    wanted.includes(pixels.readUIntBE(4 * (y * width + x), 3));
  const rows = Array.from({ length: height }, (_, y) => y).filter((y) => isSquare(width / 2 - 40, y));
  return { width, height, isSquare, top: rows[0], side: rows.length };
}

test.each([
  ['white', [0, 7]],
  ['black', [7, 0]],
] as const)('a diagram is seen from the first side, here %s', async (color, expected) => {
  const { width, top, side, isSquare } = await looked(await sheet(board({}, color)));
  const eight = [0, 1, 2, 3, 4, 5, 6, 7];
  const centre = (index: number): number => ((index + 0.5) * side) / 8;
  const occupied = eight.flatMap((row) =>
    eight.flatMap((column) =>
      isSquare((width - side) / 2 + centre(column), top + centre(row)) ? [] : [column, row],
    ),
  );
  expect(occupied).toEqual(expected);
});

test.each<[Variant, string]>([
  ['atomic', 'rnb4r/pppp2pp/8/8/8/8/PPPPPPPP/RNBQKB1R b KQ - 0 3'],
  ['crazyhouse', 'rnbqkbnr/ppp1pppp/8/8/8/8/PPPP1PPP/RNBQ~KBNR[Pp] w KQkq - 0 3'],
])('a final position of %s has its diagram', async (variant, fen) => {
  expect((await looked(await sheet(board({ variant, fen })))).side).toBeGreaterThan(200);
});

test('twelve boards have diagrams, and more have rows at the same width', async () => {
  const of = async (count: number) => looked(await sheet(...Array.from({ length: count }, () => board())));
  const [twelve, hundred] = [await of(12), await of(100)];
  expect(twelve.side).toBeGreaterThan(4 * 200);
  expect(hundred).toMatchObject({ side: 0, width: twelve.width });
  expect(hundred.height).toBeLessThan(5000);
});

test('a name that cannot be drawn gives way to its handle, and one that can does not', async () => {
  const named = (name: string): Promise<Buffer> => sheet(board({ fen: undefined }, 'white', name));
  const handle = await named('ada');
  expect((await named('𓀀𓀁')).equals(handle)).toBe(true);
  expect((await named('王小明')).equals(handle)).toBe(false);
});
