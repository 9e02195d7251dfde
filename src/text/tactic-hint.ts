import type { Tactic, Theme } from '../chess/tactics/index.js';

const IDEAS: Readonly<Record<Theme, string>> = {
  hangingPiece: 'One of the enemy pieces is undefended.',
  fork: 'Look for a fork: one piece can attack two at once.',
  pin: 'Use a pin: a piece that shields its king cannot leave that line.',
  skewer: 'Look for a skewer: attack one piece, and take what stands behind it.',
  discoveredAttack: 'Look for a discovered attack: one piece moves, and opens a line for another.',
  trappedPiece: 'An enemy piece can be left with no safe square.',
  backRankMate: 'Look for mate on the back rank, where the king is shut in by its own pieces.',
  promotion: 'A pawn can get through to promote.',
  mate: 'Look for a forced mate.',
};

/** The idea of a tactic, with no move and no square. */
export function tacticHint({ theme }: Tactic): string {
  return IDEAS[theme];
}
