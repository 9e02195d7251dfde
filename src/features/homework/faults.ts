import type { LineRefusal } from '../../chess/notation/typed-line.js';
import { quoted } from '../../text/phrases.js';
import type { Reader } from '../../text/reader.js';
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
  'no-solution': 'homework-no-solution',
  'nothing-marked': 'homework-nothing-marked',
  'only-mistakes': (reader, { move }) => reader.say('homework-only-mistakes', { move: quoted(move) }),
  'pupil-loses': 'homework-pupil-loses',
  'too-many-positions': (reader) =>
    reader.say('homework-too-many-positions', { mostPositions: HOMEWORK_LIMITS.positions }),
  'null-move': 'homework-null-move',
  'solution-too-long': (reader) =>
    reader.say('homework-solution-too-long', { mostPlies: HOMEWORK_LIMITS.plies }),
  'past-the-end': 'homework-past-the-end',
  'unreadable-solution': (reader, { at, text, refusal }) =>
    refusal.code === 'not-a-line'
      ? reader.say('homework-second-right-move', { refusal: refusalText(reader, refusal) })
      : reader.say('homework-move-solution-cannot', {
          at,
          text: quoted(text),
          refusal: refusalText(reader, refusal),
        }),
};

export function taskFaultText(reader: Reader, fault: TaskFault): string {
  return word(reader, TASK_FAULTS, fault);
}
