// Fits and measures a dossier's figures: `npm run dossier:measure -- GAMES CACHE STOCKFISH [PGN...]`.
// The engines' answers are kept in the folder CACHE, and take about 25 minutes of one core. The PGN files have clocks.
// The weights are fitted to the human model's tuning games, and every share comes from its held-out ones.
// The games name nobody, so a set is ten sides of like rating and pace, and not one person's. No side is in two sets.
import { Engine } from '../../src/engine/engine.js';
import { BUNDLED, choosePrograms } from '../../src/engine/programs.js';
import { GAMES_EXAMINED } from '../../src/features/fairplay/dossier.js';
import { type Examined, FITTED, findsIn, standsOut } from '../../src/features/fairplay/finds.js';
import { chunks } from '../../src/support/chunks.js';
import { readRatedGames } from '../human-model/rated-games.js';
import { share } from '../share.js';
import { fit } from './fit.js';
import { printMoveTimes, printShortWins } from './habits.js';
import { cheatIn, type Sample, samplesOf } from './samples.js';

const [path, folder, enginePath, ...pgnPaths] = process.argv.slice(2);
if (!path || !folder || !enginePath)
  throw new Error('Usage: npm run dossier:measure -- GAMES CACHE STOCKFISH [PGN...]');

/** How many games of a part each row takes. */
const COUNTS = {
  stockfish: { tuning: 600, honest: 1500 },
  bundled: { tuning: 150, honest: 500 },
  cheating: 200,
  underrated: 300,
};
const UNDERRATED_BY = 400;
/** Where blitz and rapid end, in seconds for forty moves. */
const PACES = [480, 1500];

function printRow(name: string, sides: readonly Examined[]): void {
  const paceOf = ({ seconds }: Examined): number => PACES.filter((end) => seconds >= end).length;
  const inOrder = sides.toSorted((a, b) => paceOf(a) - paceOf(b) || a.rating - b.rating);
  const sets = chunks(inOrder, GAMES_EXAMINED).filter(({ length }) => length === GAMES_EXAMINED);
  const { found, expected, positions } = findsIn(sides);
  const outstanding = share(sets.map(findsIn).filter(standsOut).length, sets.length);
  console.log(`| ${name} | ${outstanding} | ${share(found, positions)} | ${Math.round(expected)} |`);
}

/** The positions stay those of the game, whatever is put in. `every` counts the side's own moves. */
function helped(sample: Sample, moves: readonly string[], every: number): Examined {
  const choices = sample.choices.map((choice, index) =>
    Math.floor(choice.ply / 2) % every === 0 ? { ...choice, played: moves[index]! } : choice,
  );
  return { ...sample, choices };
}

const games = readRatedGames(path);
const engines = {
  stockfish: new Engine(choosePrograms(enginePath)),
  bundled: new Engine({ play: BUNDLED, analysis: BUNDLED }),
};
const cheat = cheatIn(folder, engines.stockfish);
const rounded = (_key: string, value: unknown): unknown =>
  typeof value === 'number' ? Number(value.toFixed(3)) : value;
console.log(`In use: ${JSON.stringify(FITTED)}`);

for (const name of ['stockfish', 'bundled'] as const) {
  const sampling = { games, folder, name, engine: engines[name] };
  const tuning = await samplesOf(sampling, 'tuning', COUNTS[name].tuning);
  console.log(`\nFitted with ${name}, to ${tuning.length} sides: ${JSON.stringify(fit(tuning), rounded)}`);
  console.log('| Player | Sets that stand out | Hard moves found | Expected |');
  printRow('Honest, in the tuning games', tuning);
  printRow('Honest', await samplesOf(sampling, 'held-out', COUNTS[name].honest));
  if (name === 'stockfish')
    printRow(
      `Honest, rated ${UNDERRATED_BY} too low`,
      await samplesOf(sampling, 'held-out', COUNTS.underrated, UNDERRATED_BY),
    );
  const samples = await samplesOf(sampling, 'held-out', COUNTS.cheating);
  const deeper: string[][] = [];
  for (const sample of samples) deeper.push(await cheat(sample));
  const own = samples.map(({ choices }) => choices.map(({ best }) => best));
  for (const every of [1, 3])
    for (const [whose, moves] of Object.entries({
      "The dossier's engine": own,
      'A deeper Stockfish': deeper,
    }))
      printRow(
        `${whose}, 1 move in ${every}`,
        samples.map((sample, index) => helped(sample, moves[index]!, every)),
      );
}
for (const engine of Object.values(engines)) engine.stop();

console.log();
printShortWins(games);
if (pgnPaths.length > 0) printMoveTimes(pgnPaths);
