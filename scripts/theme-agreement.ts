// Compares Rookery's tactics with the themes in a Lichess puzzle file: `npm run theme-agreement -- FILE [HALF]`.
// HALF is `tuning`, on which the rules may be changed, or `held-out`. A hash of its id puts each puzzle in one.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { parse } from 'csv-parse/sync';
import { History } from '../src/chess/history.js';
import { parseFen } from '../src/chess/notation/fen.js';
import { parseUci } from '../src/chess/notation/uci.js';
import { THEMES, tacticsOf } from '../src/chess/tactics/index.js';
import { unwrap } from '../src/support/result.js';
import { share } from './share.js';

type Row = Record<'PuzzleId' | 'FEN' | 'Moves' | 'Themes', string>;

const HALVES = ['tuning', 'held-out'];
const [path, half = 'tuning'] = process.argv.slice(2);
if (!path || !HALVES.includes(half))
  throw new Error('Usage: npm run theme-agreement -- FILE [tuning|held-out]');

function halfOf({ PuzzleId }: Row): string | undefined {
  return HALVES[createHash('sha256').update(PuzzleId).digest()[0]! % 2];
}

function lineOf({ FEN, Moves }: Row): History {
  return Moves.split(' ').reduce(
    (line, uci) => line.play(parseUci(line.position, uci)!),
    History.from(unwrap(parseFen(FEN))),
  );
}

const puzzles = parse<Row>(readFileSync(path), { columns: true })
  .filter((row) => halfOf(row) === half)
  .map((row) => ({ theirs: row.Themes.split(' '), ours: tacticsOf(lineOf(row)).map(({ theme }) => theme) }));

console.log(`${puzzles.length} puzzles in the ${half} half`);
for (const theme of THEMES) {
  const named = puzzles.filter(({ ours }) => ours.includes(theme));
  const tagged = puzzles.filter(({ theirs }) => theirs.includes(theme));
  const agreed = named.filter(({ theirs }) => theirs.includes(theme)).length;
  console.log(`${theme}: right in ${share(agreed, named.length)}, found in ${share(agreed, tagged.length)}`);
}
