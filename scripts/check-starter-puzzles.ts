// Has an engine confirm each starter puzzle again, as the miner did:
// `npm run check:starter-puzzles -- /usr/games/stockfish [EVERY]`. It takes one puzzle in EVERY.
// `PUZZLE_FILE` names another file.
import { createReadStream } from 'node:fs';
import { Engine } from '../src/engine/engine.js';
import { choosePrograms } from '../src/engine/programs.js';
import { isConfirmed } from '../src/features/puzzles/confirmation.js';
import { readPuzzleCsv } from '../src/features/puzzles/csv.js';
import { unwrap } from '../src/support/result.js';

const FILE = process.env.PUZZLE_FILE ?? 'assets/starter-puzzles.csv';

const [enginePath, every = '1'] = process.argv.slice(2);
const engine = new Engine(choosePrograms(enginePath));

let [total, confirmed] = [0, 0];
for await (const { line, puzzle } of readPuzzleCsv(createReadStream(FILE, 'utf8'))) {
  if (line % Number(every) !== 0) continue;
  total++;
  if (await isConfirmed(engine, unwrap(puzzle).line, 'standard')) confirmed++;
  else console.log(`Line ${line} is not confirmed`);
}
console.log(
  `${engine.nameOf('analysis')} confirms ${confirmed} of ${total} (${((100 * confirmed) / total).toFixed(1)}%)`,
);
process.exitCode = confirmed === total ? 0 : 1;
engine.stop();
