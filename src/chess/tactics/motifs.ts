import type { History } from '../history.js';
import { hasStandardRules } from '../variant.js';
import { discoveredAttackAt } from './discovered-attack.js';
import { forkAt } from './fork.js';
import { hangingPieceAt } from './hanging-piece.js';
import { backRankMateAt, mateAt } from './mate.js';
import { pinAt } from './pin.js';
import { promotionAt } from './promotion.js';
import { skewerAt } from './skewer.js';
import type { Tactic } from './tactic.js';
import { trappedPieceAt } from './trapped-piece.js';

/** Where one move makes several, the more telling comes first. */
const MOTIFS: readonly ((line: History, ply: number) => Tactic | undefined)[] = [
  backRankMateAt,
  mateAt,
  hangingPieceAt,
  forkAt,
  skewerAt,
  discoveredAttackAt,
  pinAt,
  trappedPieceAt,
  promotionAt,
];

/** The tactics of the side that plays the move at `first`, in the order of their moves. They hold only under the standard rules. */
export function tacticsFrom(line: History, first: number): Tactic[] {
  if (!hasStandardRules(line.start)) return [];
  return line.moves.flatMap((_, ply) =>
    ply % 2 === first % 2 && ply >= first ? MOTIFS.flatMap((motifAt) => motifAt(line, ply) ?? []) : [],
  );
}

/** As in Lichess's puzzles, the first move of `line` is the loser's. A theme may come more than once. */
export function tacticsOf(line: History): Tactic[] {
  return tacticsFrom(line, 1);
}
