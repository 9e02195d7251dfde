import { byColor, type Color } from '../color.js';
import { type Role, roleOfLetter } from '../role.js';
import { Bishop } from './bishop.js';
import { King } from './king.js';
import { Knight } from './knight.js';
import { Pawn } from './pawn.js';
import type { Piece } from './piece.js';
import { Queen } from './queen.js';
import { Rook } from './rook.js';

const PIECES = byColor((color): Record<Role, Piece> => {
  const [king, queen, rook, bishop, knight] = [
    new King(color),
    new Queen(color),
    new Rook(color),
    new Bishop(color),
    new Knight(color),
  ];
  return { king, queen, rook, bishop, knight, pawn: new Pawn(color, [queen, rook, bishop, knight, king]) };
});

/** One of the twelve shared instances, so pieces compare with `===`. */
export function pieceOf(color: Color, role: Role): Piece {
  return PIECES[color][role];
}

export function pieceOfLetter(letter: string): Piece | undefined {
  const role = roleOfLetter(letter);
  return role && pieceOf(letter === letter.toUpperCase() ? 'white' : 'black', role);
}
