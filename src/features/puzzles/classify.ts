import type { History, Ply } from '../../chess/history.js';
import { materialBalance } from '../../chess/material.js';
import type { Position } from '../../chess/position.js';
import { tacticsOf } from '../../chess/tactics/index.js';

/** As in Lichess's database, the first move of a puzzle's line is the opponent's. */
export function solverPlies(line: History): Ply[] {
  return line.plies().filter((_, index) => index % 2 === 1);
}

export function isQuiet({ before, move }: Ply): boolean {
  return !before.isCapture(move) && !move.promotion && !before.play(move).isCheck() && !before.isCheck();
}

/** By Lichess's names. */
export function themesOf(line: History): string[] {
  const own = solverPlies(line);
  const start = own[0]!.before;
  const balance = ({ board }: Position): number => materialBalance(board, start.turn);
  // What is won back on the spot was traded, and not given up.
  const isWonBack = ({ before, move }: Ply, index: number): boolean =>
    move.to === line.moves[2 * index]!.to && balance(before.play(move)) >= balance(start);
  const isSacrifice = own.some(
    (ply, index) => balance(ply.before) <= balance(start) - 2 && !isWonBack(ply, index),
  );
  const officers = start.board
    .pieces()
    .filter(({ piece }) => piece.role !== 'pawn' && piece.role !== 'king').length;

  const themes = [
    ...(line.position.isCheckmate() ? ['mate', `mateIn${own.length}`] : ['advantage']),
    ['oneMove', 'short', 'long'][own.length - 1] ?? 'veryLong',
    officers <= 6 ? 'endgame' : start.fullmoves <= 12 ? 'opening' : 'middlegame',
    ...(isQuiet(own[0]!) ? ['quietMove'] : []),
    ...(isSacrifice ? ['sacrifice'] : []),
    ...tacticsOf(line).map(({ theme }) => theme),
  ];
  return [...new Set(themes)];
}
