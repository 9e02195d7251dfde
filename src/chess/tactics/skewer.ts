import { between } from '../geometry.js';
import type { History } from '../history.js';
import { victimAt } from './captures.js';
import { isEnPrise, pieceOn, worth } from './safety.js';
import type { Skewer } from './tactic.js';

/** The dearer of two pieces on a line steps out of an attack, and the one behind it is taken. */
export function skewerAt(line: History, ply: number): Skewer | undefined {
  const target = victimAt(line, ply + 2);
  if (!target) return undefined;
  const [flight, capture] = [line.moves[ply + 1]!, line.moves[ply + 2]!];
  if (flight.to === capture.to || !between(capture.from, capture.to).includes(flight.from)) return undefined;

  const { board } = line.positions[ply + 1]!;
  const front = pieceOn(board, flight.from);
  const isWon = isEnPrise(line.positions[ply + 2]!.board, target);
  if (worth(front) <= worth(target) || !isWon || line.positions[ply + 3]!.isCheckmate()) return undefined;
  return { theme: 'skewer', ply, attacker: pieceOn(board, capture.from), front, target };
}
