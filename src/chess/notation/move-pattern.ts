import type { CastlingSide } from '../pieces/king.js';
import { ok, type Result, refuse } from '../result.js';
import { ROLES, type Role, roleOfLetter } from '../role.js';
import { columnOfFile, isOnBoard, rowOfRank, type Square, squareAt } from '../square.js';
import { plainText } from './plain-text.js';

/** What a text says of a move. A part that it leaves out matches anything. */
export interface PiecePattern {
  readonly kind: 'piece';
  readonly role?: Role | undefined;
  readonly fromRow?: number | undefined;
  readonly fromColumn?: number | undefined;
  readonly to?: Square | undefined;
  /** `true` where the text says only that something is taken. */
  readonly takes?: Role | true | undefined;
  readonly promotion?: Role | undefined;
}

export type MovePattern =
  PiecePattern | { readonly kind: 'castling'; readonly side?: CastlingSide | undefined };

export type SyntaxFault = { readonly code: 'not-a-move' | 'off-the-board' };

type Patterns = Result<MovePattern[], SyntaxFault>;

const ROLE = `(?:${ROLES.join('|')})`;
const MOVE_NUMBER = /^\d{1,4}\s*\.[.\s]*/;
const LOOKALIKES: Record<string, string> = {
  а: 'a',
  в: 'b',
  с: 'c',
  е: 'e',
  о: 'o',
  х: 'x',
  '×': 'x',
  '✕': 'x',
};
const FILLERS = /\b(?:move[sd]?|play|my|the|from|to|on|onto|at|square|and|white|black|row|col|column)\b/g;
const REMARKS = /(?<![a-z])(?:e\.?\s?p\b\.?|en passant|check\s?mate|check|mate|ch\b)|[+#!?†‡]/g;
const CASTLING =
  /^(?:[o0]{2,3}|(?:(?:king|queen|k|q)side|short|long)?castl(?:es?|ing)(?:(?:king|queen|k|q)(?:side)?|short|long)?)$/;
const ALGEBRAIC = new RegExp(`^([a-z])??(\\d)?(x)?(${ROLE})??(?:([a-z])(\\d\\d?))?(${ROLE}|[kqrbnp])?$`);

/** Drops what surrounds a move and never changes its meaning. Keeps the letter case. */
export function trimMoveText(text: string): string {
  return (
    plainText(text)
      .replace(/^[\s`'"“”‘’«»*_]+|[\s`'"“”‘’«»*_.,;]+$/g, '')
      .replace(/^(?:\/?move\b:?\s*){1,2}/i, '')
      // Discord sends a suggestion's whole label when it is edited or pasted: "Nf3 · knight to f3 · 7 6 5 5".
      .replace(/ · .*$/, '')
  );
}

/** The text as it would stand in a game score, to compare with SAN. */
export function bareSan(text: string): string {
  return text
    .replace(MOVE_NUMBER, '')
    .replace(/^\.+\s*/, '')
    .replace(REMARKS, '')
    .trim();
}

/** Every way to read a trimmed text. There are two at most, since `b` is both a file and a bishop. */
export function parseMovePatterns(trimmed: string): Patterns {
  const text = trimmed
    .toLowerCase()
    .replace(/[авсеох×✕]/g, (letter) => LOOKALIKES[letter] ?? letter)
    .replace(/[♔-♟]/g, (figurine) => ` ${ROLES[(figurine.charCodeAt(0) - 0x2654) % 6]} `)
    .replace(REMARKS, ' ')
    .replace(FILLERS, ' ')
    .replace(/\b(?:takes?|captures?)\b/g, 'x')
    .replace(/\b(?:promot(?:es?|ing|ion)|equals)\b(?:\s+an?\b)?/g, ' ')
    .replace(/\b(?:night|horse)\b/g, 'knight')
    .trim();
  const unnumbered = text.replace(MOVE_NUMBER, '');

  // "1. 0-0-0" holds four digits, and is still castling.
  const indices = /^0-0(-0)?$/.test(unnumbered)
    ? undefined
    : (parseIndices(text) ?? parseIndices(unnumbered));
  if (indices) return indices;

  const compact = unnumbered.replace(/(?<=\w):(?=\w)/, 'x').replace(/[^\p{L}\p{N}]/gu, '');
  if (CASTLING.test(compact)) return ok([{ kind: 'castling', side: namedSide(compact) }]);
  return parseAlgebraic(compact);
}

function namedSide(compact: string): CastlingSide | undefined {
  if (/^[o0]{3}$|q|long/.test(compact)) return 'queenside';
  return /^[o0]{2}$|k|short/.test(compact) ? 'kingside' : undefined;
}

/** From row, from column, to row, to column, and perhaps a promotion. */
function parseIndices(text: string): Patterns | undefined {
  const [, numbers, promotion] = new RegExp(`^([^a-wyz]+?)(${ROLE}|[kqrbnp])?\\W*$`).exec(text) ?? [];
  if (numbers === undefined) return undefined;
  // A dash is a minus sign only where it cannot be a separator.
  const groups = numbers.match(/(?:(?<=^|[(,]\s*|(?<!-\s*\d)\s)-)?\d+/g) ?? [];
  const digits = groups.length === 4 ? groups : groups.join('').match(/\d/g);
  if (digits?.length !== 4) return undefined;
  const [fromRow = 0, fromColumn = 0, toRow = 0, toColumn = 0] = digits.map(Number);
  if (!isOnBoard(fromRow, fromColumn) || !isOnBoard(toRow, toColumn))
    return refuse({ code: 'off-the-board' });
  return ok([
    { kind: 'piece', fromRow, fromColumn, to: squareAt(toRow, toColumn), promotion: namedRole(promotion) },
  ]);
}

function parseAlgebraic(compact: string): Patterns {
  const word = new RegExp(`^${ROLE}`).exec(compact)?.[0];
  const prefixes = word ? [word] : /^[kqrnp]/.test(compact) ? [compact.charAt(0)] : [''];
  if (!word && compact.startsWith('b')) prefixes.push('b');

  const readings = prefixes.map((prefix) => parsePieceMove(namedRole(prefix), compact.slice(prefix.length)));
  const patterns = readings.flatMap((reading) => (reading.ok ? [reading.value] : []));
  const [first] = readings;
  return patterns.length === 0 && first && !first.ok ? first : ok(patterns);
}

function parsePieceMove(role: Role | undefined, rest: string): Result<PiecePattern, SyntaxFault> {
  const [matched, fromFile, fromRank, capture, victim, toFile, toRank, promotion] =
    ALGEBRAIC.exec(rest) ?? [];
  if (matched === undefined) return refuse({ code: 'not-a-move' });
  const fromColumn = fromFile === undefined ? undefined : columnOfFile(fromFile);
  const fromRow = fromRank === undefined ? undefined : rowOfRank(fromRank);
  const isWord = (fromColumn ?? 0) > 7 && fromRow === undefined;
  if (isWord || (victim && !capture)) return refuse({ code: 'not-a-move' });

  if (toFile === undefined || toRank === undefined) {
    // "knight takes bishop": with no square, the last word is the victim.
    const takes = capture && !victim ? namedRole(promotion) : undefined;
    return takes ? ok({ kind: 'piece', role, fromRow, fromColumn, takes }) : refuse({ code: 'not-a-move' });
  }
  const [toRow, toColumn] = [rowOfRank(toRank), columnOfFile(toFile)];
  if (!isOnBoard(toRow, toColumn) || !isOnBoard(fromRow ?? 0, fromColumn ?? 0)) {
    return refuse({ code: 'off-the-board' });
  }

  const target = { kind: 'piece', to: squareAt(toRow, toColumn), promotion: namedRole(promotion) } as const;
  const takes = namedRole(victim);
  if (role || fromRow !== undefined) return ok({ ...target, role, fromRow, fromColumn, takes });
  if (capture && fromColumn === undefined) return ok({ ...target, takes: takes ?? true });
  // As in SAN, no piece means a pawn, and no file means that it goes straight ahead.
  return ok({ ...target, role: 'pawn', fromColumn: fromColumn ?? toColumn, takes });
}

function namedRole(name: string | undefined): Role | undefined {
  return name ? (ROLES.find((role) => role === name) ?? roleOfLetter(name)) : undefined;
}
