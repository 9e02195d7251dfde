import type { Color } from '../chess/color.js';
import { font } from './art.js';
import { type BlankChart, blankChart, TEXT_PIXELS } from './chart.js';
import { INK } from './theme.js';

export interface Bar {
  readonly label: string;
  /** Shown as a disc before the label. */
  readonly side?: Color | undefined;
  /** One for each of the panel's inks. A text is left out where it does not fit. */
  readonly parts: readonly { readonly value: number; readonly text: string }[];
  /** What the full width stands for, if not the sum of the parts. */
  readonly whole?: number;
  readonly figure: string;
  /** It rests on little. */
  readonly isFaint: boolean;
  readonly isMarked?: boolean;
}

export interface Panel {
  readonly title: string;
  readonly inks: readonly string[];
  /** What each ink stands for. */
  readonly key?: readonly string[];
  readonly bars: readonly Bar[];
}

const MARGIN = 20;
const HEIGHTS = { title: 56, row: 42, bar: 32 };
const BAR = { left: 306, width: 296 };
const SWATCH = 18;
const DISC = 9;
/** Narrower letters than this are hard to read on a phone, so a longer label is cut. */
const MOST_SQUEEZE = 1.2;

/** Panels of bars that are each divided into shares, as PNG. */
export function drawShares(panels: readonly Panel[]): Promise<Buffer> {
  const heightOf = ({ bars }: Panel): number => HEIGHTS.title + bars.length * HEIGHTS.row;
  const chart = blankChart(panels.reduce((sum, panel) => sum + heightOf(panel), MARGIN));
  chart.context.font = font(TEXT_PIXELS);
  let top = 0;
  for (const panel of panels) {
    paintTitle(chart, panel, top + HEIGHTS.title - 22);
    for (const [row, bar] of panel.bars.entries())
      paintBar(chart, bar, panel.inks, top + HEIGHTS.title + (row + 0.5) * HEIGHTS.row);
    top += heightOf(panel);
  }
  return chart.canvas.encode('png');
}

function paintTitle(
  { canvas, context, write }: BlankChart,
  { title, key = [], inks }: Panel,
  y: number,
): void {
  const room = (canvas.width - 2 * MARGIN) / (key.length + 1);
  let right = canvas.width - MARGIN;
  for (const [index, label] of [...key.entries()].reverse()) {
    const width = Math.min(context.measureText(label).width, room - SWATCH);
    write(label, right, y, 'right', INK.faintLabel, width);
    context.fillStyle = inks[index]!;
    context.fillRect(right - width - SWATCH - 7, y - SWATCH / 2, SWATCH, SWATCH);
    right -= width + SWATCH + 25;
  }
  write(title, MARGIN, y, 'left', INK.index, right - MARGIN);
}

function paintBar(chart: BlankChart, bar: Bar, inks: readonly string[], y: number): void {
  const { canvas, context, write } = chart;
  if (bar.isMarked) {
    context.beginPath();
    context.roundRect(MARGIN / 2, y - HEIGHTS.row / 2, canvas.width - MARGIN, HEIGHTS.row, 8);
    Object.assign(context, { strokeStyle: INK.index, lineWidth: 3 });
    context.stroke();
  }
  if (bar.side) {
    context.beginPath();
    context.arc(MARGIN + DISC, y, DISC, 0, 2 * Math.PI);
    Object.assign(context, { fillStyle: INK[bar.side], strokeStyle: INK.faintLabel, lineWidth: 2 });
    context.fill();
    context.stroke();
  }
  const left = MARGIN + (bar.side ? 2 * DISC + 9 : 0);
  const room = BAR.left - left - 10;
  write(cutToFit(chart, bar.label, room * MOST_SQUEEZE), left, y, 'left', INK.label, room);

  const whole = bar.whole ?? bar.parts.reduce((sum, { value }) => sum + value, 0);
  let x = BAR.left;
  for (const [index, { value, text }] of bar.parts.entries()) {
    const width = (BAR.width * value) / whole;
    if (!(width > 0)) continue;
    context.fillStyle = `${inks[index]}${bar.isFaint ? 'c0' : ''}`;
    context.fillRect(x, y - HEIGHTS.bar / 2, Math.max(1, width - 2), HEIGHTS.bar);
    if (context.measureText(text).width + 5 <= width)
      write(text, x + width / 2 - 1, y + 1, 'center', INK.black);
    x += width;
  }
  const right = canvas.width - MARGIN;
  write(
    bar.figure,
    right,
    y,
    'right',
    bar.isFaint ? INK.faintLabel : INK.label,
    right - BAR.left - BAR.width - 8,
  );
}

function cutToFit({ context }: BlankChart, text: string, room: number): string {
  let shown = text;
  for (let end = text.length - 1; end > 0 && context.measureText(shown).width > room; end--)
    shown = `${text.slice(0, end).trimEnd()}…`;
  return shown;
}
