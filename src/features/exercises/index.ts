import type { Feature } from '../feature.js';
import { type SolveParts, solveCommands, solveControls } from './chat/solve.js';

/** `/solve` and the buttons of an exercise, of whichever kind it is. */
export function exercises(needs: SolveParts): Feature {
  return { topic: { name: 'puzzles' }, commands: solveCommands(needs), controls: solveControls(needs) };
}
