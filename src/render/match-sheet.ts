import { createCanvas, type SKRSContext2D } from '@napi-rs/canvas';
import type { Color } from '../chess/color.js';
import { boardInFen } from '../chess/notation/fen.js';
import { rulesOf, type Variant } from '../chess/variant.js';
import { inBackground } from '../support/background-step.js';
import type { Reader } from '../text/reader.js';
import type { Point } from './geometry.js';
import { DIAGRAM_SIZES, type DiagramSize, paintDiagram } from './small-diagram.js';
import {
  drawableName,
  footerHeight,
  MARGIN,
  type Named,
  paintFooter,
  paintTone,
  type Write,
  writerOn,
} from './table-ink.js';
import { INK } from './theme.js';

export interface SheetSide extends Named {
  readonly score: string;
  readonly isWinner: boolean;
}

export interface SheetPlayer extends Named {
  readonly color: Color;
  readonly mark: string;
  readonly tone: 'good' | 'even' | 'bad' | 'plain';
}

export interface SheetBoard {
  /** Among many boards it has room for about five characters. */
  readonly label: string;
  /** The first side's first. */
  readonly players: readonly [SheetPlayer, SheetPlayer];
  /** The final position, unless the game was not played. */
  readonly fen: string | undefined;
  readonly variant: Variant;
}

export interface MatchSheet {
  readonly title: string;
  readonly sides: readonly [SheetSide, SheetSide];
  readonly boards: readonly SheetBoard[];
  /** Lines. */
  readonly footer: readonly string[];
}

interface Pen {
  readonly reader: Reader;
  readonly context: SKRSContext2D;
  readonly write: Write;
}

/** How the boards fill the sheet. `paint` is given a board's top left corner. */
interface Grid {
  readonly columns: number;
  readonly width: number;
  readonly height: number;
  paint(pen: Pen, board: SheetBoard, corner: Point): void;
}

/** Twice a phone's, however many boards there are, so that no text is under 10 px there. */
const WIDTH = 780;
const HEADER = 250;
const GAP = 28;
const LINE = 42;
const LABEL = { height: 34, width: 64 };
const MARK_WIDTH = 46;
const DISC = 10;

/** The first that has room for all the boards is taken. */
const CARDS = [
  { most: 1, columns: 1, size: DIAGRAM_SIZES.large, pixels: 30 },
  { most: 6, columns: 2, size: DIAGRAM_SIZES.medium, pixels: 28 },
  { most: 12, columns: 3, size: DIAGRAM_SIZES.small, pixels: 24 },
];

/** A match's score above its boards, as PNG. It is drawn in background steps, so it must not be called from one. */
export async function drawMatchSheet(reader: Reader, sheet: MatchSheet): Promise<Buffer> {
  const { boards, footer } = sheet;
  const grid = gridFor(boards);
  const bottom = HEADER + Math.ceil(boards.length / grid.columns) * grid.height;
  const canvas = createCanvas(WIDTH, bottom + footerHeight(footer));
  const context = canvas.getContext('2d');
  const pen = { reader, context, write: writerOn(context) };
  const left = (WIDTH - grid.columns * (grid.width + GAP) + GAP) / 2;

  function* paint(): Generator<void> {
    context.fillStyle = INK.frame;
    context.fillRect(0, 0, WIDTH, canvas.height);
    paintScore(pen, sheet);
    for (const [index, board] of boards.entries()) {
      yield;
      const [row, column] = [Math.floor(index / grid.columns), index % grid.columns];
      grid.paint(pen, board, { x: left + column * (grid.width + GAP), y: HEADER + row * grid.height });
    }
    paintFooter(pen.write, footer, bottom, WIDTH);
  }
  await inBackground(paint());
  return canvas.encode('png');
}

