// Makes assets/starter-puzzles.csv: the computer plays itself, and the miner searches what follows its slips.
// `npm run starter-puzzles [-- COUNT]` rates the file's puzzles anew, and adds to it until it holds that many, with enough
// of each rating and theme. So a long run can be resumed. A native Stockfish is used if there is one, and is much faster.
// `SEAMS=ending` spends the time on hard puzzles: seams.ts has the others.
import { appendFileSync, createReadStream, writeFileSync } from 'node:fs';
import { sameThread } from '../../sandbox/human-games.js';
import { Shelves } from '../../sandbox/puzzle-shelves.js';
import type { History } from '../../src/chess/history.js';
import { makeEpd, makeFen } from '../../src/chess/notation/fen.js';
import { makeCoordinates, makeUci } from '../../src/chess/notation/uci.js';
import { themesOf } from '../../src/features/puzzles/classify.js';
import { readPuzzleCsv } from '../../src/features/puzzles/csv.js';
import { estimateRating } from '../../src/features/puzzles/difficulty.js';
import type { MinedPuzzle } from '../../src/features/puzzles/miner.js';
import { unwrap } from '../../src/support/result.js';
import { confirm, draftAfter, engine } from './drafts.js';
import { SEAMS, type Seam } from './seams.js';

const FILE = process.env.PUZZLE_FILE ?? 'assets/starter-puzzles.csv';
const KINDS = (process.env.SEAMS ?? 'melee,ending,ending,mates,mates,traps').split(',');
/** A game that has given a scarce puzzle often has another. */
const STEPS = { atFirst: 110, forEachScarce: 50 };
/** From one game. */
const MOST = { common: 5, scarce: 4 };

const shelves = new Shelves(process.argv[2] ? Number(process.argv[2]) : undefined);
const seen = new Set<string>();

const positionOf = (line: History): string => makeEpd(line.positions[1]!);

/** Counts the puzzle, and gives its row. */
function entered(puzzle: MinedPuzzle): string {
  const { line, rating, themes } = puzzle;
  seen.add(positionOf(line));
  shelves.add(puzzle);
  const moves = line.plies().map(({ before, move }) => makeUci(before, move, false));
  return `${[makeFen(line.start), moves.join(' '), rating, themes.join(' ')].join(',')}\n`;
}

async function rateAnew(): Promise<void> {
  const rows: string[] = [];
  for await (const { puzzle } of readPuzzleCsv(createReadStream(FILE, 'utf8'))) {
    const { line } = unwrap(puzzle);
    if (seen.has(positionOf(line))) continue;
    rows.push(entered({ line, themes: themesOf(line), rating: await estimateRating(sameThread, line) }));
  }
  writeFileSync(FILE, `FEN,Moves,Rating,Themes\n${rows.join('')}`);
}

async function mineGame(seam: Seam, seed: number): Promise<void> {
  // One puzzle for each, so that one weakness does not give a row of puzzles that are all alike.
  const answers = new Set<string>();
  const found = { common: 0, scarce: 0 };
  const isWanted = (puzzle: MinedPuzzle): boolean =>
    !answers.has(makeCoordinates(puzzle.line.moves[1]!)) &&
    (shelves.needs(puzzle) || (found.common < MOST.common && shelves.hasRoomFor(puzzle)));
  const isWorthIt = (steps: number): boolean =>
    found.scarce < MOST.scarce && steps < STEPS.atFirst + found.scarce * STEPS.forEachScarce;
  for await (const { game, answer } of seam(seed, isWorthIt)) {
    if ((answer && answers.has(makeCoordinates(answer))) || seen.has(makeEpd(game.position))) continue;
    const draft = await draftAfter(game);
    // The deeper search is much of the cost.
    const puzzle = draft && isWanted(draft) && (await confirm(draft));
    if (!puzzle || !isWanted(puzzle)) continue;
    answers.add(makeCoordinates(puzzle.line.moves[1]!));
    found[shelves.needs(puzzle) ? 'scarce' : 'common']++;
    appendFileSync(FILE, entered(puzzle));
  }
}

await rateAnew();
// A resumed run must not play the same games again.
const firstSeed = 100_000 * Number(process.env.SEED ?? seen.size);
for (let games = 0; shelves.lacks().length > 0; games++) {
  if (games % 50 === 0) console.log(`${games} games. Lacking: ${shelves.lacks().join(', ')}`);
  const seed = firstSeed + games;
  await mineGame(SEAMS[KINDS[games % KINDS.length]!]!, seed);
}
console.log(shelves.summary());
engine.stop();
