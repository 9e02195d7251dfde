import type { ReadonlyBoard } from '../chess/board.js';
import { edgeLabels } from '../chess/edge-labels.js';

/** The board as text, with ranks and files on the left and bottom, and indices on the top and right. */
export function textBoard(board: ReadonlyBoard, degrees = 0, hidesIndices = false): string {
  const { across, down } = edgeLabels(degrees);
  const rows = board.rotated(degrees).toString().split('\n');
  const rule = `  +${'-'.repeat(17)}+`;
  return [
    ...(hidesIndices ? [] : [`    ${across.map((label) => label.index).join(' ')}`]),
    rule,
    ...down.map(({ name, index }, line) => `${name} | ${rows[line]} |${hidesIndices ? '' : ` ${index}`}`),
    rule,
    `    ${across.map((label) => label.name).join(' ')}`,
  ].join('\n');
}
