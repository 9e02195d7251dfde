import type { PlacedPiece } from '../chess/board.js';
import type { History, Ply } from '../chess/history.js';
import type { Role } from '../chess/role.js';
import { squareName } from '../chess/square.js';
import { type Cause, isMissed, type MaterialCause } from '../chess/tactics/cause.js';
import type { WinningTactic } from '../chess/tactics/decisive.js';
import type { Trade } from '../chess/tactics/trade.js';
import type { Reader } from './reader.js';

/** Writes one move, in a member's notation or in words. */
export type PlyWriter = (ply: Ply) => string;

/** One sentence on a bad move. It names only the moves that it needs, so show `cause.line` beside it. */
export function causeSentence(reader: Reader, cause: Cause, write: PlyWriter): string {
  if (!('moves' in cause)) return materialSentence(reader, cause, write);
  return reader.say(`cause-${cause.kind}`, { moves: cause.moves, first: write(cause.line.plies()[0]!) });
}

function materialSentence(reader: Reader, cause: MaterialCause, write: PlyWriter): string {
  const { line, tactic, trade } = cause;
  const first = write(line.plies()[0]!);
  if (cause.isRecapture) return reader.say('cause-recapture', { first });
  if (tactic?.theme === 'hangingPiece')
    return isMissed(cause)
      ? reader.say('cause-missed-hanging', { first, role: tactic.target.piece.role })
      : reader.say('cause-left-hanging', { first, target: named(reader, tactic.target) });
  if (tactic) return tacticSentence(reader, tactic, line, isMissed(cause), write);
  const material = trade ? tradeText(reader, trade) : reader.say('cause-material');
  return reader.say(isMissed(cause) ? 'cause-missed-material' : 'cause-lost-material', {
    material,
    first,
    isLong: line.length > 2,
  });
}

function tacticSentence(
  reader: Reader,
  tactic: Exclude<WinningTactic, { theme: 'hangingPiece' }>,
  line: History,
  missed: boolean,
  write: PlyWriter,
): string {
  const moves = line
    .upTo(tactic.ply + 1)
    .plies()
    .map(write);
  const name = (piece: PlacedPiece): string => named(reader, piece);
  const values = {
    missed,
    move: moves.at(-1)!,
    lead: reader.list(moves.slice(0, -1)),
    hasLead: moves.length > 1,
  };
  switch (tactic.theme) {
    case 'fork':
      return reader.say('cause-fork', { ...values, targets: reader.list(tactic.targets.map(name)) });
    case 'skewer':
      return reader.say('cause-skewer', {
        ...values,
        front: name(tactic.front),
        target: name(tactic.target),
      });
    case 'discoveredAttack':
      return reader.say('cause-discovery', {
        ...values,
        attacker: name(tactic.attacker),
        target: name(tactic.target),
      });
    case 'pin':
      return tactic.spared
        ? reader.say('cause-pinned-defender', { ...values, pinned: name(tactic.pinned) })
        : reader.say('cause-pin', { missed, moves: reader.list(moves), pinned: name(tactic.pinned) });
    case 'trappedPiece':
      return reader.say('cause-trap', { missed, moves: reader.list(moves), target: name(tactic.target) });
    case 'promotion':
      return reader.say('cause-promotion', { ...values, first: moves[0]! });
  }
}

function named(reader: Reader, { piece, square }: PlacedPiece): string {
  return reader.say('cause-piece', { role: piece.role, square: squareName(square) });
}

/** `a rook for a knight and 2 pawns`. */
function tradeText(reader: Reader, { won, given }: Trade): string {
  const pieces = (roles: readonly Role[]): string =>
    reader.list(
      [...new Set(roles)].map((role) =>
        reader.say('cause-pieces', { role, count: roles.filter((other) => other === role).length }),
      ),
    );
  return given.length > 0
    ? reader.say('cause-trade', { won: pieces(won), given: pieces(given) })
    : pieces(won);
}
