// Fits the estimate of a puzzle's rating to one half of a Lichess puzzle file, and gives its error on the other:
// `npm run puzzle-ratings -- FILE`. Run it after each new fit of the human model, and `starter-puzzles` after it.
import { writeFileSync } from 'node:fs';
import { sameThread } from '../sandbox/human-games.js';
import { ratingBy, type Signs, signsOf, WEIGHTS_FILE } from '../src/features/puzzles/difficulty.js';
import { readHalf } from './lichess-puzzles.js';

/** Keeps signs that say the same from growing against each other. */
const RIDGE = 2;

const [path] = process.argv.slice(2);
if (!path) throw new Error('Usage: npm run puzzle-ratings -- FILE');

interface Example {
  readonly signs: Signs;
  readonly rating: number;
}

async function examplesOf(file: string, half: string): Promise<Example[]> {
  const examples: Example[] = [];
  for (const { line, rating } of readHalf(file, half))
    examples.push({ signs: await signsOf(sameThread, line), rating });
  return examples;
}

/** Ridge regression, by Gauss-Jordan elimination of its normal equations. */
function fit(examples: readonly Example[]): Signs {
  const names = Object.keys(examples[0]!.signs);
  const rows = examples.map(({ signs, rating }) => [...names.map((name) => signs[name]!), rating]);
  const equations = names.map((_, i) =>
    rows[0]!.map((_value, j) => rows.reduce((sum, row) => sum + row[i]! * row[j]!, i === j ? RIDGE : 0)),
  );
  for (const [i, pivot] of equations.entries()) {
    for (const other of equations.filter((equation) => equation !== pivot)) {
      const times = other[i]! / pivot[i]!;
      for (const [j, value] of pivot.entries()) other[j]! -= times * value;
    }
  }
  return Object.fromEntries(
    names.map((name, i) => [name, Number((equations[i]!.at(-1)! / equations[i]![i]!).toFixed(1))]),
  );
}

function errorOf(weights: Signs, examples: readonly Example[]): string {
  const squares = examples.reduce(
    (sum, { signs, rating }) => sum + (ratingBy(weights, signs) - rating) ** 2,
    0,
  );
  return `${Math.sqrt(squares / examples.length).toFixed(0)} points in ${examples.length} puzzles`;
}

const tuning = await examplesOf(path, 'tuning');
const weights = fit(tuning);
writeFileSync(WEIGHTS_FILE, `${JSON.stringify(weights, null, 2)}\n`);
console.log(`Root mean square error where it was fitted: ${errorOf(weights, tuning)}`);
console.log(`Held out: ${errorOf(weights, await examplesOf(path, 'held-out'))}`);
