// What the pictures of an event's results share: their text and their tinted marks.

import type { SKRSContext2D } from '@napi-rs/canvas';
import type { Box } from './geometry.js';
import { setNameLine } from './name-line.js';
import { INK } from './theme.js';

/** A mark's text says all that its colour does. */
const TONES = { good: '#2f5d3a', even: '#4a4743', bad: '#63332e', plain: '#33302c', shut: '#141312' };

export type Tone = keyof typeof TONES;

export interface Named {
  readonly name: string;
  /** Stands for a name that the fonts cannot draw. */
  readonly handle: string;
}

interface TextStyle {
  readonly pixels: number;
  readonly width: number;
  readonly align?: 'left' | 'center' | 'right';
  readonly color?: string;
}

export type Write = (text: string, x: number, y: number, style: TextStyle) => void;

export const MARGIN = 24;
const FOOTER_LINE = 28;

/** Text that is too wide is cut short. */
export function writerOn(context: SKRSContext2D): Write {
  return (text, x, y, { pixels, width, align = 'center', color = INK.label }) => {
    const line = setNameLine(context, text, pixels, width);
    Object.assign(context, { textAlign: align, textBaseline: 'middle', fillStyle: color });
    context.fillText(line.text, x, y);
  };
}

/** The name, unless the part of it that fits has a letter that cannot be drawn. */
export function drawableName(
  context: SKRSContext2D,
  { name, handle }: Named,
  { pixels, width }: TextStyle,
): string {
  const { text, lacksLetters } = setNameLine(context, name, pixels, width);
  return text && !lacksLetters ? name : handle;
}

export function paintTone(context: SKRSContext2D, tone: Tone, { x, y, width, height }: Box): void {
  context.fillStyle = TONES[tone];
  context.beginPath();
  context.roundRect(x - width / 2, y - height / 2, width, height, 6);
  context.fill();
}

export function footerHeight(lines: readonly string[]): number {
  return 36 + lines.length * FOOTER_LINE;
}

export function paintFooter(write: Write, lines: readonly string[], top: number, pictureWidth: number): void {
  const style = { pixels: 20, width: pictureWidth - 2 * MARGIN, align: 'left', color: INK.muted } as const;
  for (const [index, line] of lines.entries()) write(line, MARGIN, top + (index + 1) * FOOTER_LINE, style);
}
