import { homeRow } from '../color.js';
import type { History } from '../history.js';
import { columnOf, isOnBoard, rowOf, squareAt } from '../square.js';
import { isAttacked } from '../threats.js';
import { pieceOn } from './safety.js';
import type { Mate } from './tactic.js';

export function mateAt(line: History, ply: number): Mate | undefined {
  const after = line.positions[ply + 1]!;
  if (!after.isCheckmate()) return undefined;
  return { theme: 'mate', ply, king: pieceOn(after.board, after.kingSquare(after.turn)!) };
}

/** The check runs along the king's home rank, and only its own pieces keep it from stepping forward. */
export function backRankMateAt(line: History, ply: number): Mate | undefined {
  const mate = mateAt(line, ply);
  if (!mate) return undefined;
  const after = line.positions[ply + 1]!;
  const { board, turn } = after;
  const home = homeRow(turn);
  const ahead = home + (turn === 'white' ? -1 : 1);
  const isWalledIn = [-1, 0, 1]
    .map((side) => columnOf(mate.king.square) + side)
    .filter((column) => isOnBoard(ahead, column))
    .map((column) => squareAt(ahead, column))
    .every((square) => board.at(square)?.color === turn && !isAttacked(board, square, turn));
  const isAlongHome =
    rowOf(mate.king.square) === home && after.attackersOfKing(turn).some((from) => rowOf(from) === home);
  return isWalledIn && isAlongHome ? { ...mate, theme: 'backRankMate' } : undefined;
}
