import { randomInt } from 'node:crypto';
import { COLORS, type Color } from '../../chess/color.js';
import { VARIANTS } from '../../chess/variant.js';
import { timeControlText } from '../../text/outcome.js';
import type { Phrase } from '../../text/reader.js';
import { NAMED_TIMES, readTimeControl } from '../../text/typed-time-control.js';
import { choice, type Option, text } from '../kit/options.js';

export const COLOR_OPTION = choice('game-color-option', ['white', 'black', 'random']);

export function chosenColor(given: Color | 'random' | undefined): Color {
  return given === 'white' || given === 'black' ? given : COLORS[randomInt(2)]!;
}

export const VARIANT_OPTION = choice('game-variant-option', VARIANTS);
export const FEN_VARIANT_OPTION = choice('game-fen-variant-option', VARIANTS);
export const LINK_OPTION = text('links-option');
export const FEN_OPTION = text('game-fen-option');

const USUAL_TIMES = ['3d', '1d', '7d', '15+10', '10+5', '5+3', 'none', ...Object.keys(NAMED_TIMES)];

export function timeOption(description: Phrase): Option<string | undefined> {
  return text(description, (invocation, typed) =>
    [
      ...new Set([
        typed.trim(),
        ...USUAL_TIMES.filter((usual) => usual.startsWith(typed.trim().toLowerCase())),
      ]),
    ].flatMap((value) => {
      const parsed = readTimeControl(value);
      const canBeKept = parsed.ok && !(invocation.guestOf && parsed.value.kind === 'minutes');
      return canBeKept && value.length <= 100
        ? { name: `${value} (${timeControlText(invocation.reader, parsed.value)})`, value }
        : [];
    }),
  );
}
