import { ok, type Result, refuse } from '../../support/result.js';
import { Board, type ReadonlyBoard } from '../board.js';
import { type Color, homeRow } from '../color.js';
import { pieceOf, pieceOfLetter } from '../pieces/index.js';
import { Position } from '../position.js';
import type { SetupFault } from '../setup.js';
import {
  columnOf,
  columnOfFile,
  fileName,
  parseSquare,
  rowOf,
  type Square,
  squareAt,
  squareName,
} from '../square.js';
import type { Variant } from '../variant.js';
import { RULES } from '../variants/index.js';
import type { Rules } from '../variants/rules.js';
import {
  type ExtrasFault,
  isChecksField,
  makeChecks,
  makePockets,
  parseChecks,
  splitPockets,
} from './fen-extras.js';
import { plainText } from './plain-text.js';

export const FEN_LENGTH_LIMIT = 200;
/** An empty square that holds one, under rules that have them. */
const STAR = '*';

export type FenFault =
  | { readonly code: 'fen-too-long' }
  | { readonly code: 'fen-rank-count'; readonly count: number }
  | { readonly code: 'fen-rank-width'; readonly row: number; readonly count: number }
  | { readonly code: 'fen-letter'; readonly text: string }
  | {
      readonly code: 'fen-field';
      readonly field: 'side-to-move' | 'castling' | 'en-passant' | 'halfmove-clock' | 'move-number' | 'extra';
      readonly text: string;
    }
  | { readonly code: 'link-of-other-variant'; readonly linked: Variant; readonly asked: Variant }
  | ExtrasFault
  | SetupFault;

