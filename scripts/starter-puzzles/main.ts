// Makes assets/starter-puzzles.csv: the computer plays itself, and the miner searches what follows its slips.
// `npm run starter-puzzles [-- COUNT]` rates the file's puzzles anew, and adds to it until it holds that many, with enough
// of each rating and theme. So a long run can be resumed. A native Stockfish is used if there is one, and is much faster.
import { appendFileSync, createReadStream, writeFileSync } from 'node:fs';
import { sameThread } from '../../sandbox/human-games.js';
import { Shelves } from '../../sandbox/puzzle-shelves.js';
import { seeded } from '../../sandbox/random-games.js';
import type { History } from '../../src/chess/history.js';
import { makeEpd, makeFen } from '../../src/chess/notation/fen.js';
import { makeCoordinates, makeUci } from '../../src/chess/notation/uci.js';
import { themesOf } from '../../src/features/puzzles/classify.js';
import { readPuzzleCsv } from '../../src/features/puzzles/csv.js';
import { estimateRating } from '../../src/features/puzzles/difficulty.js';
import type { MinedPuzzle } from '../../src/features/puzzles/miner.js';
import { unwrap } from '../../src/support/result.js';
import { confirm, type Draft, draftAfter, engine } from './drafts.js';
import { slipsIn } from './slips.js';
import { variationsToward } from './variations.js';

const FILE = process.env.PUZZLE_FILE ?? 'assets/starter-puzzles.csv';
const MOST_TO_CONFIRM = 3;

const shelves = new Shelves(process.argv[2] ? Number(process.argv[2]) : undefined);
const seen = new Set<string>();

const positionOf = (line: History): string => makeEpd(line.positions[1]!);
const answerOf = ({ line }: MinedPuzzle): string => makeCoordinates(line.moves[1]!);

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

/** The deeper search is much of the cost, so it is kept for the drafts that are most wanted. */
async function firstConfirmed(drafts: readonly Draft[]): Promise<MinedPuzzle | undefined> {
  const isWanted = (puzzle: MinedPuzzle): boolean =>
    shelves.wants(puzzle) && !seen.has(positionOf(puzzle.line));
  for (const draft of drafts.filter(isWanted).slice(0, MOST_TO_CONFIRM)) {
    const puzzle = await confirm(draft);
    if (puzzle && isWanted(puzzle)) return puzzle;
  }
  return undefined;
}

async function mineGame(seed: number): Promise<void> {
  // One puzzle for each, so that one weakness does not give a row of puzzles that are all alike.
  const answers = new Set<string>();
  const isNew = (draft: Draft): boolean => !answers.has(answerOf(draft));
  for await (const { game, answer } of slipsIn(seed)) {
    const draft = !answers.has(makeCoordinates(answer)) && (await draftAfter(game));
    if (!draft || !isNew(draft)) continue;
    const aim = shelves.aimFrom(draft);
    const drafts = aim ? await variationsToward(aim, draft, seeded(seed + game.length)) : [draft];
    const puzzle = await firstConfirmed(drafts.filter(isNew));
    answers.add(answerOf(draft));
    if (!puzzle) continue;
    answers.add(answerOf(puzzle));
    appendFileSync(FILE, entered(puzzle));
  }
}

await rateAnew();
// A resumed run must not play the same games again.
const firstSeed = 100_000 * Number(process.env.SEED ?? seen.size);
for (let games = 0; shelves.lacks().length > 0; games++) {
  if (games % 50 === 0) console.log(`${games} games. Lacking: ${shelves.lacks().join(', ')}`);
  await mineGame(firstSeed + games);
}
console.log(shelves.summary());
engine.stop();
