// Makes assets/starter-puzzles.csv: the computer plays itself as people of many ratings, and the miner searches the games.
// `npm run starter-puzzles [-- COUNT]` rates the file's puzzles anew, and adds to it until it holds that many, with enough
// of each rating and theme. So a long run can be resumed. A native Stockfish is used if there is one, and is much faster.
import { appendFileSync, createReadStream, writeFileSync } from 'node:fs';
import { isOver, person, sameThread } from '../sandbox/human-games.js';
import { Shelves } from '../sandbox/puzzle-shelves.js';
import { History } from '../src/chess/history.js';
import type { Move } from '../src/chess/move.js';
import { makeEpd, makeFen } from '../src/chess/notation/fen.js';
import { makeUci } from '../src/chess/notation/uci.js';
import { STANDARD_START } from '../src/chess/variant.js';
import { Engine } from '../src/engine/engine.js';
import { choosePrograms } from '../src/engine/programs.js';
import { valueFor } from '../src/engine/score.js';
import type { Line } from '../src/engine/uci-text.js';
import { themesOf } from '../src/features/puzzles/classify.js';
import { readPuzzleCsv } from '../src/features/puzzles/csv.js';
import { estimateRating } from '../src/features/puzzles/difficulty.js';
import { isCandidate, type MinedPuzzle, PASSES, puzzleAfter } from '../src/features/puzzles/miner.js';
import { unwrap } from '../src/support/result.js';

const FILE = process.env.PUZZLE_FILE ?? 'assets/starter-puzzles.csv';
const RATINGS = [1000, 1200, 1400, 1600];
const ROUGH_NODES = 1200;
const LONGEST_GAME = 140;
/** In plies: the first moves are much alike from game to game, and are not searched. */
const OPENING = 8;
// In centipawns.
const LEVEL_ENOUGH = 120;
const DECIDED = 400;
/** So that one weakness does not give a row of puzzles that are all alike. */
const PLIES_BETWEEN_PUZZLES = 6;

const shelves = new Shelves(Number(process.argv[2] ?? 3400));
const { analysis } = choosePrograms(undefined);
const engine = new Engine({ play: analysis, analysis });
const terms = { variant: 'standard', series: 'starters' } as const;
const seen = new Set<string>();

/** Counts the puzzle, and gives its row. */
function entered(puzzle: MinedPuzzle): string {
  const { line, rating, themes } = puzzle;
  seen.add(makeEpd(line.positions[1]!));
  shelves.add(puzzle);
  const moves = line.plies().map(({ before, move }) => makeUci(before, move, false));
  return `${[makeFen(line.start), moves.join(' '), rating, themes.join(' ')].join(',')}\n`;
}

async function rateAnew(): Promise<void> {
  const rows: string[] = [];
  for await (const { puzzle } of readPuzzleCsv(createReadStream(FILE, 'utf8'))) {
    const { line } = unwrap(puzzle);
    if (seen.has(makeEpd(line.positions[1]!))) continue;
    rows.push(entered({ line, themes: themesOf(line), rating: await estimateRating(sameThread, line) }));
  }
  writeFileSync(FILE, `FEN,Moves,Rating,Themes\n${rows.join('')}`);
}

async function roughLine(history: History): Promise<Line> {
  return (await engine.search('analysis', { ...terms, history, nodes: ROUGH_NODES, milliseconds: 1000 }))[0];
}

/** The deeper search is most of the cost, so it is kept for drafts of a kind that is still wanted. */
async function wantedPuzzle({ position }: History, slip: Move): Promise<MinedPuzzle | undefined> {
  const setUp = History.from(position, [slip]);
  if (seen.has(makeEpd(setUp.position))) return undefined;
  const draft = await puzzleAfter(engine, setUp, terms, PASSES.draft);
  const puzzle = draft && shelves.wants(draft) && (await puzzleAfter(engine, setUp, terms, PASSES.confirmed));
  return puzzle && shelves.wants(puzzle) ? puzzle : undefined;
}

/** One game, in which a move that loses is mined and then taken back, so that the game stays level and goes on. */
async function* puzzlesOfGame(seed: number): AsyncGenerator<MinedPuzzle> {
  const player = person(RATINGS[seed % RATINGS.length]!, seed);
  let history = History.from(STANDARD_START);
  while (history.length < OPENING && !isOver(history)) history = history.play(player(history));
  if (isOver(history)) return;
  let best = await roughLine(history);
  let nextPuzzle = 0;
  while (history.length < LONGEST_GAME && Math.abs(valueFor('white', best.score)) < DECIDED) {
    const { turn } = history.position;
    const move = player(history);
    let next = history.play(move);
    if (isOver(next)) return;
    let answer = await roughLine(next);
    const value = valueFor(turn, answer.score);
    if (value < -LEVEL_ENOUGH && value < valueFor(turn, best.score)) {
      const isWorthMining =
        history.length >= nextPuzzle && isCandidate(next.position, best.score, answer.score);
      const puzzle = isWorthMining && (await wantedPuzzle(history, move));
      if (puzzle) {
        nextPuzzle = history.length + PLIES_BETWEEN_PUZZLES;
        yield puzzle;
      }
      next = history.play(best.moves[0]!);
      if (isOver(next)) return;
      answer = await roughLine(next);
    }
    [history, best] = [next, answer];
  }
}

await rateAnew();
// A resumed run must not play the same games again.
const firstSeed = 100_000 * Number(process.env.SEED ?? seen.size);
for (let games = 0; shelves.lacks().length > 0; games++) {
  for await (const puzzle of puzzlesOfGame(firstSeed + games)) appendFileSync(FILE, entered(puzzle));
  if (games % 50 === 0) console.log(`${games} games. Lacking: ${shelves.lacks().join(', ')}`);
}
console.log(shelves.summary());
engine.stop();
