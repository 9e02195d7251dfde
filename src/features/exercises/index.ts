import type { Feature } from '../feature.js';
import { openBoardControls } from './chat/open-board.js';
import { type SolveParts, solveCommands, solveControls } from './chat/solve.js';
import type { ExercisePageParts } from './live/page.js';
import { exercisePages } from './live/topic.js';

/** `/solve`, the buttons and the live page of an exercise, of whichever kind it is. */
export function exercises(needs: SolveParts & ExercisePageParts): Feature {
  return {
    topic: { name: 'puzzles' },
    commands: solveCommands(needs),
    controls: [...solveControls(needs), ...openBoardControls(needs)],
    pages: exercisePages(needs),
  };
}
