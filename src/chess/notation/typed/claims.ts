import type { Color } from '../../color.js';
import type { CastlingSide } from '../../pieces/king.js';
import type { Role } from '../../role.js';
import { type Square, squareAt } from '../../square.js';

/** What a text says of a move. All of it must be true, and what it leaves out may be anything. */
export interface Claims {
  readonly moveNumber?: number;
  /** The three dots before a move of Black's. */
  readonly hasEllipsis?: true;
  readonly color?: Color;
  readonly role?: Role;
  readonly fromRow?: number;
  readonly fromColumn?: number;
  readonly toRow?: number;
  readonly toColumn?: number;
  readonly takes?: true;
  readonly victim?: Role;
  readonly victimColor?: Color;
  readonly isEnPassant?: true;
  readonly promotes?: true;
  readonly underpromotes?: true;
  readonly promotion?: Role;
  readonly drops?: true;
  readonly castles?: true;
  readonly side?: CastlingSide;
}

export function originOf({ fromRow, fromColumn }: Claims): Square | undefined {
  return fromRow === undefined || fromColumn === undefined ? undefined : squareAt(fromRow, fromColumn);
}

export function targetOf({ toRow, toColumn }: Claims): Square | undefined {
  return toRow === undefined || toColumn === undefined ? undefined : squareAt(toRow, toColumn);
}

export function isOffTheBoard({ fromRow, fromColumn, toRow, toColumn }: Claims): boolean {
  return [fromRow, fromColumn, toRow, toColumn].some((line) => line !== undefined && (line < 0 || line > 7));
}
