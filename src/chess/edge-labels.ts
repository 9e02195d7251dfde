import {
  columnOf,
  fileName,
  quarterTurns,
  rankName,
  rotateSquare,
  rowOf,
  type Square,
  squareAt,
} from './square.js';

/** One file or rank, by its usual name and by its column or row index. */
export interface EdgeLabel {
  readonly name: string;
  readonly index: number;
}

const LINES = [0, 1, 2, 3, 4, 5, 6, 7];

/** The labels of a turned board: left to right, and top to bottom. They turn with the squares. */
export function edgeLabels(degrees: number): { across: EdgeLabel[]; down: EdgeLabel[] } {
  const [labelAcross, labelDown] =
    quarterTurns(degrees) % 2 === 0 ? [fileLabel, rankLabel] : [rankLabel, fileLabel];
  return {
    across: LINES.map((column) => labelAcross(rotateSquare(squareAt(0, column), -degrees))),
    down: LINES.map((row) => labelDown(rotateSquare(squareAt(row, 0), -degrees))),
  };
}

function fileLabel(square: Square): EdgeLabel {
  return { name: fileName(columnOf(square)), index: columnOf(square) };
}

function rankLabel(square: Square): EdgeLabel {
  return { name: rankName(rowOf(square)), index: rowOf(square) };
}
