import type { ByColor } from '../../chess/color.js';
import type { PgnResult } from '../../chess/notation/pgn-writer.js';
import type { StoredHistory } from '../../chess/notation/stored-history.js';
import type { MainLineOnly } from './stored-page.js';

/** Where a pasted or uploaded game is kept. */
export interface GameInFile {
  readonly viewId: string;
  /** From 0. */
  readonly index: number;
}

/** A game that was played elsewhere, as the viewer keeps it. */
export interface OutsideGame extends GameInFile {
  readonly ownerId: string;
  /** Of its file. */
  readonly gameCount: number;
  readonly names: ByColor<string>;
  readonly tags: Readonly<Record<string, string>>;
  readonly result: PgnResult;
  readonly history: StoredHistory;
  /** If it came with variations or remarks: all of it as PGN, or why that cannot be read. */
  readonly annotated?: string | undefined;
  readonly mainLineOnly?: MainLineOnly | undefined;
}

/** Names it in a button's id. */
export function keyOf({ viewId, index }: GameInFile): string {
  return `${viewId}.${index}`;
}
