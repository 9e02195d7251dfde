import type { History } from '../../chess/history.js';
import { materialBalance } from '../../chess/material.js';
import type { Position } from '../../chess/position.js';
import { tacticsOf } from '../../chess/tactics/index.js';
import type { PuzzleData } from './puzzle.js';

/** Themes, by Lichess's names, and a rating that is only an estimate from the shape of the solution. */
export function classify(line: History): Pick<PuzzleData, 'themes' | 'rating'> {
  const own = line.plies().filter((_, index) => index % 2 === 1);
  const { before: start, move: first } = own[0]!;
  const balance = ({ board }: Position): number => materialBalance(board, start.turn);
  const isMate = line.position.isCheckmate();
  const isCapture = start.capturedBy(first) !== undefined;
  const isQuiet = !isCapture && !first.promotion && !start.play(first).isCheck() && !start.isCheck();
  const isSacrifice = own.some(({ before }) => balance(before) <= balance(start) - 2);
  const officers = start.board
    .pieces()
    .filter(({ piece }) => piece.role !== 'pawn' && piece.role !== 'king').length;

  const themes = [
    ...(isMate ? ['mate', `mateIn${own.length}`] : ['advantage']),
    ['oneMove', 'short', 'long'][own.length - 1] ?? 'veryLong',
    officers <= 6 ? 'endgame' : start.fullmoves <= 12 ? 'opening' : 'middlegame',
    ...(isQuiet ? ['quietMove'] : []),
    ...(isSacrifice ? ['sacrifice'] : []),
    ...tacticsOf(line).map(({ theme }) => theme),
  ];
  const rating =
    700 +
    280 * (own.length - 1) +
    (isQuiet ? 550 : isCapture || isMate ? 0 : 200) +
    (isSacrifice ? 350 : 0) +
    4 * start.legalMoves().length;
  return { themes: [...new Set(themes)], rating };
}
