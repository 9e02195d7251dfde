/** row × 8 + column. Row 0 is rank 8 and column 0 is file a, so a8 is 0 and h1 is 63. */
export type Square = number;

export const SQUARES: readonly Square[] = Array.from({ length: 64 }, (_, square) => square);

export function squareAt(row: number, column: number): Square {
  return row * 8 + column;
}

export function rowOf(square: Square): number {
  return square >> 3;
}

export function columnOf(square: Square): number {
  return square & 7;
}

export function isOnBoard(row: number, column: number): boolean {
  return row >= 0 && row < 8 && column >= 0 && column < 8;
}

export function isLight(square: Square): boolean {
  return (rowOf(square) + columnOf(square)) % 2 === 0;
}

export function fileName(column: number): string {
  return String.fromCharCode(97 + column);
}

export function rankName(row: number): string {
  return String(8 - row);
}

export function squareName(square: Square): string {
  return fileName(columnOf(square)) + rankName(rowOf(square));
}

/** The column of a lower-case file letter; outside 0 to 7 for a letter past h. */
export function columnOfFile(file: string): number {
  return file.charCodeAt(0) - 97;
}

export function rowOfRank(rank: string): number {
  return 8 - Number(rank);
}

export function parseSquare(name: string): Square | undefined {
  return /^[a-h][1-8]$/.test(name) ? squareAt(rowOfRank(name.charAt(1)), columnOfFile(name)) : undefined;
}

/** Clockwise quarter turns, from 0 to 3, for any multiple of 90 degrees. */
export function quarterTurns(degrees: number): number {
  if (degrees % 90 !== 0) throw new RangeError(`A board turns by multiples of 90 degrees, not ${degrees}`);
  return (((degrees / 90) % 4) + 4) % 4;
}

/** Where a square is seen once the board has been turned clockwise. */
export function rotateSquare(square: Square, degrees: number): Square {
  let turned = square;
  for (let turns = quarterTurns(degrees); turns > 0; turns--) {
    turned = squareAt(columnOf(turned), 7 - rowOf(turned));
  }
  return turned;
}
