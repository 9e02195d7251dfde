import { boardEnding } from '../../chess/ending.js';
import { History, isRecapture } from '../../chess/history.js';
import { materialBalance } from '../../chess/material.js';
import { type Move, sameMove } from '../../chess/move.js';
import type { Position } from '../../chess/position.js';
import type { Variant } from '../../chess/variant.js';
import type { Engine } from '../../engine/engine.js';
import { type Score, valueFor } from '../../engine/score.js';
import type { Search } from '../../engine/uci-process.js';
import type { Line } from '../../engine/uci-text.js';
import { themesOf } from './classify.js';
import { isConfirmed } from './confirmation.js';
import { estimateRating } from './difficulty.js';
import type { PuzzleData } from './puzzle.js';

// In centipawns, for the solver. The gap between them is the margin for what a deeper search might find.
const WINS = 300;
const DOES_NOT_WIN = 100;
/** A rough evaluation this good is worth a proper look. */
const PROMISING = 220;

/** In pawns. */
const LEAST_GAIN = 2;

const SEARCH_LIMIT_MS = 5000;
const MOST_SOLVER_MOVES = 4;
const MOST_CANDIDATES = 12;
const DEFENCES = { rating: 1800, most: 4, leastChance: 0.05 };

export type MinedPuzzle = Omit<PuzzleData, 'source'>;

/** What all the searches of one game share. */
interface Terms extends Pick<Search, 'variant' | 'series'> {
  /** Whether a run of only moves is a puzzle though it has won nothing yet. It takes a strong engine to tell. */
  readonly takesOnlyMoves?: boolean;
}

/** At most two pieces besides kings and pawns. There one tempo decides, long before any material is won. */
export function isBareEnding({ board }: Position): boolean {
  return board.pieces().filter(({ piece }) => piece.role !== 'pawn').length <= 4;
}

/** The nodes of the searches that must agree on each move. */
const PASSES = [10_000, 120_000];

/** Finds the positions of a game where exactly one move wins or mates. `scores` holds a rough one for each position. */
export async function mine(
  engine: Engine,
  history: History,
  variant: Variant,
  scores: readonly (Score | undefined)[],
): Promise<MinedPuzzle[]> {
  const terms = { variant, series: Symbol('mining') };
  const puzzles: MinedPuzzle[] = [];
  for (const index of candidates(history, scores).slice(0, MOST_CANDIDATES)) {
    const setUp = History.from(history.positions[index - 1]!, [history.moves[index - 1]!]);
    const puzzle = await confirmedPuzzleAfter(engine, setUp, terms);
    if (puzzle) puzzles.push(puzzle);
  }
  return puzzles;
}

/** Only such a puzzle is fit to be kept. */
export async function confirmedPuzzleAfter(
  engine: Engine,
  setUp: History,
  terms: Terms,
): Promise<MinedPuzzle | undefined> {
  const puzzle = await puzzleAfter(engine, setUp, terms, PASSES);
  return puzzle && (await isConfirmed(engine, puzzle.line, terms.variant)) ? puzzle : undefined;
}

/** `setUp` is one move, the loser's. */
export async function puzzleAfter(
  engine: Engine,
  setUp: History,
  terms: Terms,
  passes: readonly number[],
): Promise<MinedPuzzle | undefined> {
  const line = await solution(engine, setUp, terms, passes);
  if (!line || isPlainRecapture(line)) return undefined;
  return { line, themes: themesOf(line), rating: await estimateRating(engine.human, line) };
}

/** Where the last move turned a game that was not lost into one that is. */
function candidates({ positions }: History, scores: readonly (Score | undefined)[]): number[] {
  return positions.flatMap((position, index) => {
    const [before, now] = [scores[index - 1], scores[index]];
    if (!before || !now || position.legalMoves().length < 2) return [];
    return valueFor(position.turn, now) >= PROMISING && valueFor(position.turn, before) < PROMISING
      ? index
      : [];
  });
}

