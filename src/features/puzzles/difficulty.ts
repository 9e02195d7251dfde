// A puzzle's rating, from how likely people are to find its moves and from the shape of its solution.
import { readFileSync } from 'node:fs';
import type { History, Ply } from '../../chess/history.js';
import { materialBalance } from '../../chess/material.js';
import { sameMove } from '../../chess/move.js';
import { columnOf, rowOf } from '../../chess/square.js';
import { THEMES } from '../../chess/tactics/index.js';
import type { HumanModel } from '../../engine/human-model.js';
import type { MoveChance } from '../../human/model.js';
import { clamp } from '../../support/clamp.js';
import { packageFile } from '../../support/package-file.js';
import { isQuiet, solverPlies, themesOf } from './classify.js';

/** By name, each a number from about 0 to 10. */
export type Signs = Readonly<Record<string, number>>;

/** `npm run puzzle-ratings` fits them. */
export const WEIGHTS_FILE = packageFile('assets/human-model/puzzle-rating.json');

const SOLVERS = { weak: 900, strong: 2200 };
/** Lichess's puzzles are seldom rated outside these. */
const ESTIMATES = [400, 2800] as const;
const SHAPES = [
  ...THEMES,
  'mateIn1',
  'mateIn2',
  'oneMove',
  'short',
  'long',
  'opening',
  'endgame',
  'sacrifice',
];

let fitted: Signs | undefined;

export async function estimateRating(human: Pick<HumanModel, 'chances'>, line: History): Promise<number> {
  fitted ??= JSON.parse(readFileSync(WEIGHTS_FILE, 'utf8')) as Signs;
  return ratingBy(fitted, await signsOf(human, line));
}

export function ratingBy(weights: Signs, signs: Signs): number {
  const sum = Object.entries(signs).reduce((total, [name, value]) => total + value * weights[name]!, 0);
  return Math.round(clamp(sum, ...ESTIMATES));
}

export async function signsOf(human: Pick<HumanModel, 'chances'>, line: History): Promise<Signs> {
  const own = solverPlies(line);
  const signs = shapeOf(line);
  for (const [solver, rating] of Object.entries(SOLVERS)) {
    const chances = await human.chances(
      line,
      own.map((_, index) => ({ ply: 2 * index + 1, rating })),
    );
    const surprises = own.map((ply, index) => -Math.log(chanceOfSolving(ply, chances[index]!)));
    const total = surprises.reduce((sum, surprise) => sum + surprise);
    const lure = chances[0]!.find(({ move }) => !sameMove(move, own[0]!.move));
    Object.assign(signs, {
      [`${solver}.solves`]: Math.exp(-total),
      [`${solver}.surprise`]: Math.log1p(total),
      [`${solver}.firstSurprise`]: Math.log1p(surprises[0]!),
      [`${solver}.greatestSurprise`]: Math.log1p(Math.max(...surprises)),
      [`${solver}.lastSurprise`]: Math.log1p(surprises.at(-1)!),
      [`${solver}.surpriseOfMate`]: signs.mate! * Math.log1p(total),
      [`${solver}.lure`]: lure?.chance ?? 0,
    });
  }
  return signs;
}

/** Any mate finishes a puzzle. */
function chanceOfSolving({ before, move }: Ply, chances: readonly MoveChance[]): number {
  const mates = before.play(move).isCheckmate();
  const solving = chances.filter((each) =>
    mates ? before.play(each.move).isCheckmate() : sameMove(each.move, move),
  );
  return Math.min(
    1,
    solving.reduce((sum, { chance }) => sum + chance, 0),
  );
}

function shapeOf(line: History): Record<string, number> {
  const own = solverPlies(line);
  const { before: start, move: first } = own[0]!;
  const themes = themesOf(line);
  const replies = line.plies().filter((_, index) => index > 0 && index % 2 === 0);
  const count = (plies: readonly Ply[], is: (ply: Ply) => boolean): number => plies.filter(is).length;
  const forward = (rowOf(first.from) - rowOf(first.to)) * (start.turn === 'white' ? 1 : -1);
  const options = start.legalMoves();
  const lead = materialBalance(start.board, start.turn);
  return {
    constant: 1,
    ...Object.fromEntries(SHAPES.map((theme) => [theme, Number(themes.includes(theme))])),
    moves: Math.min(own.length, 6),
    quietMoves: count(own, isQuiet),
    captures: count(own, ({ before, move }) => before.isCapture(move)),
    checks: count(own, ({ before, move }) => before.play(move).isCheck()),
    piecesUsed: new Set(own.map(({ before, move }) => before.mover(move).role)).size,
    forcedReplies: count(replies, ({ before }) => before.legalMoves().length === 1),
    firstIsCapture: Number(start.isCapture(first)),
    firstIsCheck: Number(start.play(first).isCheck()),
    firstIsBackward: Number(forward < 0),
    firstIsDiagonal: Number(Math.abs(forward) === Math.abs(columnOf(first.from) - columnOf(first.to))),
    firstIsQueens: Number(start.mover(first).role === 'queen'),
    isInCheck: Number(start.isCheck()),
    options: options.length / 10,
    otherChecks: Math.log1p(options.filter((move) => start.play(move).isCheck()).length),
    otherCaptures: Math.log1p(options.filter((move) => start.isCapture(move)).length),
    theirOptions: line.start.legalMoves().length / 10,
    men: start.board.pieces().length / 10,
    lead: clamp(lead, -6, 6),
    gain:
      clamp(materialBalance(line.position.board, start.turn) - lead, 0, 9) * Number(!themes.includes('mate')),
  };
}
