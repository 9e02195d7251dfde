import type { IllegalMove } from '../chess/illegal-move.js';
import type { MoveRefusal } from '../chess/notation/typed-move.js';
import type { Role } from '../chess/role.js';
import { columnOf, fileName, rankName, rowOf, type Square, squareName } from '../chess/square.js';
import { listed } from './phrases.js';
import type { Wording } from './wording.js';

const HOW_IT_MOVES: Record<Role, string> = {
  king: 'A king moves one square in any direction.',
  queen: 'A queen moves along a rank, a file or a diagonal.',
  rook: 'A rook moves along a rank or a file.',
  bishop: 'A bishop moves along a diagonal.',
  knight: 'A knight moves two squares one way and one to the side.',
  pawn: 'A pawn moves straight ahead, and captures one square diagonally ahead.',
};

export const MOVE_REFUSALS: Wording<MoveRefusal> = {
  'not-a-move': () =>
    'That is not a move that I can read. Try `e4`, `Nf3`, `e2e4`, `knight to f3`, `O-O`, or `6 4 4 4` (from row, from column, to row, to column).',
  'off-the-board': () =>
    'That square is off the board. Rows and columns run from 0 to 7, files from a to h, and ranks from 1 to 8.',
  ambiguous: ({ candidates }) =>
    `That could be ${listed(
      candidates.map((san) => `\`${san}\``),
      'or',
    )}. Type the one that you mean, exactly so.`,
  'empty-square': ({ square }) => `There is no piece on ${withIndices(square)}: the square is empty.`,
  'not-your-piece': ({ piece }) =>
    `The ${piece.role} on ${withIndices(piece.square)} is not your piece: it is your opponent's.`,
  'other-piece-there': ({ role, square }) => `The piece on ${squareName(square)} is a ${role}.`,
  'no-such-piece': ({ role, row, column }) => {
    if (column !== undefined) return `You have no ${role} on the ${fileName(column)}-file.`;
    return row === undefined ? `You have no ${role}.` : `You have no ${role} on rank ${rankName(row)}.`;
  },
  'none-can-reach': ({ role, to }) =>
    `No ${role} of yours can move to ${squareName(to)}. ${HOW_IT_MOVES[role]}`,
  'no-such-capture': () => 'You have no such capture here.',
  obstacle: obstacleText,
  pinned: ({ piece, attacker }) =>
    `Your ${named(piece)} is pinned: that move would put your king in check from the ${named(attacker)}.`,
  'still-in-check': ({ attacker }) =>
    `Your king would still be in check from the ${named(attacker)}. Move the king, capture the attacker or block it.`,
  'into-check': ({ attacker }) => `Your king would be in check there, attacked by the ${named(attacker)}.`,
  'bad-promotion': () => 'A pawn promotes to a queen, a rook, a bishop or a knight.',
  'not-a-promotion': () => 'That move is not a promotion: only a pawn that reaches the last rank promotes.',
  'castling-right-lost': ({ side }) =>
    `You have no right to castle ${side}: your king or that rook has moved.`,
  'castling-out-of-check': () => 'You cannot castle while your king is in check.',
  'castling-blocked': ({ square }) => `You cannot castle yet: the way is blocked on ${squareName(square)}.`,
  'castling-through-attack': ({ square }) =>
    `You cannot castle through or into check: ${squareName(square)} is attacked.`,
};

function named({ role, square }: { role: Role; square: Square }): string {
  return `${role} on ${squareName(square)}`;
}

function withIndices(square: Square): string {
  return `${squareName(square)} (row ${rowOf(square)}, column ${columnOf(square)})`;
}

function obstacleText({ piece, to, obstacle }: IllegalMove & { code: 'obstacle' }): string {
  const cannot = `Your ${named(piece)} cannot move to ${squareName(to)}`;
  switch (obstacle.code) {
    case 'wrong-shape':
      return `${cannot}. ${HOW_IT_MOVES[piece.role]}`;
    case 'blocked':
      return `${cannot}: the way is blocked by the ${named(obstacle)}.`;
    case 'own-piece':
      return `${cannot}: your own ${obstacle.role} stands there.`;
    case 'nothing-to-capture':
      return `${cannot}: a pawn moves diagonally only to capture, and there is nothing to take.`;
    case 'late-double-step':
      return `${cannot}: a pawn moves two squares only from its starting rank.`;
  }
}
