import { type Canvas, createCanvas, type SKRSContext2D } from '@napi-rs/canvas';
import { font } from './art.js';
import { DOT_RADIUS, placeMarks } from './chart-marks.js';
import type { Box } from './geometry.js';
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
  /** Where they crowd some are left out, those without a label first. */
  readonly marks: readonly { index: number; color: string; label: string }[];
  /** White below the line and black above it, in place of a coloured line. */
  readonly isFilled: boolean;
}

const [WIDTH, HEIGHT] = [792, 420];
const PLOT = { left: 92, right: 764, top: 72, bottom: 364 };
const PLOT_BOX: Box = {
  x: (PLOT.left + PLOT.right) / 2,
  y: (PLOT.top + PLOT.bottom) / 2,
  width: PLOT.right - PLOT.left,
  height: PLOT.bottom - PLOT.top,
};
export const TEXT_PIXELS = 26;

export interface BlankChart {
  readonly canvas: Canvas;
  readonly context: SKRSContext2D;
  /** Text that would be wider than `room` is narrowed to fit. */
  readonly write: (
    text: string,
    x: number,
    y: number,
    align: 'left' | 'center' | 'right',
    color?: string,
    room?: number,
  ) => void;
}

/** What every chart is drawn on: one width, one ground and one size of text. */
export function blankChart(height: number): BlankChart {
  const canvas = createCanvas(WIDTH, height);
  const context = canvas.getContext('2d');
  context.fillStyle = INK.frame;
  context.fillRect(0, 0, WIDTH, height);
  return {
    canvas,
    context,
    write(text, x, y, align, color = INK.muted, room = WIDTH) {
      Object.assign(context, {
        font: font(TEXT_PIXELS),
        textAlign: align,
        textBaseline: 'middle',
        fillStyle: color,
      });
      context.fillText(text, x, y, room);
    },
  };
}

/** A line chart as PNG, with text large enough for a phone. */
export function drawChart(chart: Chart): Promise<Buffer> {
  const { title, values, range, levels, ticks, marks } = chart;
  const { canvas, context, write } = blankChart(HEIGHT);
  const xOf = (index: number): number => PLOT.left + ((PLOT.right - PLOT.left) * index) / (values.length - 1);
  const yOf = (value: number): number =>
    PLOT.bottom - ((PLOT.bottom - PLOT.top) * (value - range[0])) / (range[1] - range[0]);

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
  context.font = font(TEXT_PIXELS);
  const points = marks.map(({ index, color, label }) => ({
    x: xOf(index),
    y: yOf(values[index]!),
    color,
    text: label,
    labelSize: label ? { width: context.measureText(label).width + 8, height: TEXT_PIXELS + 2 } : undefined,
  }));
  for (const { mark, label } of placeMarks(points, PLOT_BOX)) {
    context.beginPath();
    context.arc(mark.x, mark.y, DOT_RADIUS - 1, 0, 2 * Math.PI);
    Object.assign(context, { fillStyle: mark.color, strokeStyle: INK.frame, lineWidth: 2 });
    context.fill();
    context.stroke();
    if (!label) continue;
    // On a plate, since the curve behind it may be both black and white.
    context.beginPath();
    context.roundRect(
      label.x - label.width / 2 + 1,
      label.y - label.height / 2 + 1,
      label.width - 2,
      label.height - 2,
      6,
    );
    context.fill();
    write(mark.text, label.x, label.y, 'center', INK.black);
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
