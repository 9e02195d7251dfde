import type { ReadonlyBoard } from '../chess/board.js';
import { COLORS, opposite } from '../chess/color.js';
import { countInHand } from '../chess/extras.js';
import type { History } from '../chess/history.js';
import type { Move } from '../chess/move.js';
import { makeFen } from '../chess/notation/fen.js';
import { makeUci, parseUci } from '../chess/notation/uci.js';
import { pieceOf } from '../chess/pieces/index.js';
import type { Position } from '../chess/position.js';
import type { Role } from '../chess/role.js';
import { rulesOf, usualStart, type Variant } from '../chess/variant.js';
import type { RulesName } from '../chess/variants/rules.js';
import type { Score } from './score.js';

/** One line of play that an engine has found. Its moves are legal, and there is at least one. */
export interface Line {
  readonly score: Score;
  readonly moves: readonly Move[];
}

const LONGEST_LINE = 12;

/** As `UCI_Variant` names them, where that is not as Rookery does. */
const UCI_NAMES: Partial<Record<RulesName, string>> = { standard: 'chess', threecheck: '3check' };

export function uciVariant(variant: Variant): string {
  const { name } = rulesOf(variant);
  return UCI_NAMES[name] ?? name;
}

/** Engines assume material that a real game can reach, and crash on more. */
export function isFitForEngine({ rules, board, extras }: Position): boolean {
  const start = usualStart(rules).board;
  // With pockets, pieces change sides, so only the whole set is bounded.
  if (extras.pockets) return board.pieces().length + countInHand(extras) <= start.pieces().length;
  return COLORS.every((color) => {
    const count = (on: ReadonlyBoard, role: Role): number => on.squaresOf(pieceOf(color, role)).length;
    const promoted = rules.promotions.map((role) => Math.max(0, count(board, role) - count(start, role)));
    return (
      promoted.reduce((sum, more) => sum + more, count(board, 'pawn')) <= Math.max(8, count(start, 'pawn'))
    );
  });
}

/** Made from checked values alone, so no text of a user's can reach an engine. It goes back as far as a repetition can. */
export function positionCommand(history: History, isChess960: boolean): string {
  const from = history.length - history.reversiblePlies;
  const moves = history
    .plies()
    .slice(from)
    .map(({ before, move }) => makeUci(before, move, isChess960));
  return `position fen ${makeFen(history.positions[from]!)}${moves.length > 0 ? ` moves ${moves.join(' ')}` : ''}`;
}

/** A pass that was cut short may report only the start of the line that the pass before it found. */
export function withKnownTail(info: string, earlier = ''): string {
  const [moves = '', known = ''] = [info, earlier].map((text) => text.split(' pv ')[1]);
  return known.startsWith(`${moves} `) ? info + known.slice(moves.length) : info;
}

/** The line in an `info` message. */
export function parseInfo(text: string, position: Position): Line | undefined {
  const [, unit, amount] = / score (cp|mate) (-?\d{1,6})/.exec(text) ?? [];
  const moves: Move[] = [];
  let reached = position;
  for (const uci of (text.split(' pv ')[1] ?? '').trim().split(' ', LONGEST_LINE)) {
    const move = parseUci(reached, uci);
    if (!move) break;
    moves.push(move);
    reached = reached.play(move);
  }
  if (amount === undefined || moves.length === 0) return undefined;

  const value = Number(amount);
  const { turn } = position;
  const score: Score =
    unit === 'cp'
      ? { cp: turn === 'white' ? value : 0 - value }
      : { mate: Math.abs(value), winner: value > 0 ? turn : opposite(turn) };
  return { score, moves };
}
