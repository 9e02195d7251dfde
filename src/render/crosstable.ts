import { createCanvas, type SKRSContext2D } from '@napi-rs/canvas';
import type { Reader } from '../text/reader.js';
import {
  drawableName,
  footerHeight,
  MARGIN,
  type Named,
  paintFooter,
  paintTone,
  type Tone,
  type Write,
  writerOn,
} from './table-ink.js';
import { INK } from './theme.js';

export interface Cell {
  readonly text: string;
  /** Small, beneath it. */
  readonly note?: string;
  readonly tone: Tone;
}

export interface CrosstableRow extends Named {
  readonly rank: number | undefined;
  readonly total: string;
  /** One for each column. */
  readonly cells: readonly (Cell | undefined)[];
}

export interface Crosstable {
  readonly title: string;
  readonly totalHeading: string;
  readonly columns: readonly string[];
  /** Best first. Those of the first three ranks are on the podium too. */
  readonly rows: readonly CrosstableRow[];
  /** Lines. */
  readonly footer: readonly string[];
}

const MEDALS = ['#e9b65c', '#c4c7cc', '#c98a5b'];

const LEAST_WIDTH = 640;
const WIDTHS = { number: 48, name: 230, cell: 56, total: 84 };
const ROW = 60;
const PODIUM = { steps: [132, 100, 76], mostNames: 3, nameLine: 38 };

/** A podium above a table, as PNG, with text large enough for a phone. */
export function drawCrosstable(
  reader: Reader,
  { title, totalHeading, columns, rows, footer }: Crosstable,
): Promise<Buffer> {
  const needed = 2 * MARGIN + WIDTHS.number + WIDTHS.name + columns.length * WIDTHS.cell + WIDTHS.total;
  const width = Math.max(LEAST_WIDTH, needed);
  const winners = Math.min(rows.filter(({ rank }) => rank === 1).length, PODIUM.mostNames);
  const hasPodium = rows.some(({ rank }) => rank !== undefined);
  const floor = hasPodium ? 100 + PODIUM.steps[0]! + Math.max(winners, 2) * PODIUM.nameLine : 72;
  const top = floor + 64;
  const canvas = createCanvas(width, top + rows.length * ROW + footerHeight(footer));
  const context = canvas.getContext('2d');
  const write = writerOn(context);
  const names = rows.map((row) => drawableName(context, row, { pixels: 28, width: WIDTHS.name }));

  context.fillStyle = INK.frame;
  context.fillRect(0, 0, width, canvas.height);
  write(title, width / 2, 48, { pixels: 38, width: width - 2 * MARGIN });
  paintPodium(
    reader,
    context,
    write,
    { width, floor },
    rows.map((row, index) => ({ ...row, name: names[index]! })),
  );

  const totalAt = width - MARGIN - WIDTHS.total / 2;
  const cellsAt = width - MARGIN - WIDTHS.total - columns.length * WIDTHS.cell;
  const nameAt = MARGIN + WIDTHS.number;
  const heading = { pixels: 22, width: WIDTHS.total, color: INK.muted };
  for (const [index, label] of columns.entries())
    write(label, cellsAt + (index + 0.5) * WIDTHS.cell, top - 20, heading);
  write('No.', MARGIN, top - 20, { ...heading, align: 'left' });
  write(totalHeading, totalAt, top - 20, heading);
  for (const [index, { total, cells }] of rows.entries()) {
    const y = top + (index + 0.5) * ROW;
    write(String(index + 1), MARGIN, y, { ...heading, align: 'left' });
    write(names[index]!, nameAt, y, { pixels: 28, width: cellsAt - nameAt - 12, align: 'left' });
    write(total, totalAt, y, { pixels: 30, width: WIDTHS.total, color: INK.index });
    for (const [column, cell] of cells.entries())
      if (cell) paintCell(context, write, cell, cellsAt + (column + 0.5) * WIDTHS.cell, y);
  }
  paintFooter(write, footer, top + rows.length * ROW, width);
  return canvas.encode('png');
}

function paintPodium(
  reader: Reader,
  context: SKRSContext2D,
  write: Write,
  { width, floor }: { width: number; floor: number },
  rows: readonly CrosstableRow[],
): void {
  const stepWidth = (LEAST_WIDTH - 2 * MARGIN) / 3;
  for (const [place, offset] of [0, -1, 1].entries()) {
    const placed = rows.filter(({ rank }) => rank === place + 1);
    if (placed.length === 0) continue;
    const [x, height] = [width / 2 + offset * stepWidth, PODIUM.steps[place]!];
    context.fillStyle = MEDALS[place]!;
    context.beginPath();
    context.roundRect(x - stepWidth / 2 + 4, floor - height, stepWidth - 8, height, [12, 12, 0, 0]);
    context.fill();
    write(String(place + 1), x, floor - height / 2, {
      pixels: 56,
      width: stepWidth,
      color: INK.frame,
    });
    const unnamed = placed.length > PODIUM.mostNames ? placed.length - PODIUM.mostNames + 1 : 0;
    const labels = placed.slice(0, placed.length - unnamed).map(({ name }) => name);
    if (unnamed > 0) labels.push(reader.say('picture-and-more', { unnamed }));
    for (const [line, label] of labels.toReversed().entries())
      write(label, x, floor - height - 28 - PODIUM.nameLine * line, {
        pixels: label.length > 10 ? 24 : 32,
        width: stepWidth - 12,
      });
  }
}

function paintCell(
  context: SKRSContext2D,
  write: Write,
  { text, note, tone }: Cell,
  x: number,
  y: number,
): void {
  paintTone(context, tone, { x, y, width: WIDTHS.cell - 4, height: ROW - 4 });
  write(text, x, note ? y - 10 : y, {
    pixels: text.length > 2 ? 20 : 26,
    width: WIDTHS.cell - 4,
  });
  if (note) write(note, x, y + 15, { pixels: 18, width: WIDTHS.cell - 4, color: '#d2cec8' });
}
