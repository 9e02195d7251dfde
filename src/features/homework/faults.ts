import type { PgnFault } from '../../chess/notation/pgn-game.js';
import type { LineRefusal } from '../../chess/notation/typed-line.js';

export type TaskFault =
  | {
      readonly code:
        | 'no-solution'
        | 'nothing-marked'
        | 'too-many-positions'
        | 'too-many-lines'
        | 'null-move'
        | 'solution-too-long'
        | 'past-the-end'
        | 'pupil-loses';
    }
  | { readonly code: 'only-mistakes'; readonly move: string }
  /** `at` is the move's number, such as `12...`. */
  | ({ readonly code: 'unreadable-solution'; readonly at: string } & LineRefusal);

/** Why a PGN sets nothing. `index` counts from 0, and `game` from 1. */
export type ReadFault =
  | TaskFault
  | { readonly code: 'no-game-found' }
  | { readonly code: 'bad-pgn'; readonly index: number; readonly fault: PgnFault }
  | { readonly code: 'bad-game'; readonly game: number; readonly fault: TaskFault };

const LEFT_OUT = ['no-solution', 'nothing-marked', 'only-mistakes'] as const;

/** What a coach is told of how their positions were chosen, where it may not be what they meant. */
export type Remark = (typeof LEFT_OUT)[number] | 'excerpt' | 'second-side' | 'unmarked-too';

export function isLeftOut(code: string): code is (typeof LEFT_OUT)[number] {
  return LEFT_OUT.some((one) => one === code);
}
