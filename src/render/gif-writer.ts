export interface GifFrame {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
  /** Palette indices. `UNCHANGED` lets the frame before show through. */
  readonly pixels: Uint8Array;
}

const PIXEL_BITS = 7;
const COLORS = 1 << PIXEL_BITS;
export const UNCHANGED = COLORS - 1;

const CLEAR = COLORS;
const END = COLORS + 1;
const MOST_CODES = 4096;

/** A looping GIF with one palette. The libraries for this either cannot place a frame or take several times as long. */
export class GifWriter {
  private readonly parts: Uint8Array[] = [];
  /** The code for a string with one more pixel, at `pixel × 4096 + code`, so that runs stay in the cache. */
  private readonly longer = new Uint16Array(COLORS * MOST_CODES);

  constructor(width: number, height: number, palette: readonly (readonly number[])[]) {
    if (palette.length > UNCHANGED) throw new RangeError(`A replay has room for ${UNCHANGED} colours`);
    const colors = new Uint8Array(COLORS * 3);
    colors.set(palette.flat());
    this.parts.push(
      Buffer.from('GIF89a'),
      Uint8Array.of(...word(width), ...word(height), 0xf0 | (PIXEL_BITS - 1), 0, 0), // the palette follows
      colors,
      Uint8Array.of(0x21, 0xff, 11, ...Buffer.from('NETSCAPE2.0'), 3, 1, ...word(0), 0), // loop for ever
    );
  }

  add({ left, top, width, height, pixels }: GifFrame, hundredths: number): void {
    const frame: Uint8Array[] = [
      Uint8Array.of(0x21, 0xf9, 4, 0b101, ...word(hundredths), UNCHANGED, 0), // keep the frame, with transparency
      Uint8Array.of(0x2c, ...word(left), ...word(top), ...word(width), ...word(height), 0, PIXEL_BITS),
    ];
    const data = this.compress(pixels);
    for (let start = 0; start < data.length; start += 255) {
      const block = data.subarray(start, start + 255);
      frame.push(Uint8Array.of(block.length), block);
    }
    this.parts.push(Buffer.concat([...frame, Uint8Array.of(0)]));
  }

  finish(): Buffer {
    return Buffer.concat([...this.parts, Uint8Array.of(0x3b)]);
  }

  /** GIF's LZW: codes of up to 12 bits, least significant bit first. */
  private compress(pixels: Uint8Array): Uint8Array {
    const { longer } = this;
    const bytes: number[] = [];
    const learnt: number[] = [];
    let [bits, bitCount, codeSize] = [0, 0, PIXEL_BITS + 1];
    const write = (code: number): void => {
      bits |= code << bitCount;
      for (bitCount += codeSize; bitCount >= 8; bitCount -= 8, bits >>>= 8) bytes.push(bits & 255);
      if (END + 1 + learnt.length >= 1 << codeSize && codeSize < 12) codeSize++;
    };
    const forget = (): void => {
      for (const key of learnt.splice(0)) longer[key] = 0;
      codeSize = PIXEL_BITS + 1;
    };

    write(CLEAR);
    let code = pixels[0]!;
    for (let index = 1; index < pixels.length; index++) {
      const key = pixels[index]! * MOST_CODES + code;
      const known = longer[key]!;
      if (known !== 0) {
        code = known;
        continue;
      }
      write(code);
      if (END + 1 + learnt.length < MOST_CODES) {
        longer[key] = END + learnt.push(key);
      } else {
        write(CLEAR);
        forget();
      }
      code = pixels[index]!;
    }
    write(code);
    write(END);
    forget();
    if (bitCount > 0) bytes.push(bits);
    return Uint8Array.from(bytes);
  }
}

function word(value: number): [number, number] {
  return [value & 255, value >> 8];
}
