import { expect, test } from 'vitest';
import { seeded } from '../../sandbox/random-games.js';
import { DOT_RADIUS, type Mark, placeMarks } from '../../src/render/chart-marks.js';

const plot = { x: 336, y: 146, width: 672, height: 292 };
const labelSize = { width: 38, height: 28 };

function crowd(seed: number): Mark[] {
  const pick = seeded(seed);
  const [plies, rarity, swing] = [2 + pick(599), 1 + pick(8), 1 + pick(300)];
  let y = pick(plot.height);
  return Array.from({ length: plies }, (_, ply) => {
    y = Math.max(0, Math.min(plot.height, y + pick(2 * swing + 1) - swing));
    return { x: (plot.width * ply) / (plies - 1), y, labelSize: pick(2) ? labelSize : undefined };
  }).filter(() => pick(rarity) === 0);
}

test('no dot or label touches another, and no label leaves the plot or its dot', () => {
  for (let seed = 0; seed < 150; seed++) {
    const placed = placeMarks(crowd(seed), plot);
    const faults = placed.filter(({ mark, label }, index) => {
      const later = placed.slice(index + 1);
      if (later.some((other) => Math.hypot(other.mark.x - mark.x, other.mark.y - mark.y) < 2 * DOT_RADIUS))
        return true;
      if (!label) return false;
      const isNear = (point: { x: number; y: number }, across: number, down: number) =>
        Math.abs(point.x - label.x) < across - 1e-6 && Math.abs(point.y - label.y) < down - 1e-6;
      return (
        later.some((other) => other.label && isNear(other.label, 38, 28)) ||
        placed.some((other) => isNear(other.mark, 19 + DOT_RADIUS, 14 + DOT_RADIUS)) ||
        !isNear(plot, 336 - 19, 146 - 14) ||
        !isNear(mark, 19 + 2 * DOT_RADIUS, 14 + 2 * DOT_RADIUS)
      );
    });
    expect(faults, `seed ${seed}`).toEqual([]);
  }
});

test('marks without a label never cost a labelled one its place', () => {
  for (let seed = 0; seed < 50; seed++) {
    const labelled = (marks: Mark[]) => marks.filter((mark) => mark.labelSize);
    const shown = (marks: Mark[]) => placeMarks(marks, plot).map(({ mark }) => mark);
    expect(labelled(shown(crowd(seed)))).toEqual(shown(labelled(crowd(seed))));
  }
});

test('with room, every mark and label is shown, even in the corners', () => {
  const marks = [0, plot.width].flatMap((x) => [0, plot.height].map((y) => ({ x, y, labelSize })));
  const placed = placeMarks([...marks, { x: 300, y: 100, labelSize: undefined }], plot);
  expect(placed.map(({ label }) => Boolean(label))).toEqual([true, true, true, true, false]);
});
