import type { ReadonlyBoard } from '../chess/board.js';
import { edgeLabels } from '../chess/edge-labels.js';

/** The board as text, with indices on the top and left, and files and ranks on the bottom and right. */
export function textBoard(board: ReadonlyBoard, degrees = 0): string {
  const { across, down } = edgeLabels(degrees);
  const rows = board.rotated(degrees).toString().split('\n');
  const rule = `  +${'-'.repeat(17)}+`;
  return [
    `    ${across.map((label) => label.index).join(' ')}`,
    rule,
    ...down.map((label, line) => `${label.index} | ${rows[line]} | ${label.name}`),
    rule,
    `    ${across.map((label) => label.name).join(' ')}`,
  ].join('\n');
}
