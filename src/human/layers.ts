// The arithmetic of a small neural network.
import type { Matrix, Weights } from './weights.js';

export class Linear {
  readonly weights: Matrix;
  private readonly bias: Matrix;

  constructor(read: Weights, name: string) {
    this.weights = read(`${name}.weight`);
    this.bias = read(`${name}.bias`);
  }

  /** The outputs, added to `sums` if those are given. */
  apply(
    inputs: Float32Array | Int8Array,
    sums: Float32Array = new Float32Array(this.bias.width),
  ): Float32Array {
    this.bias.addRow(0, sums);
    this.weights.addProduct(inputs, sums);
    return sums;
  }
}

/** In place. */
export function relu(values: Float32Array): Float32Array {
  for (let index = 0; index < values.length; index++) if (values[index]! < 0) values[index] = 0;
  return values;
}

/** A copy with a mean of 0 and a variance of 1. */
export function normalised(values: Float32Array): Float32Array {
  let [sum, squares] = [0, 0];
  for (const value of values) {
    sum += value;
    squares += value * value;
  }
  const mean = sum / values.length;
  const scale = 1 / Math.sqrt(squares / values.length - mean * mean + 1e-5);
  const result = new Float32Array(values.length);
  for (let index = 0; index < values.length; index++) result[index] = (values[index]! - mean) * scale;
  return result;
}

/** The logarithms of chances that are in proportion to the exponentials of `logits`. */
export function logSoftmax(logits: readonly number[]): number[] {
  const most = Math.max(...logits);
  const total = most + Math.log(logits.reduce((sum, logit) => sum + Math.exp(logit - most), 0));
  return logits.map((logit) => logit - total);
}
