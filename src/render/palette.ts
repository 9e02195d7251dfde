import { clamp } from '../support/clamp.js';
import { INK, TEXT_INKS, type TextInk, type Theme } from './theme.js';

type Rgb = readonly [number, number, number];

const TEXT_STEPS = 6;

/** At most 127 colours that cover all that a theme's tiles hold: flat colours, and the blends at their edges. */
export class Palette {
  readonly colors: readonly Rgb[];
  private readonly indexByColor = new Map<number, number>();

  constructor(theme: Theme) {
    const [black, white, frame, check] = [rgb(INK.black), rgb(INK.white), rgb(INK.frame), rgb(INK.check)];
    const squares = [rgb(theme.light), rgb(theme.dark)];
    const grounds = [...squares, rgb(theme.lightMoved), rgb(theme.darkMoved)];
    const glows = squares.flatMap((square) => [blend(square, check, 1 / 3), blend(square, check, 2 / 3)]);
    const all = [
      ...TEXT_INKS.flatMap((ink) => ramp(frame, rgb(INK[ink]), TEXT_STEPS)),
      ...ramp(black, white, 6),
      ...grounds.flatMap((ground) => ramp(ground, black, 5)),
      ...squares.flatMap((square) => ramp(square, check, 24)),
      ...[check, ...glows].flatMap((glow) => ramp(glow, black, 5)),
    ];
    this.colors = [...new Map(all.map((color) => [color.join(), color])).values()];
  }

  /** The nearest colour's index for each RGBA pixel. */
  indexed(rgba: Uint8ClampedArray): Uint8Array {
    const indices = new Uint8Array(rgba.length / 4);
    for (let pixel = 0; pixel < indices.length; pixel++) {
      indices[pixel] = this.nearest(rgba[pixel * 4]!, rgba[pixel * 4 + 1]!, rgba[pixel * 4 + 2]!);
    }
    return indices;
  }

  /** The same for one ink on the frame. Keeping to that ink's few shades is quicker, and compresses better. */
  indexedText(rgba: Uint8ClampedArray, ink: TextInk): Uint8Array {
    const [frame, full] = [rgb(INK.frame), rgb(INK[ink])];
    const shades = ramp(frame, full, TEXT_STEPS).map((shade) => this.nearest(...shade));
    const byRed = Uint8Array.from({ length: 256 }, (_, red) => {
      const step = Math.round((TEXT_STEPS * (red - frame[0])) / (full[0] - frame[0]));
      return shades[clamp(step, 0, TEXT_STEPS)]!;
    });
    const indices = new Uint8Array(rgba.length / 4);
    for (let pixel = 0; pixel < indices.length; pixel++) indices[pixel] = byRed[rgba[pixel * 4]!]!;
    return indices;
  }

  // The memo is bounded by the colours of a finite set of tiles: some thousands. Names do not pass through it.
  private nearest(red: number, green: number, blue: number): number {
    const key = (red << 16) | (green << 8) | blue;
    let best = this.indexByColor.get(key);
    if (best !== undefined) return best;
    best = 0;
    let least = Number.POSITIVE_INFINITY;
    for (let index = 0; index < this.colors.length; index++) {
      const color = this.colors[index]!;
      const distance = (color[0] - red) ** 2 + (color[1] - green) ** 2 + (color[2] - blue) ** 2;
      if (distance < least) [best, least] = [index, distance];
    }
    this.indexByColor.set(key, best);
    return best;
  }
}

function rgb(hex: string): Rgb {
  const value = Number.parseInt(hex.slice(1), 16);
  return [value >> 16, (value >> 8) & 255, value & 255];
}

function blend(from: Rgb, to: Rgb, share: number): Rgb {
  const channel = (index: 0 | 1 | 2): number => Math.round(from[index] + (to[index] - from[index]) * share);
  return [channel(0), channel(1), channel(2)];
}

function ramp(from: Rgb, to: Rgb, steps: number): Rgb[] {
  return Array.from({ length: steps + 1 }, (_, step) => blend(from, to, step / steps));
}
