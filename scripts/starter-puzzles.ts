// Makes assets/starter-puzzles.csv: the engine plays itself at a low level, and the miner searches the games.
// `npm run starter-puzzles [-- COUNT]` classifies the file's puzzles anew, and adds to it until it holds that many
// and enough of each classic theme. So a long run can be resumed.
// A native Stockfish is used if there is one, and is several times as fast.
import { appendFileSync, createReadStream, existsSync, writeFileSync } from 'node:fs';
import { seeded } from '../sandbox/random-games.js';
import { boardEnding, drawClaim } from '../src/chess/ending.js';
import { History } from '../src/chess/history.js';
import type { Move } from '../src/chess/move.js';
import { makeEpd, makeFen } from '../src/chess/notation/fen.js';
import { makeUci } from '../src/chess/notation/uci.js';
import type { Position } from '../src/chess/position.js';
import { columnOf, columnOfFile } from '../src/chess/square.js';
import { tacticsOf } from '../src/chess/tactics/index.js';
import { backRankMateAt } from '../src/chess/tactics/mate.js';
import { STANDARD_START } from '../src/chess/variant.js';
import { Engine } from '../src/engine/engine.js';
import { choosePrograms } from '../src/engine/programs.js';
import { valueFor } from '../src/engine/score.js';
import type { Line } from '../src/engine/uci-text.js';
import { chooseMove } from '../src/features/computer/levels.js';
import { classify } from '../src/features/puzzles/classify.js';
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
const CLASSIC_THEMES = ['fork', 'pin', 'skewer', 'backRankMate'];
const LEAST_OF_A_THEME = 15;
/** So that one weakness does not give a row of puzzles that are all alike. */
const PLIES_BETWEEN_SLIPS = 25;

const wanted = Number(process.argv[2] ?? 320);
const { analysis } = choosePrograms(undefined);
const engine = new Engine({ play: analysis, analysis });
const stored = await storedLines();
const seen = new Set<string>();
const themeCounts = new Map<string, number>();
// A resumed run must not play the same games again.
const pick = seeded(7 + stored.length);

async function storedLines(): Promise<History[]> {
  const lines: History[] = [];
  if (!existsSync(OUT)) return lines;
  for await (const { puzzle } of readPuzzleCsv(createReadStream(OUT, 'utf8')))
    lines.push(unwrap(puzzle).line);
  return lines;
}

/** Counts the puzzle, and gives its row. */
function entered({ line, rating, themes }: MinedPuzzle): string {
  seen.add(makeEpd(line.positions[1]!));
  for (const theme of themes) themeCounts.set(theme, (themeCounts.get(theme) ?? 0) + 1);
  const moves = line.plies().map(({ before, move }) => makeUci(before, move, false));
  return `${[makeFen(line.start), moves.join(' '), rating, themes.join(' ')].join(',')}\n`;
}

function scarceThemes(): string[] {
  return CLASSIC_THEMES.filter((theme) => (themeCounts.get(theme) ?? 0) < LEAST_OF_A_THEME);
}

function isWanted(themes: readonly string[]): boolean {
  return seen.size < wanted || scarceThemes().some((theme) => themes.includes(theme));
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
  let nextSlip = 0;
  const wantsBackRank = scarceThemes().includes('backRankMate');
  while (history.length < LONGEST_GAME && Math.abs(valueFor('white', best.score)) < DECIDED) {
    const { position } = history;
    const slip = wantsBackRank && history.length >= nextSlip ? backRankSlip(position) : undefined;
    if (slip) nextSlip = history.length + PLIES_BETWEEN_SLIPS;
    const move =
      slip ??
      (wantsBackRank
        ? await shelteredMove(history)
        : await chooseMove(engine, history, 'standard', LEVEL, () => pick(1e6) / 1e6));
    let next = history.play(move);
    if (boardEnding(next) || drawClaim(next)) return;
    let answer = await roughLine(next);
    const value = valueFor(position.turn, answer.score);
    if (value < -LEVEL_ENOUGH && value < valueFor(position.turn, best.score)) {
      const line = History.from(position, [move, ...answer.moves.slice(0, 5)]);
      if (isWorthMining(next, answer) && isWanted(tacticsOf(line).map(({ theme }) => theme)))
        yield* await mine(engine, History.from(position, [move]), 'standard', [best.score, answer.score]);
      next = history.play(best.moves[0]!);
      if (boardEnding(next)) return;
      answer = await roughLine(next);
    }
    [history, best] = [next, answer];
  }
}

/** A good move that keeps a castled king behind its pawns, which the low levels seldom do. */
async function shelteredMove(history: History): Promise<Move> {
  const { position } = history;
  const castling = position.legalMoves().find((move) => position.isCastling(move) && move.to > move.from);
  if (castling) return castling;
  const search = { history, variant: 'standard', depth: 3, lines: 6, milliseconds: 1000 } as const;
  const moves = (await engine.search('analysis', search)).map(({ moves: [first] }) => first!);
  const calm = moves.filter((move) => {
    const { role } = position.mover(move);
    return role !== 'king' && !(role === 'pawn' && columnOf(move.from) >= columnOfFile('f'));
  });
  return calm[pick(2)] ?? calm[0] ?? moves[0]!;
}

/** The engine never overlooks a short mate, so a move that may allow one on the back rank is made for it. */
function backRankSlip(position: Position): Move | undefined {
  const slips = position.legalMoves().map((move) => History.from(position, [move]));
  const slip = slips.find((line) => checksToBackRankMate(line, 2) && !checksToBackRankMate(line, 1));
  return (slip ?? slips.find((line) => checksToBackRankMate(line, 1)))?.moves[0];
}

/** Whether so many checks mate on the back rank, whatever the replies. */
function checksToBackRankMate(line: History, checks: number): boolean {
  return line.position.legalMoves().some((move) => {
    if (!line.position.play(move).isCheck()) return false;
    const checked = line.play(move);
    const replies = checked.position.legalMoves();
    if (replies.length === 0) return backRankMateAt(checked, line.length) !== undefined;
    return checks > 1 && replies.every((reply) => checksToBackRankMate(checked.play(reply), checks - 1));
  });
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

const rows = stored.map((line) => entered({ line, ...classify(line) }));
writeFileSync(OUT, `FEN,Moves,Rating,Themes\n${rows.join('')}`);
for (let games = 1; isWanted(CLASSIC_THEMES); games++) {
  for await (const puzzle of puzzlesOfOneGame()) {
    if (isWanted(puzzle.themes) && !seen.has(makeEpd(puzzle.line.positions[1]!)))
      appendFileSync(OUT, entered(puzzle));
  }
  console.log(`${seen.size} puzzles from ${games} games. Scarce: ${scarceThemes().join(', ') || 'nothing'}`);
}
engine.stop();
