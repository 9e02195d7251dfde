export const COLORS = ['white', 'black'] as const;
export type Color = (typeof COLORS)[number];
export type ByColor<T> = Readonly<Record<Color, T>>;

export function opposite(color: Color): Color {
  return color === 'white' ? 'black' : 'white';
}

export function byColor<T>(valueFor: (color: Color) => T): ByColor<T> {
  return { white: valueFor('white'), black: valueFor('black') };
}

/** The row on which a side's king and rooks start. */
export function homeRow(color: Color): number {
  return color === 'white' ? 7 : 0;
}
