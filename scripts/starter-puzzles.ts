// Makes assets/starter-puzzles.csv: the engine plays itself at a low level, and the miner searches the games.
// `npm run starter-puzzles [-- COUNT]` adds to the file until it holds that many, so a long run can be resumed.
// A native Stockfish is used if there is one, and is several times as fast.
import { appendFileSync, createReadStream, existsSync, writeFileSync } from 'node:fs';
import { seeded } from '../sandbox/random-games.js';
import { boardEnding, drawClaim } from '../src/chess/ending.js';
import { History } from '../src/chess/history.js';
import { makeEpd, makeFen } from '../src/chess/notation/fen.js';
import { makeUci } from '../src/chess/notation/uci.js';
import { STANDARD_START } from '../src/chess/variant.js';
import { Engine } from '../src/engine/engine.js';
import { choosePrograms } from '../src/engine/programs.js';
import { valueFor } from '../src/engine/score.js';
import type { Line } from '../src/engine/uci-text.js';
import { chooseMove } from '../src/features/computer/levels.js';
import { readPuzzleCsv } from '../src/features/puzzles/csv.js';
import { type MinedPuzzle, mine } from '../src/features/puzzles/miner.js';
import { unwrap } from '../src/support/result.js';

const OUT = 'assets/starter-puzzles.csv';
const ROUGH_NODES = 1500;
const LEVEL = 2;
const LONGEST_GAME = 130;
// In centipawns.
const LEVEL_ENOUGH = 100;
const DECIDED = 300;

const wanted = Number(process.argv[2] ?? 320);
const { analysis } = choosePrograms(undefined);
const engine = new Engine({ play: analysis, analysis });
const seen = await storedPositions();
// A resumed run must not play the same games again.
const pick = seeded(7 + seen.size);

async function storedPositions(): Promise<Set<string>> {
  if (!existsSync(OUT)) writeFileSync(OUT, 'FEN,Moves,Rating,Themes\n');
  const keys = new Set<string>();
  for await (const { puzzle } of readPuzzleCsv(createReadStream(OUT, 'utf8')))
    keys.add(makeEpd(unwrap(puzzle).line.positions[1]!));
  return keys;
}

async function roughLine(history: History): Promise<Line> {
  return (
    await engine.search('analysis', { history, variant: 'standard', nodes: ROUGH_NODES, milliseconds: 1000 })
  )[0];
}

/** One game, in which a move that loses is mined and then taken back, so that the game stays level and goes on. */
async function* puzzlesOfOneGame(): AsyncGenerator<MinedPuzzle> {
  let history = History.from(STANDARD_START);
  let best = await roughLine(history);
  while (history.length < LONGEST_GAME && Math.abs(valueFor('white', best.score)) < DECIDED) {
    const { position } = history;
    const move = await chooseMove(engine, history, 'standard', LEVEL, () => pick(1e6) / 1e6);
    let next = history.play(move);
    if (boardEnding(next) || drawClaim(next)) return;
    let answer = await roughLine(next);
    const value = valueFor(position.turn, answer.score);
    if (value < -LEVEL_ENOUGH && value < valueFor(position.turn, best.score)) {
      if (isWorthMining(next, answer))
        yield* await mine(engine, History.from(position, [move]), 'standard', [best.score, answer.score]);
      next = history.play(best.moves[0]!);
      if (boardEnding(next)) return;
      answer = await roughLine(next);
    }
    [history, best] = [next, answer];
  }
}

/** Taking a piece that was left hanging is by far the commonest find, and would crowd out the rest. */
function isWorthMining({ position }: History, { score, moves: [answer] }: Line): boolean {
  const victim = position.capturedBy(answer!);
  const isSacrifice =
    victim &&
    position
      .play(answer!)
      .legalMoves()
      .some((move) => move.to === answer?.to);
  return !victim || isSacrifice || 'mate' in score || pick(20) === 0;
}

for (let games = 1; seen.size < wanted; games++) {
  for await (const { line, rating, themes } of puzzlesOfOneGame()) {
    const key = makeEpd(line.positions[1]!);
    if (seen.has(key)) continue;
    seen.add(key);
    const moves = line.plies().map(({ before, move }) => makeUci(before, move, 'standard'));
    appendFileSync(OUT, `${[makeFen(line.start), moves.join(' '), rating, themes.join(' ')].join(',')}\n`);
  }
  console.log(`${seen.size} puzzles from ${games} games`);
}
engine.stop();
