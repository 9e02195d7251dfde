import { unwrap } from '../../support/result.js';
import { History } from '../history.js';
import { pseudoLegalMoves } from '../legal-moves.js';
import type { Move } from '../move.js';
import type { Position } from '../position.js';
import { squareName } from '../square.js';
import { hasStandardRules, STANDARD_START } from '../variant.js';
import { RULES } from '../variants/index.js';
import { PRACTICE } from '../variants/practice.js';
import type { Rules } from '../variants/rules.js';
import { makeEpd, makeFen, parseFen } from './fen.js';
import { makeCoordinates, parseCoordinates } from './uci.js';

/** A history as two strings, for a database row or another thread. */
export interface StoredHistory {
  /** As `storeStart` writes it. */
  readonly startFen: string;
  readonly moves: string;
}

export function storeHistory({ start, moves }: History): StoredHistory {
  return { startFen: withRules(start, makeFen(start)), moves: storeMoves(moves) };
}

/**
 * FEN, after the name of the rules unless they are standard, so that no position is ever restored under others.
 * It keeps an en passant square which only a pin makes useless, so that a refusal can name the pin.
 */
export function storeStart(start: Position): string {
  const { enPassant } = start;
  const canBeTaken = pseudoLegalMoves(start).some((move) => move.to === enPassant && start.capturedBy(move));
  const fields = makeFen(start).split(' ');
  return withRules(start, (canBeTaken ? fields.with(3, squareName(enPassant!)) : fields).join(' '));
}

/** With the two counters after it, it is a stored start. */
export function storeEpd(position: Position): string {
  return withRules(position, makeEpd(position));
}

export function restoreStart(text: string): Position {
  if (text === STANDARD_START.rules.startFen) return STANDARD_START;
  const named = [...Object.values(RULES), PRACTICE].find((rules) => text.startsWith(`${labelOf(rules)} `));
  return unwrap(parseFen(named ? text.slice(labelOf(named).length) : text, named));
}

function withRules(position: Position, fen: string): string {
  return hasStandardRules(position) ? fen : `${labelOf(position.rules)} ${fen}`;
}

function labelOf(rules: Rules): string {
  return rules === PRACTICE ? 'practice' : rules.name;
}

export function storeMoves(moves: readonly Move[]): string {
  return moves.map(makeCoordinates).join(' ');
}

/** For text that `storeHistory` wrote: the moves are not checked again. */
export function restoreHistory({ startFen, moves }: StoredHistory): History {
  return History.from(restoreStart(startFen), moves === '' ? [] : moves.split(' ').map(restoreMove));
}

export function restoreMove(text: string): Move {
  const move = parseCoordinates(text);
  if (!move) throw new Error(`A stored move cannot be read: ${text}`);
  return move;
}
