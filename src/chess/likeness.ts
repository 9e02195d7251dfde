import type { ReadonlyBoard } from './board.js';
import { rowOf, SQUARES } from './square.js';

/** Where the pieces stand, as 64 FEN letters and dots. The turn and the rights are left out, being easy to alter. */
export type Layout = string;

const EMPTY = '.';
const SIDES = [
  { letters: 'KQRBNP', king: 'K', pawn: 'P', lastRow: 0 },
  { letters: 'kqrbnp', king: 'k', pawn: 'p', lastRow: 7 },
];
const SLIDES = [-2, -1, 1, 2];

export function layoutOf(board: ReadonlyBoard): Layout {
  return SQUARES.map((square) => board.at(square)?.letter ?? EMPTY).join('');
}

export function pieceCount(layout: Layout): number {
  let count = 0;
  for (let square = 0; square < layout.length; square++) if (layout[square] !== EMPTY) count++;
  return count;
}

/** The layout, and those in which the same moves would work: turned, mirrored, with the colours swapped, or slid sideways. */
export function disguisesOf(layout: Layout): Layout[] {
  return [...new Set(turnsOf(layout).flatMap(reflectionsOf))];
}

/** Without pawns the board has no up and down. With their mirror images, these four are all of its symmetries. */
export function turnsOf(layout: Layout): Layout[] {
  if (/p/i.test(layout)) return [layout];
  const upsideDown = (one: Layout): Layout => SQUARES.map((square) => one[square ^ 56]).join('');
  const onItsSide = SQUARES.map((square) => layout[(square % 8) * 8 + (square >> 3)]).join('');
  return [layout, upsideDown(layout), onItsSide, upsideDown(onItsSide)];
}

function reflectionsOf(layout: Layout): Layout[] {
  const rows = layout.match(/.{8}/g)!;
  const mirrored = rows.map((row) => row.split('').reverse().join(''));
  const turned = [rows, mirrored].flatMap((some) => [some, some.toReversed().map(withColorsSwapped)]);
  const all = turned.flatMap((some) => [some, ...SLIDES.map((files) => some.map((row) => slid(row, files)))]);
  const pieces = pieceCount(layout);
  return all.map((some) => some.join('')).filter((one) => pieceCount(one) === pieces);
}

/** Whether moving, adding or removing at most so many pieces makes one layout of the other. */
export function isWithin(pieces: number, one: Layout, other: Layout): boolean {
  let [onlyInOne, onlyInOther] = ['', ''];
  for (let square = 0; square < one.length; square++) {
    if (one[square] === other[square]) continue;
    if (one[square] !== EMPTY) onlyInOne += one[square];
    if (other[square] !== EMPTY) onlyInOther += other[square];
    if (onlyInOne.length > pieces || onlyInOther.length > pieces) return false;
  }
  const added = onlyInOne.split('').reduce((rest, letter) => rest.replace(letter, ''), onlyInOther);
  return onlyInOne.length + added.length <= pieces;
}

/** Whether so many moves by each side might make one layout of the other. It asks nothing of how pieces move, but for pawns. */
export function mayFollow(before: Layout, after: Layout, moves: number): boolean {
  const changed = SQUARES.filter((square) => before[square] !== after[square]);
  return SIDES.every(({ letters, king, pawn, lastRow }) => {
    const left = changed.filter((square) => letters.includes(before[square]!));
    const arrived = changed.filter((square) => letters.includes(after[square]!));
    // Castling moves two pieces.
    const mayHaveCastled = left.some((square) => before[square] === king);
    const taken = left.length - arrived.length;
    if (arrived.length > moves + Number(mayHaveCastled) || taken < 0 || taken > moves) return false;
    const pawns = left.filter((square) => before[square] === pawn);
    const mayHavePromoted = pawns.some((from) => Math.abs(rowOf(from) - lastRow) <= moves);
    return arrived.every((to) => {
      if (after[to] !== pawn) return mayHavePromoted || left.some((from) => before[from] === after[to]);
      return pawns.some((from) => {
        const rows = Math.abs(rowOf(from) - lastRow) - Math.abs(rowOf(to) - lastRow);
        return rows > 0 && rows <= moves + 1 && Math.abs((to % 8) - (from % 8)) <= rows;
      });
    });
  });
}

function withColorsSwapped(row: string): string {
  return row.replace(/\w/g, (letter) => (letter < 'a' ? letter.toLowerCase() : letter.toUpperCase()));
}

/** What goes over the edge is lost. */
function slid(row: string, files: number): string {
  return files > 0 ? row.slice(0, -files).padStart(8, EMPTY) : row.slice(-files).padEnd(8, EMPTY);
}
