/**
 * The indexes of a curve's ends and of its turns, in order, by Douglas and Peucker's method. Straight lines between them
 * stay within `tolerance` of the curve, unless that takes more than `most`: then the greatest turns are kept.
 */
export function landmarks(values: readonly number[], tolerance: number, most: number): number[] {
  let kept = [...new Set([0, values.length - 1])];
  while (kept.length < most) {
    const errors = values.map((_, index) => errorAt(values, kept, index));
    const worst = Math.max(...errors);
    if (worst <= tolerance) break;
    kept = [...kept, errors.indexOf(worst)].toSorted((a, b) => a - b);
  }
  return kept;
}

function errorAt(values: readonly number[], kept: readonly number[], index: number): number {
  if (kept.includes(index)) return 0;
  const [from, to] = [kept.findLast((one) => one < index)!, kept.find((one) => one > index)!];
  const slope = (values[to]! - values[from]!) / (to - from);
  return Math.abs(values[from]! + slope * (index - from) - values[index]!);
}
