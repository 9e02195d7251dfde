import type { Color } from '../chess/color.js';
import type { Ply } from '../chess/history.js';
import type { Position } from '../chess/position.js';
import type { ThemeName } from './theme.js';

/** Everything that decides how a board looks. */
export interface Scene {
  readonly position: Position;
  readonly lastPly?: Ply | undefined;
  /** Clockwise from White's view, by a multiple of 90. */
  readonly degrees: number;
  readonly theme: ThemeName;
  /** Nobody is to move, though the position has moves. */
  readonly isOver?: boolean;
}

export function degreesFor(viewer: Color): number {
  return viewer === 'white' ? 0 : 180;
}
