// An indexed PNG whose scanlines are deflated a slice at a time, so that a slice can be kept and used again.
import { constants, crc32, deflateRawSync } from 'node:zlib';

/** Some whole scanlines, as a finished chunk, with what they add to the stream's Adler-32 checksum. */
export interface Slice {
  readonly chunk: Buffer;
  readonly length: number;
  readonly sum: number;
  readonly sumOfSums: number;
}

const SIGNATURE = Buffer.from([0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a]);
const ZLIB_HEADER = [0x78, 0x01];
const EMPTY_FINAL_BLOCK = [0x03, 0x00];
const UP_FILTER = 2;
const ADLER_MODULUS = 65_521;
// Filtered lines are mostly zeros, where run-length matching is both faster and smaller than a search.
// A sync flush ends on a whole byte and leaves the stream open.
const DEFLATE = { strategy: constants.Z_RLE, finishFlush: constants.Z_SYNC_FLUSH };

let scratch = new Uint8Array(0);

/** Everything before the first slice. */
export function pngHead(width: number, height: number, palette: readonly (readonly number[])[]): Buffer {
  const header = Buffer.alloc(13);
  header.writeUInt32BE(width, 0);
  header.writeUInt32BE(height, 4);
  header.set([8, 3], 8); // eight bits a pixel, from a palette
  return Buffer.concat([
    SIGNATURE,
    chunk('IHDR', header),
    chunk('PLTE', palette.flat()),
    chunk('IDAT', ZLIB_HEADER),
  ]);
}

/** A patch of pixels under PNG's Up filter, which leaves few bytes that are not zero. Only those are kept. */
export interface FilteredPatch {
  readonly xs: Uint16Array;
  readonly ys: Uint16Array;
  readonly values: Uint8Array;
  /** The values' sum: plain, and weighted by x and by y. The checksum follows from these wherever the patch stands. */
  readonly sums: { readonly plain: number; readonly byX: number; readonly byY: number };
}

/** The first row stays as it is, so that a slice does not depend on the one above. */
export function filterPatch(rows: readonly Uint8Array[]): FilteredPatch {
  const [xs, ys, values]: [number[], number[], number[]] = [[], [], []];
  const sums = { plain: 0, byX: 0, byY: 0 };
  rows.forEach((row, y) => {
    const above = rows[y - 1];
    for (let x = 0; x < row.length; x++) {
      const value = (row[x]! - (above?.[x] ?? 0)) & 255;
      if (value === 0) continue;
      xs.push(x);
      ys.push(y);
      values.push(value);
      sums.plain += value;
      sums.byX += value * x;
      sums.byY += value * y;
    }
  });
  return { xs: new Uint16Array(xs), ys: new Uint16Array(ys), values: new Uint8Array(values), sums };
}

/** Patches of one height, side by side. */
export function pngSlice(
  width: number,
  height: number,
  patches: readonly { left: number; patch: FilteredPatch }[],
): Slice {
  const stride = 1 + width;
  const length = stride * height;
  if (scratch.length < length) scratch = new Uint8Array(length);
  const scanlines = scratch.subarray(0, length).fill(0);
  let sum = 0;
  let sumOfSums = 0;
  for (let index = stride; index < length; index += stride) {
    scanlines[index] = UP_FILTER;
    sum += UP_FILTER;
    sumOfSums += UP_FILTER * (length - index);
  }
  for (const { left, patch } of patches) {
    const { plain, byX, byY } = patch.sums;
    place(patch, scanlines, 1 + left, stride);
    sum += plain;
    sumOfSums += plain * (length - 1 - left) - byY * stride - byX;
  }
  return { chunk: chunk('IDAT', deflateRawSync(scanlines, DEFLATE)), length, sum, sumOfSums };
}

function place(
  { xs, ys, values }: FilteredPatch,
  scanlines: Uint8Array,
  start: number,
  stride: number,
): void {
  for (let at = 0; at < values.length; at++) scanlines[start + ys[at]! * stride + xs[at]!] = values[at]!;
}

export function joinPng(head: Buffer, slices: readonly Slice[]): Buffer {
  let [low, high] = [1, 0];
  for (const { length, sum, sumOfSums } of slices) {
    high = (high + length * low + sumOfSums) % ADLER_MODULUS;
    low = (low + sum) % ADLER_MODULUS;
  }
  const ending = chunk('IDAT', [...EMPTY_FINAL_BLOCK, high >> 8, high & 255, low >> 8, low & 255]);
  return Buffer.concat([head, ...slices.map((slice) => slice.chunk), ending, chunk('IEND', [])]);
}

function chunk(type: string, data: ArrayLike<number>): Buffer {
  const bytes = Buffer.alloc(data.length + 12);
  bytes.writeUInt32BE(data.length, 0);
  bytes.write(type, 4, 'latin1');
  bytes.set(data, 8);
  bytes.writeUInt32BE(crc32(bytes.subarray(4, -4)), bytes.length - 4);
  return bytes;
}
