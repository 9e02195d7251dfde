// What the engine would have played in one side's positions, and how likely the human model thinks that move.
import type { Color } from '../../chess/color.js';
import type { History } from '../../chess/history.js';
import { sameMove } from '../../chess/move.js';
import { makeCoordinates } from '../../chess/notation/uci.js';
import type { Variant } from '../../chess/variant.js';
import type { Engine } from '../../engine/engine.js';
import { onLichessScale, valueFor } from '../../engine/score.js';

export interface Side {
  readonly history: History;
  readonly variant: Variant;
  readonly color: Color;
  readonly rating: number;
}

/** One position in which the side had a choice. Moves are in coordinates. */
export interface Choice {
  readonly ply: number;
  readonly played: string;
  readonly best: string;
  /** The chance that the model gives the engine's move. */
  readonly chance: number;
  /** The mover's, in centipawns. */
  readonly lead: number;
}

/** Moves 9 to 32. Earlier ones are remembered, and the limit keeps one long game from outweighing the rest. */
export const EXAMINED_PLIES = { from: 16, below: 64 } as const;

/** The figures in `finds.ts` were fitted at this many nodes, and need fitting again for another. */
export const NODES = 3000;
const SEARCH_LIMIT_MS = 5000;

/** `withheld` has the plies whose positions the engine must not be asked about. */
export async function examine(
  engine: Engine,
  { history, variant, color, rating }: Side,
  withheld: ReadonlySet<number> = new Set(),
): Promise<Choice[]> {
  const plies = history.positions
    .slice(0, Math.min(history.length, EXAMINED_PLIES.below))
    .flatMap((position, ply) =>
      ply >= EXAMINED_PLIES.from &&
      position.turn === color &&
      !withheld.has(ply) &&
      position.legalMoves().length > 1
        ? ply
        : [],
    );
  const chances = await engine.human.chances(
    history,
    plies.map((ply) => ({ ply, rating })),
  );
  const series = Symbol('dossier');
  const choices: Choice[] = [];
  // Forwards, since a hash table that knew how the game went on would lean to the moves that were played.
  for (const [index, ply] of plies.entries()) {
    const line = history.upTo(ply);
    const [{ score, moves }] = await engine.search('analysis', {
      history: line,
      variant,
      series,
      nodes: NODES,
      milliseconds: SEARCH_LIMIT_MS,
    });
    const best = moves[0]!;
    const scaled = engine.isBundled('analysis', variant) ? onLichessScale(score, line.position) : score;
    choices.push({
      ply,
      played: makeCoordinates(history.moves[ply]!),
      best: makeCoordinates(best),
      chance: chances[index]!.find(({ move }) => sameMove(move, best))!.chance,
      lead: valueFor(color, scaled),
    });
  }
  return choices;
}
