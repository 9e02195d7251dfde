import type { BoardEnding, DrawClaim } from '../../chess/ending.js';
import type { History, Ply } from '../../chess/history.js';
import type { Square } from '../../chess/square.js';
import type { Feat } from './exercise.js';

/** Why a move is wrong. A `reply` is the opponent's answer that shows it. */
export type Why =
  /** Only the engine can say more. */
  | { readonly code: 'off-the-line' }
  | { readonly code: 'forgotten'; readonly wanted: Ply; readonly comment: string }
  | { readonly code: 'missed-star'; readonly star: Square }
  | { readonly code: 'stranded' }
  | { readonly code: 'no-feat'; readonly feat: Feat }
  | { readonly code: 'drawn'; readonly reason: BoardEnding['reason'] | DrawClaim; readonly reply?: Ply }
  | { readonly code: 'taken' | 'mated' | 'win-gone' | 'draw-gone'; readonly reply: Ply }
  | { readonly code: 'no-mate'; readonly reply: Ply; readonly isLastMove: boolean }
  | { readonly code: 'too-little'; readonly reply: Ply; readonly points: number }
  /** The exercise begins again. */
  | { readonly code: 'out-of-moves'; readonly moves: number };

/** What a move comes to. A wrong one is not played. */
export type Outcome =
  /** `board` has the move, and any answer to it. */
  | { readonly kind: 'right' | 'solved'; readonly board: History }
  | { readonly kind: 'wrong'; readonly why: Why }
  /** It is played against the engine, whose answer decides. */
  | { readonly kind: 'unanswered' };

export function wrong(why: Why): Outcome {
  return { kind: 'wrong', why };
}
