import type { Move } from '../../chess/move.js';
import type { Attempt, Exercise } from './exercise.js';
import { collectStep, shortestRoute } from './goals/collect.js';
import { lineStep } from './goals/line.js';
import { playOutStep } from './goals/play-out.js';
import { winningMove, winStep } from './goals/win.js';
import type { Outcome } from './outcome.js';

/** Judges one legal move of any exercise. It is pure, so chat and the page cannot disagree. */
export function step({ start, goal }: Exercise, { board }: Pick<Attempt, 'board'>, move: Move): Outcome {
  const tried = board.play(move);
  switch (goal.kind) {
    case 'line':
      return lineStep(goal, tried);
    case 'collect':
      return collectStep(goal, tried);
    case 'win':
      return winStep({ start, goal }, tried);
    case 'play-out':
      return playOutStep(goal, tried);
  }
}

/** A move that `step` takes, on a shortest way to the goal. Undefined where only the engine knows one. */
export function rightMove({ start, goal }: Exercise, { board }: Pick<Attempt, 'board'>): Move | undefined {
  switch (goal.kind) {
    case 'line':
      return goal.line.moves[board.length];
    case 'collect':
      return shortestRoute(goal, board.position)?.[0];
    case 'win':
      return winningMove({ start, goal }, board);
    case 'play-out':
      return undefined;
  }
}
