import type { ByColor, Color } from '../chess/color.js';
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
  readonly players?: ByColor<{ readonly name: string; readonly rating?: string | undefined }> | undefined;
  readonly result?: '1-0' | '0-1' | '1/2-1/2' | '*' | undefined;
  readonly hidesIndices?: boolean | undefined;
}

export function degreesFor(viewer: Color): number {
  return viewer === 'white' ? 0 : 180;
}
