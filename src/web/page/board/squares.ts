import type { Color } from '../../../chess/color.js';
import type { Piece } from '../../../chess/pieces/piece.js';
import {
  columnOf,
  fileName,
  isLight,
  isOnBoard,
  rankName,
  rowOf,
  SQUARES,
  type Square,
  squareAt,
  squareName,
} from '../../../chess/square.js';
import { type Keyed, make, part, setAttribute } from '../dom.js';

export interface Point {
  readonly clientX: number;
  readonly clientY: number;
}

/** The name of a piece's picture. */
export function artOf({ color, role }: Pick<Piece, 'color' | 'role'>): string {
  return `${color}-${role}`;
}

/** A small picture of a piece. `index` tells apart several of one kind. */
export function pieceImage(piece: Pick<Piece, 'color' | 'role'>, index = 0): Keyed {
  const create = (): HTMLElement => {
    const image = make('span', '');
    image.dataset.piece = artOf(piece);
    return image;
  };
  return { key: `${artOf(piece)} ${index}`, create };
}

/** The board's 64 elements, and where each is on the screen. */
export class Squares {
  readonly grid = part('#board');
  bottom: Color | undefined;
  /** The board's one tab stop. */
  cursor: Square = 0;
  private readonly cells = SQUARES.map((square) => {
    const cell = make('div', isLight(square) ? 'square light' : 'square dark', make('span', 'piece'));
    cell.setAttribute('role', 'gridcell');
    cell.dataset.square = squareName(square);
    cell.tabIndex = -1;
    cell.onfocus = () => this.setCursor(square);
    return cell;
  });

  cell(square: Square): HTMLElement {
    return this.cells[square]!;
  }

  piece(square: Square): HTMLElement {
    return part('.piece', this.cell(square));
  }

  /** Turns a square into its place on the screen, counted from the top left, and a place into its square. */
  turned(square: Square): Square {
    return this.bottom === 'black' ? 63 - square : square;
  }

  /** The elements are reordered, so that a screen reader meets them as they are seen. */
  orient(bottom: Color): void {
    if (bottom === this.bottom) return;
    const hadFocus = this.grid.contains(document.activeElement);
    this.bottom = bottom;
    const rows = Array.from({ length: 8 }, () => make('div', 'rank'));
    for (const place of SQUARES) {
      const square = this.turned(place);
      const cell = this.cell(square);
      setAttribute(cell, 'data-rank', columnOf(place) === 0 ? rankName(rowOf(square)) : undefined);
      setAttribute(cell, 'data-file', rowOf(place) === 7 ? fileName(columnOf(square)) : undefined);
      rows[rowOf(place)]!.append(cell);
    }
    for (const row of rows) row.setAttribute('role', 'row');
    this.grid.replaceChildren(...rows);
    if (hadFocus) this.focus(this.cursor);
    else this.setCursor(this.turned(squareAt(6, 4)));
  }

  focus(square: Square = this.cursor): void {
    this.cell(square).focus({ preventScroll: true });
  }

  of(target: EventTarget | null): Square | undefined {
    return target instanceof Node ? SQUARES.find((square) => this.cell(square).contains(target)) : undefined;
  }

  at({ clientX, clientY }: Point): Square | undefined {
    const { left, top, width } = this.grid.getBoundingClientRect();
    const [row, column] = [
      Math.floor(((clientY - top) * 8) / width),
      Math.floor(((clientX - left) * 8) / width),
    ];
    return isOnBoard(row, column) ? this.turned(squareAt(row, column)) : undefined;
  }

  private setCursor(square: Square): void {
    this.cell(this.cursor).tabIndex = -1;
    this.cursor = square;
    this.cell(square).tabIndex = 0;
  }
}
