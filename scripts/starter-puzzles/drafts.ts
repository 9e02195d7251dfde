// The engine's three looks at a position: a rough score, a draft of its puzzle, and the miner's own search.
import { History } from '../../src/chess/history.js';
import type { Move } from '../../src/chess/move.js';
import { Engine } from '../../src/engine/engine.js';
import { choosePrograms } from '../../src/engine/programs.js';
import { valueFor } from '../../src/engine/score.js';
import { type MinedPuzzle, puzzleAfter } from '../../src/features/puzzles/miner.js';

export interface Draft extends MinedPuzzle {
  /** Up to the slip. */
  readonly game: History;
}

const NODES = { rough: 1000, draft: 5000 };
const TERMS = { variant: 'standard', series: 'starters', takesOnlyMoves: true } as const;

const { analysis } = choosePrograms(undefined);
export const engine = new Engine({ play: analysis, analysis });

/** In centipawns, for the side to move. */
export async function roughLook({ position }: History): Promise<{ value: number; best: Move }> {
  const search = { ...TERMS, history: History.from(position), nodes: NODES.rough, milliseconds: 1000 };
  const [{ score, moves }] = await engine.search('analysis', search);
  return { value: valueFor(position.turn, score), best: moves[0]! };
}

export async function draftAfter(game: History): Promise<Draft | undefined> {
  const { before, move } = game.lastPly!;
  const puzzle = await puzzleAfter(engine, History.from(before, [move]), TERMS, [NODES.draft]);
  return puzzle && { ...puzzle, game };
}

export function confirm({ line }: Draft): Promise<MinedPuzzle | undefined> {
  return puzzleAfter(engine, line.upTo(1), TERMS);
}
