import type { PlacedPiece } from '../chess/board.js';
import type { History, Ply } from '../chess/history.js';
import type { Role } from '../chess/role.js';
import { squareName } from '../chess/square.js';
import {
  type Cause,
  type CauseKind,
  isMissed,
  type MateCause,
  type MaterialCause,
} from '../chess/tactics/cause.js';
import type { WinningTactic } from '../chess/tactics/decisive.js';
import type { Trade } from '../chess/tactics/trade.js';
import { counted, listed } from './phrases.js';

/** Writes one move, in a member's notation or in words. */
export type PlyWriter = (ply: Ply) => string;

/** For a list of what costs a player most. */
export const CAUSE_NOUNS: Readonly<Record<CauseKind, string>> = {
  hangingPiece: 'hanging pieces',
  fork: 'forks',
  pin: 'pins',
  skewer: 'skewers',
  discoveredAttack: 'discovered attacks',
  trappedPiece: 'trapped pieces',
  promotion: 'promotions',
  backRankMate: 'back-rank mates',
  allowsMate: 'mating attacks',
  losesMaterial: 'lost material',
  missedMate: 'missed mates',
  missedWin: 'missed wins of material',
};

/** One sentence on a bad move. It names only the moves that it needs, so show `cause.line` beside it. */
export function causeSentence(cause: Cause, write: PlyWriter): string {
  return `This ${'moves' in cause ? mateClause(cause, write) : materialClause(cause, write)}.`;
}

function mateClause({ kind, moves, line }: MateCause, write: PlyWriter): string {
  const mate = `${kind === 'backRankMate' ? 'a back-rank mate' : 'mate'} in ${moves}`;
  const first = write(line.plies()[0]!);
  return `${kind === 'missedMate' ? 'misses' : 'allows'} ${mate}${moves === 1 ? ':' : ', starting with'} ${first}`;
}

function materialClause(cause: MaterialCause, write: PlyWriter): string {
  const { line, tactic, trade } = cause;
  const first = write(line.plies()[0]!);
  if (cause.isRecapture) return `misses the chance to take back with ${first}`;
  if (tactic?.theme === 'hangingPiece')
    return isMissed(cause)
      ? `misses ${first}, which takes an undefended ${tactic.target.piece.role}`
      : `leaves ${named(tactic.target)} undefended: ${first} wins it`;
  if (tactic) return `${isMissed(cause) ? 'misses' : 'allows'} ${tacticClause(tactic, line, write)}`;

  const material = trade ? tradeText(trade) : 'material';
  if (isMissed(cause))
    return `misses a chance to win ${material}, ${line.length > 2 ? 'starting ' : ''}with ${first}`;
  return `loses ${material}${line.length > 2 ? ', starting with' : ' after'} ${first}`;
}

function tacticClause(
  tactic: Exclude<WinningTactic, { theme: 'hangingPiece' }>,
  line: History,
  write: PlyWriter,
): string {
  const plies = line.plies();
  const move = write(plies[tactic.ply]!);
  const lead = tactic.ply === 0 ? '' : `after ${listed(plies.slice(0, tactic.ply).map(write))}, `;
  switch (tactic.theme) {
    case 'fork':
      return `a fork: ${lead}${move} attacks ${listed(tactic.targets.map(named))}`;
    case 'skewer':
      return `a skewer: ${lead}${move} attacks ${named(tactic.front)}, with ${named(tactic.target)} behind it`;
    case 'discoveredAttack':
      return `a discovered attack: ${lead}${move} uncovers ${named(tactic.attacker)} against ${named(tactic.target)}`;
    case 'pin':
      return tactic.spared
        ? `${move}${lead && ` ${lead.slice(0, -2)}`}: ${named(tactic.pinned)} is pinned to its king, and cannot take back`
        : `a pin: after ${upTo(line, tactic.ply, write)}, ${named(tactic.pinned)} is attacked and pinned to its king`;
    case 'trappedPiece':
      return `a trap: after ${upTo(line, tactic.ply, write)}, ${named(tactic.target)} is attacked and has no safe square`;
    case 'promotion':
      return `a promotion: ${tactic.ply === 0 ? move : `${write(plies[0]!)} leads to ${move}`}`;
  }
}

/** The moves as far as the one at `ply`. */
function upTo(line: History, ply: number, write: PlyWriter): string {
  return listed(
    line
      .upTo(ply + 1)
      .plies()
      .map(write),
  );
}

function named({ piece, square }: PlacedPiece): string {
  return `the ${piece.role} on ${squareName(square)}`;
}

/** `a rook for a knight and 2 pawns`. */
function tradeText({ won, given }: Trade): string {
  return given.length > 0 ? `${piecesText(won)} for ${piecesText(given)}` : piecesText(won);
}

function piecesText(roles: readonly Role[]): string {
  return listed(
    [...new Set(roles)].map((role) => {
      const count = roles.filter((other) => other === role).length;
      return count === 1 ? `a ${role}` : counted(count, role);
    }),
  );
}
