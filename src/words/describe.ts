import type { PlacedPiece } from '../chess/board.js';
import { COLORS } from '../chess/color.js';
import type { History } from '../chess/history.js';
import { plainText } from '../chess/notation/plain-text.js';
import { castlingSide } from '../chess/pieces/king.js';
import type { Position } from '../chess/position.js';
import { ROLES, roleOfLetter } from '../chess/role.js';
import {
  columnOf,
  columnOfFile,
  isOnBoard,
  parseSquare,
  rankName,
  rowOf,
  type Square,
  squareAt,
  squareName,
} from '../chess/square.js';
import { capitalised, listed, sideName } from './phrases.js';
import { piecesText, positionLines, turnText } from './position.js';
import { spokenMove } from './spoken-move.js';

export const DESCRIBE_EXAMPLES = [
  'all',
  'last moves',
  'legal moves',
  'clocks',
  'e4',
  'rank 1',
  'file e',
  'knights',
  'black pawns',
];

const RECENT_PLIES = 10;

/** Answers a question about a game in words. Undefined if the question is not understood. */
export function describe(history: History, question: string, isOver: boolean): string | undefined {
  const { position } = history;
  const text = plainText(question)
    .toLowerCase()
    .replace(/\bthe\b/g, '')
    .trim();
  if (/^(all( pieces)?|pieces|board|position|everything|)$/.test(text)) {
    return [...positionLines(position, history.lastPly, isOver), ...rightsLines(position)].join('\n');
  }
  if (/^(last|history|moves$)/.test(text)) return recentMoves(history);
  if (text.startsWith('legal')) return isOver ? 'The game is over.' : legalMoves(position);
  const square = namedSquare(text);
  if (square !== undefined) return squareText(position, square);
  return lineText(position, text) ?? kindText(position, text);
}

function rightsLines(position: Position): string[] {
  const castling = COLORS.flatMap((color) => {
    const rooks = position.castlingRooks.filter((rook) => position.board.at(rook)?.color === color);
    const sides = rooks.map((rook) => castlingSide(position.kingSquare(color), rook));
    return sides.length > 0 ? `${sideName(color)} may still castle ${listed(sides, 'or')}.` : [];
  });
  const enPassant = position.legalEnPassant();
  return enPassant === undefined
    ? castling
    : [...castling, `En passant is possible on ${squareName(enPassant)}.`];
}

function recentMoves(history: History): string {
  const spoken = history
    .plies()
    .slice(-RECENT_PLIES)
    .map((ply) => `Move ${ply.before.fullmoves}, ${sideName(ply.before.turn)}: ${spokenMove(ply)}.`);
  return spoken.join('\n') || 'No move has been played yet.';
}

function legalMoves(position: Position): string {
  const movers = position.board.pieces(position.turn).flatMap(({ piece, square }) => {
    const targets = targetsFrom(position, square);
    return targets.length > 0
      ? `${capitalised(piece.role)} ${squareName(square)}: ${targets.join(', ')}.`
      : [];
  });
  return [turnText(position), ...movers].join('\n');
}

function targetsFrom(position: Position, from: Square): string[] {
  return position
    .legalMoves()
    .filter((move) => move.from === from && (move.promotion ?? 'queen') === 'queen')
    .map((move) => {
      if (position.isCastling(move)) return `castles ${castlingSide(from, move.to)}`;
      return `${position.capturedBy(move) ? 'takes ' : ''}${squareName(move.to)}${move.promotion ? ' promoting' : ''}`;
    });
}

function namedSquare(text: string): Square | undefined {
  const compact = text.replace(/square|\W/g, '');
  if (!/^\d\d$/.test(compact)) return parseSquare(compact);
  const [row, column] = [Number(compact[0]), Number(compact[1])];
  return isOnBoard(row, column) ? squareAt(row, column) : undefined;
}

function squareText(position: Position, square: Square): string {
  const piece = position.board.at(square);
  if (!piece) return `${squareName(square)} is empty.`;
  const targets = targetsFrom(position, square);
  const moves =
    piece.color !== position.turn
      ? ''
      : targets.length > 0
        ? ` Its moves: ${targets.join(', ')}.`
        : ' It cannot move.';
  return `${squareName(square)}: ${piece.color} ${piece.role}.${moves}`;
}

function lineText(position: Position, text: string): string | undefined {
  const list = (title: string, pieces: PlacedPiece[]): string =>
    `${title}: ${pieces.map(({ piece, square }) => `${piece.color} ${piece.role} ${squareName(square)}`).join(', ') || 'empty'}.`;
  const pieces = position.board.pieces();
  const compact = text.replace(/\W/g, '');

  const rank = /^(?:rank)?([1-8])(?:st|nd|rd|th)?(?:rank)?$/.exec(compact)?.[1];
  const row = rank ? 8 - Number(rank) : Number(/^row([0-7])$/.exec(compact)?.[1]);
  if (!Number.isNaN(row))
    return list(
      `Rank ${rankName(row)}`,
      pieces.filter(({ square }) => rowOf(square) === row),
    );

  const file = /^(?:file)?([a-h])(?:file)?$/.exec(compact)?.[1];
  const column = file ? columnOfFile(file) : Number(/^col(?:umn)?([0-7])$/.exec(compact)?.[1]);
  if (Number.isNaN(column)) return undefined;
  return list(
    `File ${squareName(column).charAt(0)}`,
    pieces.filter(({ square }) => columnOf(square) === column).reverse(),
  );
}

function kindText(position: Position, text: string): string | undefined {
  const [matched, side, kind = ''] = /^(white|black)?(?:'s)?\s*([a-z]+?)??s?$/.exec(text) ?? [];
  const role = ROLES.find((name) => name === kind) ?? roleOfLetter(kind);
  if (matched === undefined || (!role && !(side && /^(piece)?$/.test(kind)))) return undefined;
  return COLORS.filter((color) => !side || side === color)
    .map((color) => {
      const pieces = position.board.pieces(color).filter(({ piece }) => !role || piece.role === role);
      return `${sideName(color)}: ${piecesText(pieces) || `no ${role}`}.`;
    })
    .join('\n');
}
