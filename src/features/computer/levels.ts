import type { History } from '../../chess/history.js';
import type { Move } from '../../chess/move.js';
import type { Variant } from '../../chess/variant.js';
import type { Engine } from '../../engine/engine.js';
import { valueFor } from '../../engine/score.js';
import type { Requester } from '../../support/fair-queue.js';

interface Strength {
  readonly depth?: number;
  /** How many of the best moves it chooses among. */
  readonly lines: number;
  /** A move this many centipawns worse than the best is e times less likely. */
  readonly temperature: number;
}

// The weakening is done here, and not by an engine's own options, so that a level means much the same on any engine.
const STRENGTHS: readonly Strength[] = [
  { depth: 1, lines: 30, temperature: 350 },
  { depth: 1, lines: 16, temperature: 150 },
  { depth: 2, lines: 10, temperature: 80 },
  { depth: 3, lines: 6, temperature: 45 },
  { depth: 5, lines: 4, temperature: 25 },
  { depth: 7, lines: 3, temperature: 12 },
  { depth: 10, lines: 1, temperature: 1 },
  { lines: 1, temperature: 1 },
];

export const LEVELS: readonly number[] = STRENGTHS.map((_, index) => index + 1);
export const DEFAULT_LEVEL = 3;

const THINKING_MS = 1000;
const LEAST_THINKING_MS = 100;

/** `random` gives a number from 0 up to 1. When other games are waiting, it thinks less. */
export async function chooseMove(
  engine: Engine,
  history: History,
  variant: Variant,
  level: number,
  random: () => number,
  turn?: Requester & { readonly gameId: number },
): Promise<Move> {
  const { depth, lines, temperature } = STRENGTHS[level - 1]!;
  const milliseconds = Math.max(LEAST_THINKING_MS, THINKING_MS / (1 + engine.movesAhead(turn)));
  const series = turn && `game ${turn.gameId}, level ${level}`;
  const found = await engine.search('play', { history, variant, milliseconds, depth, lines, series }, turn);
  const values = found.map(({ score }) => valueFor(history.position.turn, score));
  const best = Math.max(...values);
  const weights = values.map((value) => Math.exp((value - best) / temperature));
  let ticket = random() * weights.reduce((sum, weight) => sum + weight);
  const chosen = found.find((_, index) => (ticket -= weights[index]!) < 0) ?? found[0];
  return chosen.moves[0]!;
}
