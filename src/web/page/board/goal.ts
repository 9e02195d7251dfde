import { columnOf, rowOf, type Square } from '../../../chess/square.js';
import { part } from '../dom.js';
import type { Squares } from './squares.js';

/** Frames the block of squares on which a king wins. A whole rank gets a finishing line instead. */
export function showGoal(squares: Squares, goal: readonly Square[]): void {
  const frame = part('#goal');
  frame.hidden = goal.length === 0;
  if (frame.hidden) return;
  const places = goal.map((square) => squares.turned(square));
  const [first, last] = [Math.min(...places), Math.max(...places)];
  const margins = [rowOf(first), 7 - columnOf(last), 7 - rowOf(last), columnOf(first)];
  frame.style.inset = margins.map((count) => `${count * 12.5}%`).join(' ');
  frame.className =
    rowOf(first) !== rowOf(last) ? 'hill' : rowOf(first) === 0 ? 'finish' : 'finish downwards';
}
