import { NESTING_LIMIT } from '../../chess/notation/pgn-game.js';
import { STUDY_LIMITS as LIMITS, type StudyRefusal } from '../../service/study.js';
import type { Reader } from '../../text/reader.js';
import { type Wording, word } from '../../text/wording.js';

const STUDY_REFUSALS: Wording<StudyRefusal> = {
  'no-study': 'study-no',
  'not-an-editor': 'study-not-an-editor',
  'not-the-owner': 'study-not-the-owner',
  'not-the-author': 'study-not-the-author',
  'others-line': 'study-others-line',
  'others-first': 'study-others-first',
  'others-remark': 'study-others-remark',
  'nothing-to-undo': 'study-nothing-to-undo',
  'no-own-edit': 'study-no-own-edit',
  'undo-stale': 'study-undo-stale',
  'built-upon': 'study-built-upon',
  'move-deleted': 'study-move-deleted',
  'board-moved': 'study-board-moved',
  'line-grown': 'study-line-grown',
  'illegal-step': 'study-illegal-step',
  'needs-a-move': 'study-needs-a-move',
  'empty-text': 'study-empty-text',
  unchanged: 'study-unchanged',
  'nested-too-deep': (reader) => reader.say('study-nested-too-deep', { limit: NESTING_LIMIT }),
  'thread-taken': 'study-thread-taken',
  'study-limit': (reader, { limit }) => reader.say(`study-limit-${limit}`, { limit: LIMITS[limit] }),
};

export function studyRefusalText(reader: Reader, refusal: StudyRefusal): string {
  return word(reader, STUDY_REFUSALS, refusal);
}