/** The line goes on while the solver has one winning move, and ends on the last move that mates or wins material. */
async function solution(
  engine: Engine,
  setUp: History,
  terms: Terms,
  passes: readonly number[],
): Promise<History | undefined> {
  const start = setUp.position;
  const paysOff = (position: Position): boolean =>
    position.isCheckmate() ||
    materialBalance(position.board, start.turn) - materialBalance(start.board, start.turn) >= LEAST_GAIN;
  const shows = terms.takesOnlyMoves && isBareEnding(start) ? (): boolean => true : paysOff;
  let solved: History | undefined;
  // After the best defence first, and then after any that people would try.
  let lines = [setUp];
  for (let count = 0; count < MOST_SOLVER_MOVES; count++) {
    const open = lines.filter((each) => !boardEnding(each));
    const { position } = lines[0]!;
    const mate = position.legalMoves().find((move) => position.play(move).isCheckmate());
    // Any mate finishes a puzzle, but its first move must be the only one that wins.
    if (mate && count > 0 && open[0] === lines[0]) return lines[0]!.play(mate);

    const found = await firstOf(open, (each) => onlyWinningLine(engine, each, terms, passes, shows));
    if (!found) break;
    const [line, only] = found;
    const [move, reply] = only.moves;
    const played = line.play(move!);
    if (played.position.isCheckmate()) return played;
    const answered = reply ? played.play(reply) : played;
    // A mate must be followed to its end, and a gain must outlast the reply.
    const hasPaid = paysOff(answered.position) && (line.position.capturedBy(move!) || move?.promotion);
    if ('mate' in only.score) solved = undefined;
    else if (hasPaid || (terms.takesOnlyMoves && count > 0)) solved = played;
    if (!reply) break;
    const hasMoreToShow = terms.takesOnlyMoves && !hasPaid && 'cp' in only.score;
    lines = [answered, ...(hasMoreToShow ? await otherDefences(engine, played, reply) : [])];
  }
  return solved;
}

/** The first line that has an answer, with that answer. */
async function firstOf(
  lines: readonly History[],
  answerTo: (line: History) => Promise<Line | undefined>,
): Promise<[History, Line] | undefined> {
  for (const line of lines) {
    const answer = await answerTo(line);
    if (answer) return [line, answer];
  }
  return undefined;
}

/** An engine gives up a piece where a person would test the idea, and then there is nothing left to find. */
async function otherDefences(engine: Engine, line: History, best: Move): Promise<History[]> {
  const [likely = []] = await engine.human.chances(line, [{ ply: line.length, rating: DEFENCES.rating }]);
  return likely
    .slice(0, DEFENCES.most)
    .filter(({ move, chance }) => chance > DEFENCES.leastChance && !sameMove(move, best))
    .map(({ move }) => line.play(move));
}

/** Every pass must say so, of the same move. */
async function onlyWinningLine(
  engine: Engine,
  history: History,
  terms: Terms,
  passes: readonly number[],
  paysOff: (position: Position) => boolean,
): Promise<Line | undefined> {
  const { position } = history;
  let found: Line | undefined;
  for (const nodes of passes) {
    const [best, second] = await engine.search('analysis', {
      ...terms,
      history,
      nodes,
      lines: 2,
      milliseconds: SEARCH_LIMIT_MS,
    });
    if (
      !second ||
      valueFor(position.turn, best.score) < WINS ||
      valueFor(position.turn, second.score) > DOES_NOT_WIN
    )
      return undefined;
    if (found && !sameMove(found.moves[0]!, best.moves[0]!)) return undefined;
    // A win that shows nothing on the board within a few moves is too subtle for a puzzle.
    const soon = History.from(position, best.moves.slice(0, 2 * MOST_SOLVER_MOVES)).positions.filter(
      (_, ply) => ply > 0 && ply % 2 === 0,
    );
    if ('cp' in best.score && !soon.some(paysOff)) return undefined;
    found = best;
  }
  return found;
}

/** Taking back what has just captured is no puzzle. */
function isPlainRecapture(line: History): boolean {
  return line.length === 2 && isRecapture(line.plies()[0], line.moves[1]!) && !line.position.isCheckmate();
}
