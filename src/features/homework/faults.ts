import type { LineRefusal } from '../../chess/notation/typed-line.js';
import { quoted } from '../../text/phrases.js';
import { refusalText } from '../../text/refusal.js';
import { type Wording, word } from '../../text/wording.js';
import { HOMEWORK_LIMITS } from './task.js';

export type TaskFault =
  | {
      readonly code:
        | 'no-solution'
        | 'nothing-marked'
        | 'too-many-positions'
        | 'null-move'
        | 'solution-too-long'
        | 'past-the-end'
        | 'pupil-loses';
    }
  | { readonly code: 'only-mistakes'; readonly move: string }
  /** `at` is the move's number, such as `12...`. */
  | ({ readonly code: 'unreadable-solution'; readonly at: string } & LineRefusal);

const TASK_FAULTS: Wording<TaskFault> = {
  'no-solution': () => 'It has no moves, so there is no solution to find.',
  'nothing-marked': () =>
    'It is a whole game, or a long line, so I cannot tell which moves are to be found. Mark each with `!` or `!!`, or start from a FEN and give only the solution.',
  'only-mistakes': ({ move }) =>
    `${quoted(move)} is marked as a mistake, so it is no solution. Give the right move in its place.`,
  'pupil-loses': () =>
    "The side to move loses at the end of that solution. Give the position in which it is the pupil's turn.",
  'too-many-positions': () =>
    `That makes more than the limit of ${HOMEWORK_LIMITS.positions} positions. Split it.`,
  'null-move': () => 'Its solution has a null move (a pass), which a pupil cannot play.',
  'solution-too-long': () => `A solution can have up to ${HOMEWORK_LIMITS.plies} plies.`,
  'past-the-end': () => 'The solution goes on after the game is over.',
  'unreadable-solution': ({ at, text, refusal }) =>
    refusal.code === 'not-a-line'
      ? `${refusalText(refusal)} For a second right move, use \`pgn\` and mark both with \`!\`.`
      : `Move ${at} of the solution, ${quoted(text)}, cannot be played. ${refusalText(refusal)} Give both sides' moves, starting with the pupil's.`,
};

export function taskFaultText(fault: TaskFault): string {
  return word(TASK_FAULTS, fault);
}