function gridFor(boards: readonly SheetBoard[]): Grid {
  const cards = boards.some(({ fen }) => fen) && CARDS.find(({ most }) => boards.length <= most);
  if (!cards) return { columns: 1, width: WIDTH - 2 * MARGIN, height: LINE + 4, paint: paintRow };
  const { columns, size, pixels } = cards;
  return {
    columns,
    width: 8 * size.square,
    height: LABEL.height + 2 * LINE + 8 * size.square + GAP,
    paint: (pen, board, corner) => paintCard(pen, board, corner, size, pixels),
  };
}

function paintScore({ context, write }: Pen, { title, sides }: MatchSheet): void {
  write(title, WIDTH / 2, 44, { pixels: 32, width: WIDTH - 2 * MARGIN, color: INK.faintLabel });
  write('–', WIDTH / 2, 180, { pixels: 64, width: WIDTH, color: INK.muted });
  for (const [index, side] of sides.entries()) {
    const x = WIDTH / 2 + (index - 0.5) * (WIDTH / 2 - MARGIN / 2);
    const style = {
      pixels: side.name.length > 16 ? 28 : 36,
      width: WIDTH / 2 - 2 * MARGIN,
      color: side.isWinner ? INK.index : INK.label,
    };
    write(drawableName(context, side, style), x, 104, style);
    write(side.score, x, 180, { ...style, pixels: 96 });
  }
}

/** The label, a line for each player, and the diagram. */
function paintCard(
  pen: Pen,
  { label, players, fen, variant }: SheetBoard,
  { x, y }: Point,
  size: DiagramSize,
  pixels: number,
): void {
  const { reader, context, write } = pen;
  const width = 8 * size.square;
  write(label, x, y + LABEL.height / 2, { pixels: 24, width, align: 'left', color: INK.faintLabel });
  for (const [index, player] of players.entries())
    paintPlayer(pen, player, { from: x, to: x + width, y: y + LABEL.height + (index + 0.5) * LINE }, pixels);
  const top = y + LABEL.height + 2 * LINE + 4;
  const board = fen && boardInFen(fen, rulesOf(variant));
  if (board) return paintDiagram(context, board, players[0].color, { x, y: top }, size);
  const box = { x: x + width / 2, y: top + width / 2, width, height: width };
  paintTone(context, 'plain', box);
  if (!fen) write(reader.say('picture-not-played'), box.x, box.y, { pixels, width, color: INK.faintLabel });
}

/** The label, then the players with their marks side by side. */
function paintRow(pen: Pen, { label, players }: SheetBoard, { x, y: top }: Point): void {
  const y = top + LINE / 2;
  const [from, to] = [x + LABEL.width, WIDTH - MARGIN];
  const middle = (from + to) / 2;
  pen.write(label, x, y, { pixels: 22, width: LABEL.width - 6, align: 'left', color: INK.faintLabel });
  paintPlayer(pen, players[0], { from, to: middle - 2, y }, 26);
  paintPlayer(pen, players[1], { from: to, to: middle + 2, y }, 26);
}

/** A disc of their colour at `from`, their name, and their mark at `to`, which may be on either side. */
function paintPlayer(
  { context, write }: Pen,
  player: SheetPlayer,
  { from, to, y }: { readonly from: number; readonly to: number; readonly y: number },
  pixels: number,
): void {
  const { color, mark, tone } = player;
  const way = Math.sign(to - from);
  Object.assign(context, { fillStyle: INK[color], strokeStyle: INK.faintLabel, lineWidth: 2 });
  context.beginPath();
  context.arc(from + way * DISC, y, DISC - 1, 0, 2 * Math.PI);
  context.fill();
  context.stroke();

  const indent = 2 * DISC + 8;
  const width = Math.abs(to - from) - indent - MARK_WIDTH - 4;
  const style = { pixels, width, align: way > 0 ? 'left' : 'right' } as const;
  write(drawableName(context, player, style), from + way * indent, y, style);

  const x = to - (way * MARK_WIDTH) / 2;
  paintTone(context, tone, { x, y, width: MARK_WIDTH, height: LINE - 4 });
  write(mark, x, y, { pixels: mark.length > 2 ? 20 : 28, width: MARK_WIDTH });
}
