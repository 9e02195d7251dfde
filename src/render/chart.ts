import { createCanvas, type SKRSContext2D } from '@napi-rs/canvas';
import { font } from './art.js';
import { INK } from './theme.js';

export interface Chart {
  readonly title: string;
  /** At least two, evenly spaced from left to right. */
  readonly values: readonly number[];
  readonly range: readonly [least: number, most: number];
  /** Labelled horizontal lines. */
  readonly levels: readonly { value: number; label: string }[];
  /** Labels along the bottom, by index into `values`. */
  readonly ticks: readonly { index: number; label: string }[];
  readonly marks: readonly { index: number; color: string; label: string }[];
  /** White below the line and black above it, in place of a coloured line. */
  readonly isFilled: boolean;
}

const [WIDTH, HEIGHT] = [792, 420];
const PLOT = { left: 92, right: 764, top: 72, bottom: 364 };
const TEXT_PIXELS = 26;

/** A line chart as PNG, with text large enough for a phone. */
export function drawChart(chart: Chart): Promise<Buffer> {
  const { title, values, range, levels, ticks, marks } = chart;
  const canvas = createCanvas(WIDTH, HEIGHT);
  const context = canvas.getContext('2d');
  const xOf = (index: number): number => PLOT.left + ((PLOT.right - PLOT.left) * index) / (values.length - 1);
  const yOf = (value: number): number =>
    PLOT.bottom - ((PLOT.bottom - PLOT.top) * (value - range[0])) / (range[1] - range[0]);
  const write = (
    text: string,
    x: number,
    y: number,
    align: 'left' | 'center' | 'right',
    color: string = INK.muted,
  ): void => {
    Object.assign(context, {
      font: font(TEXT_PIXELS),
      textAlign: align,
      textBaseline: 'middle',
      fillStyle: color,
    });
    context.fillText(text, x, y);
  };

  context.fillStyle = INK.frame;
  context.fillRect(0, 0, WIDTH, HEIGHT);
  write(title, PLOT.left, 32, 'left', INK.label);
  paintCurve(
    context,
    values.map((value, index) => [xOf(index), yOf(value)]),
    chart.isFilled,
  );
  for (const { value, label } of levels) {
    context.fillStyle = `${INK.muted}80`;
    context.fillRect(PLOT.left, Math.round(yOf(value)) - 1, PLOT.right - PLOT.left, 2);
    write(label, PLOT.left - 12, yOf(value), 'right');
  }
  for (const { index, label } of ticks) write(label, xOf(index), PLOT.bottom + 28, 'center');
  for (const { index, color, label } of marks) {
    const [x, y] = [xOf(index), yOf(values[index]!)];
    context.beginPath();
    context.arc(x, y, 9, 0, 2 * Math.PI);
    Object.assign(context, { fillStyle: color, strokeStyle: INK.frame, lineWidth: 2 });
    context.fill();
    context.stroke();
    write(label, x, y + (y < (PLOT.top + PLOT.bottom) / 2 ? 28 : -26), 'center', color);
  }
  return canvas.encode('png');
}

function paintCurve(
  context: SKRSContext2D,
  points: readonly (readonly [number, number])[],
  isFilled: boolean,
): void {
  context.fillStyle = '#141312';
  context.fillRect(PLOT.left, PLOT.top, PLOT.right - PLOT.left, PLOT.bottom - PLOT.top);
  context.beginPath();
  for (const [x, y] of points) context.lineTo(x, y);
  if (isFilled) {
    context.lineTo(PLOT.right, PLOT.bottom);
    context.lineTo(PLOT.left, PLOT.bottom);
    context.fillStyle = INK.label;
    context.fill();
  } else {
    Object.assign(context, { strokeStyle: INK.index, lineWidth: 5, lineJoin: 'round', lineCap: 'round' });
    context.stroke();
  }
}