/** Reads FEN, X-FEN and Shredder-FEN. Fields missing from the end, and a move number of 0, are mended. */
export function parseFen(text: string, rules: Rules = RULES.standard): Result<Position, FenFault> {
  if (text.length > FEN_LENGTH_LIMIT) return refuse({ code: 'fen-too-long' });
  const bare = plainText(text).replace(/^[\s`'"“”‘’]+|[\s`'"“”‘’]+$/g, '');
  // Addresses of analysis boards write the spaces as underscores.
  const fields = bare.split(/[\s_]+/);
  const [placement = '', side = 'w', castling = '-', skipped = '-', halfmoves = '0', fullmoves = '1', extra] =
    fields.filter((field) => !isChecksField(field));

  const pocketed = splitPockets(placement, rules);
  if (!pocketed.ok) return pocketed;
  const placed = parsePlacement(pocketed.value.ranks, rules);
  if (!placed.ok) return placed;
  const checks = parseChecks(fields.filter(isChecksField), rules);
  if (!checks.ok) return checks;
  if (!/^[wb]$/i.test(side)) return refuse({ code: 'fen-field', field: 'side-to-move', text: side });
  if (!isCastlingField(castling)) return refuse({ code: 'fen-field', field: 'castling', text: castling });
  const enPassant = parseSquare(skipped.toLowerCase());
  if (enPassant === undefined && skipped !== '-') {
    return refuse({ code: 'fen-field', field: 'en-passant', text: skipped });
  }
  if (!/^\d{1,4}$/.test(halfmoves))
    return refuse({ code: 'fen-field', field: 'halfmove-clock', text: halfmoves });
  if (!/^\d{1,5}$/.test(fullmoves))
    return refuse({ code: 'fen-field', field: 'move-number', text: fullmoves });
  if (extra !== undefined) return refuse({ code: 'fen-field', field: 'extra', text: extra });

  const { board, promoted, stars } = placed.value;
  const { pockets } = pocketed.value;
  return Position.fromSetup({
    rules,
    board,
    extras: { pockets, promoted: pockets && promoted, checks: checks.value, ...(stars && { stars }) },
    turn: side.toLowerCase() === 'w' ? 'white' : 'black',
    castlingRooks: [...new Set(castling.replace('-', ''))].map((letter) => castlingRook(board, letter)),
    enPassant,
    halfmoves: Number(halfmoves),
    fullmoves: Math.max(1, Number(fullmoves)),
  });
}

export function isCastlingField(text: string): boolean {
  return /^(-|[KQA-H]{1,4})$/i.test(text);
}

/** The pieces alone, for a picture, whether or not a game could go on from there. */
export function boardInFen(fen: string, rules: Rules): ReadonlyBoard | undefined {
  const pocketed = splitPockets(fen.split(' ', 1)[0]!, rules);
  const placed = pocketed.ok ? parsePlacement(pocketed.value.ranks, rules) : pocketed;
  return placed.ok ? placed.value.board : undefined;
}

/** X-FEN, which is plain FEN for standard chess. The en passant square appears only when the capture is legal. */
export function makeFen(position: Position): string {
  return `${makeFourFields(position)} ${position.halfmoves} ${position.fullmoves}${makeChecks(position.extras, 'given')}`;
}

/** A FEN without its counters: equal for positions that count as repeated. */
export function makeEpd(position: Position): string {
  return makeFourFields(position) + makeChecks(position.extras, 'remaining');
}

function makeFourFields(position: Position): string {
  const enPassant = position.legalEnPassant();
  return [
    makePlacement(position) + makePockets(position.extras),
    position.turn.charAt(0),
    position.castlingRooks.map((rook) => castlingLetter(position.board, rook)).join('') || '-',
    enPassant === undefined ? '-' : squareName(enPassant),
  ].join(' ');
}

function parsePlacement(
  placement: string,
  rules: Rules,
): Result<{ board: Board; promoted: Square[]; stars: Square[] | undefined }, FenFault> {
  const ranks = placement.split('/');
  if (ranks.length !== 8) return refuse({ code: 'fen-rank-count', count: ranks.length });
  const board = Board.empty();
  const promoted: Square[] = [];
  const stars: Square[] | undefined = rules.startExtras.stars && [];
  for (const [row, rank] of ranks.entries()) {
    let column = 0;
    for (const [, symbol = '', mark] of rank.matchAll(/(.)((?<=[a-z])~)?/giu)) {
      if (stars && symbol === STAR) {
        stars.push(squareAt(row, column++));
        continue;
      }
      const piece = pieceOfLetter(symbol);
      if (!piece && !/[1-9]/.test(symbol)) return refuse({ code: 'fen-letter', text: symbol });
      if (piece && column < 8) board.put(squareAt(row, column), piece);
      if (mark) promoted.push(squareAt(row, column));
      column += piece ? 1 : Number(symbol);
    }
    if (column !== 8) return refuse({ code: 'fen-rank-width', row, count: column });
  }
  return ok({ board, promoted, stars });
}

function makePlacement({ board, extras }: Position): string {
  let text = '';
  let gap = 0;
  for (let square = 0; square < 64; square++) {
    const letter = board.at(square)?.letter ?? (extras.stars?.includes(square) ? STAR : undefined);
    const endsRank = columnOf(square) === 7;
    if (!letter) gap++;
    if (gap > 0 && (letter || endsRank)) {
      text += gap;
      gap = 0;
    }
    if (letter) text += extras.promoted?.includes(square) ? `${letter}~` : letter;
    if (endsRank && square < 63) text += '/';
  }
  return text;
}

/** K and Q name the outermost rook on that side of the king. With none there it is the corner, which the setup refuses. */
export function castlingRook(board: ReadonlyBoard, letter: string): Square {
  const name = letter.toLowerCase();
  const color: Color = name === letter ? 'black' : 'white';
  const row = homeRow(color);
  if (name !== 'k' && name !== 'q') return squareAt(row, columnOfFile(name));
  const corner = squareAt(row, name === 'k' ? 7 : 0);
  for (let square = corner; rowOf(square) === row; square += name === 'k' ? -1 : 1) {
    if (board.at(square) === pieceOf(color, 'rook')) return square;
    if (board.at(square) === pieceOf(color, 'king')) break;
  }
  return corner;
}

function castlingLetter(board: ReadonlyBoard, rook: Square): string {
  const cased = (letter: string): string =>
    rowOf(rook) === homeRow('white') ? letter.toUpperCase() : letter;
  const outermost = ['k', 'q'].map(cased).find((letter) => castlingRook(board, letter) === rook);
  return outermost ?? cased(fileName(columnOf(rook)));
}
