// The engine's three looks at a position: a rough score, a draft of its puzzle, and the miner's own searches.
import { History } from '../../src/chess/history.js';
import type { Move } from '../../src/chess/move.js';
import { Engine } from '../../src/engine/engine.js';
import { choosePrograms } from '../../src/engine/programs.js';
import { valueFor } from '../../src/engine/score.js';
import { confirmedPuzzleAfter, type MinedPuzzle, puzzleAfter } from '../../src/features/puzzles/miner.js';

export interface Look {
  /** In centipawns, for the side to move. */
  readonly value: number;
  readonly best: Move;
}

const NODES = { rough: 1000, draft: 4000 };
const TERMS = { variant: 'standard', series: 'starters', takesOnlyMoves: true } as const;

const { analysis } = choosePrograms(undefined);
export const engine = new Engine({ play: analysis, analysis });

export async function roughLook({ position }: History): Promise<Look> {
  const search = { ...TERMS, history: History.from(position), nodes: NODES.rough, milliseconds: 1000 };
  const [{ score, moves }] = await engine.search('analysis', search);
  return { value: valueFor(position.turn, score), best: moves[0]! };
}

export function draftAfter(game: History): Promise<MinedPuzzle | undefined> {
  const { before, move } = game.lastPly!;
  return puzzleAfter(engine, History.from(before, [move]), TERMS, [NODES.draft]);
}

export function confirm({ line }: MinedPuzzle): Promise<MinedPuzzle | undefined> {
  return confirmedPuzzleAfter(engine, line.upTo(1), TERMS);
}
