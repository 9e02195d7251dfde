// The form in which lessons are written. `test/course/proofs.test.ts` solves every one, and proves its par.
import { STANDARD_START } from '../../../chess/variant.js';
import type { PlainKey } from '../../../text/generated/keys.js';
import type { Collect, Feat, Goal, PlayOut } from '../../exercises/exercise.js';

/** `par` is the fewest moves that do it against the best defence. `lead` is SAN, played before the learner begins. */
type Row = readonly [task: PlainKey, fen: string, goal: Goal, par: number, lead?: string];

export interface LessonData {
  /** Progress is stored by this and a row's place. So never reuse a number, and add rows at the end. */
  readonly number: number;
  readonly name: string;
  readonly title: PlainKey;
  readonly rows: readonly Row[];
}

export const START = STANDARD_START.rules.startFen;

/** As the fifty-move rule allows. */
const MOST_MOVES = 50;

/** In its FEN, `*` is a star. */
export const collect = (rule?: Collect['rule']): Goal => ({ kind: 'collect', rule });
export const win = (points: number, moves = 1): Goal => ({ kind: 'win', points, moves });
export const mateIn = (moves: number): Goal => ({ kind: 'win', points: 'mate', moves });
export const feat = (which: Feat, points = 0): Goal => ({ kind: 'win', points, moves: 1, feat: which });
export const playOut = (aim: PlayOut['aim']): Goal => ({
  kind: 'play-out',
  aim,
  moves: MOST_MOVES,
  keepsPieces: true,
});
export const holdDraw = (moves: number): Goal => ({ kind: 'play-out', aim: 'draw', moves });
