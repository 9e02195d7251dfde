import { expect, onTestFinished, test, vi } from 'vitest';
import { Engine } from '../../src/engine/engine.js';
import { BUNDLED } from '../../src/engine/programs.js';
import { mine } from '../../src/features/puzzles/miner.js';
import { played } from '../helpers/chess.js';
import { REAL_REVIEW } from '../helpers/real-engine.js';

test('a puzzle is not kept if only the deepest search finds a second winning move', REAL_REVIEW, async () => {
  const engine = new Engine({ play: BUNDLED, analysis: BUNDLED });
  onTestFinished(() => engine.stop());
  const scores = [...Array.from({ length: 6 }, () => ({ cp: 0 })), { mate: 1, winner: 'white' } as const];
  const mined = () => mine(engine, played('e4 e5 Bc4 Nc6 Qh5 Nf6'), 'standard', scores);
  expect(await mined()).toHaveLength(1);

  const search = engine.search.bind(engine);
  vi.spyOn(engine, 'search').mockImplementation(async (purpose, asked) => {
    const [best, second] = await search(purpose, asked);
    return [best, asked.nodes! > 120_000 ? { ...second!, score: { cp: 250 } } : second!];
  });
  expect(await mined()).toEqual([]);
});
