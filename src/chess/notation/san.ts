import type { Ply } from '../history.js';
import type { Move } from '../move.js';
import { castlingSide } from '../pieces/king.js';
import type { Position } from '../position.js';
import { roleLetter } from '../role.js';
import { columnOf, fileName, parseSquare, rankName, rowOf, squareName } from '../square.js';
import { makeCoordinates } from './uci.js';

/** As on Lichess, any move that decides the game ends in `#`. */
export function makeSan(position: Position, move: Move): string {
  const after = position.play(move);
  return sanWithoutCheck(position, move) + (after.end()?.winner ? '#' : after.isCheck() ? '+' : '');
}

export function withoutCheckMark(san: string): string {
  return san.replace(/[+#]$/, '');
}

/** The legal move with exactly this SAN. The check mark may be missing or wrong. */
export function parseSan(position: Position, san: string): Move | undefined {
  const bare = withoutCheckMark(san);
  const target = parseSquare(bare.replace(/=.$/, '').slice(-2));
  return position
    .legalMoves()
    .find((move) => (target === undefined || move.to === target) && sanWithoutCheck(position, move) === bare);
}

/** `12.` before White's move and `12...` before Black's. */
export function moveNumber(position: Position): string {
  return `${position.fullmoves}${position.turn === 'white' ? '.' : '...'}`;
}

export function numberedSan({ before, move }: Ply): string {
  return `${moveNumber(before)} ${makeSan(before, move)}`;
}

/** `12... Nf6 13. Bg5 h6`. */
export function lineSan(plies: readonly Ply[]): string {
  return plies
    .map((ply, index) =>
      index === 0 || ply.before.turn === 'white' ? numberedSan(ply) : makeSan(ply.before, ply.move),
    )
    .join(' ');
}

/** As much of the starting square as tells this move from a like piece's move to the same square. */
export function disambiguation(position: Position, move: Move): string {
  const { from, to, drop } = move;
  if (drop) return '';
  const rivals = position
    .legalMoves()
    .filter(
      (other) =>
        other.to === to &&
        other.from !== from &&
        !other.drop &&
        position.mover(other) === position.mover(move),
    );
  if (rivals.length === 0) return '';
  if (rivals.every((rival) => columnOf(rival.from) !== columnOf(from))) return fileName(columnOf(from));
  if (rivals.every((rival) => rowOf(rival.from) !== rowOf(from))) return rankName(rowOf(from));
  return squareName(from);
}

export function sanWithoutCheck(position: Position, move: Move): string {
  if (move.drop) return makeCoordinates(move);
  if (position.isCastling(move)) return castlingSide(move.from, move.to) === 'kingside' ? 'O-O' : 'O-O-O';
  const { role } = position.mover(move);
  const capture = position.capturedBy(move) ? 'x' : '';
  if (role !== 'pawn')
    return roleLetter(role) + disambiguation(position, move) + capture + squareName(move.to);
  const promotion = move.promotion ? `=${roleLetter(move.promotion)}` : '';
  return (capture && fileName(columnOf(move.from))) + capture + squareName(move.to) + promotion;
}
