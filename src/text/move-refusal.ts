import type { CastlingLoss, IllegalMove } from '../chess/illegal-move.js';
import { withoutCheckMark } from '../chess/notation/san.js';
import type { MoveRefusal } from '../chess/notation/typed-move.js';
import type { Role } from '../chess/role.js';
import { columnOf, fileName, rankName, rowOf, type Square, squareName } from '../chess/square.js';
import { capitalised, listed, quoted, rolesText, sideName } from './phrases.js';
import { spokenWithoutCheck } from './spoken-move.js';
import type { Wording } from './wording.js';

const HOW_IT_MOVES: Record<Role, string> = {
  king: 'A king moves one square in any direction.',
  queen: 'A queen moves along a rank, a file or a diagonal.',
  rook: 'A rook moves along a rank or a file.',
  bishop: 'A bishop moves along a diagonal.',
  knight: 'A knight moves two squares one way and one to the side.',
  pawn: 'A pawn moves straight ahead, and captures one square diagonally ahead.',
};

const CASTLING_LOSSES: Record<CastlingLoss, string> = {
  'king-moved': 'your king has moved',
  'rook-moved': 'that rook has moved',
  'rook-taken': 'that rook has been taken',
  'not-given': 'play began from a set position, whose FEN does not give that right',
  unknown: 'the position does not have that right',
};

const MOST_LISTED = 4;
const EN_PASSANT = 'a pawn can be taken en passant only straight after it has moved two squares';

export const MOVE_REFUSALS: Wording<MoveRefusal> = {
  'not-a-move': ({ unknownWord, hasPockets }) =>
    (unknownWord
      ? `I do not know the word ${quoted(unknownWord)}. `
      : 'That is not a move that I can read. ') +
    'Try `e4`, `Nf3`, `e2e4`, `knight to f3`, `O-O`, or `6 4 4 4` (from row, from column, to row, to column).' +
    (hasPockets ? ' A drop is `N@f3`, or `drop a knight on f3`.' : ''),
  'move-too-long': ({ limit }) => `That is too long to read: the limit is ${limit} characters.`,
  'other-language': ({ languages }) =>
    `That looks like ${listed(languages.map(capitalised), 'or')} notation. In English the pieces are K, Q, R, B and N, and a pawn has no letter.`,
  'off-the-board': () =>
    'That square is off the board. Rows and columns run from 0 to 7, files from a to h, and ranks from 1 to 8.',
  'not-a-line': ({ rest }) =>
    `I cannot read the line from ${quoted(rest)} on. Give one line, with only its moves, in turn, and no alternatives.`,
  'either-move': ({ word }) =>
    `${quoted(word)} could belong to that move or to the next. Put a comma between the two moves.`,
  ambiguous: ({ candidates }) => {
    const shown = candidates
      .slice(0, MOST_LISTED)
      .map((one) => `\`${withoutCheckMark(one.san)}\` (${spokenWithoutCheck(one)})`);
    return `That could be ${listed(candidates.length > MOST_LISTED ? [...shown, 'others'] : shown, 'or')}. Say which, in words if need be.`;
  },
  'empty-square': ({ square }) => `There is no piece on ${withIndices(square)}: the square is empty.`,
  'not-your-piece': ({ piece }) =>
    `The ${piece.role} on ${withIndices(piece.square)} is not your piece: it is your opponent's.`,
  'other-piece-there': ({ role, square }) => `The piece on ${squareName(square)} is a ${role}.`,
  'no-such-piece': ({ role, row, column, isInPocket }) => {
    if (isInPocket)
      return `You have no ${role} on the board. One from your pocket needs an \`@\` before its square.`;
    if (column !== undefined) return `You have no ${role} on the ${fileName(column)}-file.`;
    return row === undefined ? `You have no ${role}.` : `You have no ${role} on rank ${rankName(row)}.`;
  },
  'none-can-reach': ({ role, to }) =>
    `No ${role} of yours can move to ${squareName(to)}. ${HOW_IT_MOVES[role]}`,
  'nothing-there': ({ square }) =>
    `That move is not a capture: there is nothing to take on ${squareName(square)}.`,
  'wrong-color': ({ color }) => `That names the wrong colour: you are playing ${sideName(color)}.`,
  'wrong-number': ({ color, number }) =>
    `That is not this move's number: it is ${sideName(color)}'s move ${number}.`,
  'not-en-passant': () => `That move is not en passant: ${EN_PASSANT}.`,
  'no-such-promotion': () => 'You have no pawn that can promote just now.',
  'no-such-capture': () => 'You have no such capture here.',
  obstacle: obstacleText,
  pinned: ({ piece, attacker }) =>
    `Your ${named(piece)} is pinned: that move would put your king in check from the ${named(attacker)}.`,
  'still-in-check': ({ attacker }) =>
    `Your king would still be in check from the ${named(attacker)}. Move the king, capture the attacker or block it.`,
  'into-check': ({ attacker }) => `Your king would be in check there, attacked by the ${named(attacker)}.`,
  'nothing-to-play': () => 'The game is decided in this position, so no move can be made.',
  'must-capture': ({ captures }) => {
    // A promotion's five captures are one to the eye.
    const names = [
      ...new Set(
        captures.map(({ before, move }) =>
          spokenWithoutCheck({ before, move: { ...move, promotion: undefined } }),
        ),
      ),
    ];
    const shown = names.length > MOST_LISTED ? [...names.slice(0, MOST_LISTED), 'another'] : names;
    return `You must capture: ${listed(shown, 'or')}.`;
  },
  'king-cannot-capture': () => 'Your king cannot capture: it would blow itself up.',
  'blows-up-own-king': ({ square }) => `That capture would blow up your own king on ${squareName(square)}.`,
  'gives-check': () => 'That move would give check, and in this game no move may.',
  'no-castling': () => 'You cannot castle in this variant.',
  'no-drops': () => 'Pieces are dropped only in Crazyhouse, and this game has no pockets.',
  'empty-pocket': () => 'You have nothing to drop: your pocket is empty.',
  'not-in-pocket': ({ role, pocket }) =>
    `You have no ${role} in your pocket: ${pocket.length > 0 ? `it holds ${rolesText(pocket)}` : 'it is empty'}.`,
  'drop-on-piece': ({ piece }) => `A piece is dropped on an empty square, and there is a ${named(piece)}.`,
  'pawn-dropped-on-edge': () => 'A pawn cannot be dropped on the first or last rank.',
  'drop-in-check': ({ attacker }) => `That drop does not block the check from the ${named(attacker)}.`,
  'bad-promotion': ({ roles: [best, ...others] }) =>
    `A pawn promotes to a ${best}, or underpromotes to ${listed(
      others.map((role) => `a ${role}`),
      'or',
    )}.`,
  'not-a-promotion': () => 'That move is not a promotion: only a pawn that reaches the last rank promotes.',
  'castling-right-lost': ({ side, loss }) => `You have no right to castle ${side}: ${CASTLING_LOSSES[loss]}.`,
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
    case 'late-en-passant':
      return `${cannot}: ${EN_PASSANT}.`;
    case 'too-far':
      return `${cannot}: a pawn moves one square ahead, or two from its starting rank.`;
    case 'late-double-step':
      return `${cannot}: a pawn moves two squares only from its starting rank.`;
  }
}
