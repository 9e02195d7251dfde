// The fitted weights: a safetensors file of matrices, each row as bytes with a scale of its own.
import { readFileSync } from 'node:fs';

/** A row for each input, so that an input of zero costs nothing. A lookup table is one too. */
export class Matrix {
  constructor(
    private readonly values: Float32Array,
    readonly width: number,
  ) {}

  addRow(row: number, sums: Float32Array, times = 1): void {
    const { values, width } = this;
    for (let index = 0, at = row * width; index < width; index++, at++) sums[index]! += times * values[at]!;
  }

  /** Adds the product of `inputs` and the matrix, from its row `first` on. */
  addProduct(inputs: Float32Array | Int8Array, sums: Float32Array, first = 0): void {
    const { values, width } = this;
    // Four rows at a time: it is the writing of the sums that takes the time.
    let waiting = 0;
    let [a, b, c, timesA, timesB, timesC] = [0, 0, 0, 0, 0, 0];
    for (let row = 0; row < inputs.length; row++) {
      const times = inputs[row]!;
      if (times === 0) continue;
      const d = (first + row) * width;
      if (++waiting === 4) {
        for (let index = 0; index < width; index++) {
          sums[index]! +=
            timesA * values[a + index]! +
            timesB * values[b + index]! +
            timesC * values[c + index]! +
            times * values[d + index]!;
        }
        waiting = 0;
      }
      a = b;
      b = c;
      c = d;
      timesA = timesB;
      timesB = timesC;
      timesC = times;
    }
    if (waiting > 0) this.addRow(c / width, sums, timesC);
    if (waiting > 1) this.addRow(b / width, sums, timesB);
    if (waiting > 2) this.addRow(a / width, sums, timesA);
  }
}

/** Gives a matrix by its name. */
export type Weights = (name: string) => Matrix;

type Header = Record<string, { shape: number[]; data_offsets: [number, number] } | undefined>;

export function readWeights(path: string): Weights {
  const file = readFileSync(path);
  const start = 8 + file.readUInt32LE(0);
  const header = JSON.parse(file.toString('utf8', 8, start)) as Header;
  return (name) => {
    const [bytes, scales] = [header[name], header[`${name}.scale`]];
    if (!bytes || !scales) throw new Error(`${path} has no weights named ${name}`);
    const [rows = 0, width = 0] = bytes.shape;
    const values = new Float32Array(rows * width);
    for (let row = 0; row < rows; row++) {
      const scale = file.readFloatLE(start + scales.data_offsets[0] + 4 * row);
      for (let at = row * width; at < (row + 1) * width; at++)
        values[at] = scale * file.readInt8(start + bytes.data_offsets[0] + at);
    }
    return new Matrix(values, width);
  };
}
