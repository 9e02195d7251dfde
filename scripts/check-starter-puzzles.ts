// Has an engine check, deeper than the miner, that each starter puzzle's solution is the only one:
// `npm run check:starter-puzzles -- /usr/games/stockfish [EVERY]`. It takes one puzzle in EVERY.
// `PUZZLE_FILE` names another file, such as one that the miner has just filled.
import { createReadStream } from 'node:fs';
import type { History } from '../src/chess/history.js';
import { sameMove } from '../src/chess/move.js';
import { Engine } from '../src/engine/engine.js';
import { choosePrograms } from '../src/engine/programs.js';
import { valueFor } from '../src/engine/score.js';
import { readPuzzleCsv } from '../src/features/puzzles/csv.js';
import { unwrap } from '../src/support/result.js';

const FILE = process.env.PUZZLE_FILE ?? 'assets/starter-puzzles.csv';
const NODES = 400_000;
/** Two pawns up counts as winning: the solution must reach it, and no other move may. */
const WINNING = 200;

const [enginePath, every = '1'] = process.argv.slice(2);
const engine = new Engine(choosePrograms(enginePath));

async function isOnlySolution(line: History): Promise<boolean> {
  for (let ply = 1; ply < line.length; ply += 2) {
    const history = line.upTo(ply);
    const { turn } = history.position;
    // Any mate finishes a longer puzzle.
    if (ply > 1 && line.positions[ply + 1]?.isCheckmate()) continue;
    const [best, second] = await engine.search('analysis', {
      history,
      variant: 'standard',
      nodes: NODES,
      lines: 2,
      milliseconds: 30_000,
    });
    const isRight = sameMove(best.moves[0]!, line.moves[ply]!) && valueFor(turn, best.score) >= WINNING;
    if (!isRight || (second && valueFor(turn, second.score) >= WINNING)) return false;
  }
  return true;
}

let [total, confirmed] = [0, 0];
for await (const { line, puzzle } of readPuzzleCsv(createReadStream(FILE, 'utf8'))) {
  if (line % Number(every) !== 0) continue;
  total++;
  if (await isOnlySolution(unwrap(puzzle).line)) confirmed++;
  else console.log(`Line ${line} is not confirmed`);
}
console.log(
  `${engine.nameOf('analysis')} confirms ${confirmed} of ${total} (${((100 * confirmed) / total).toFixed(1)}%)`,
);
process.exitCode = confirmed === total ? 0 : 1;
engine.stop();
