import type { Color } from '../../../../chess/color.js';
import type { Reader } from '../../../../text/reader.js';
import { plyWriter } from '../../../../text/written-moves.js';
import type { ExerciseWords } from '../../../exercises/source.js';
import { gameTitleText } from '../../../focus/chat/views.js';
import type { Retry } from '../../retries.js';
import type { Reviewed } from '../../reviewed.js';

export function retryWords({ title, played, number, total }: Retry, reader: Reader): ExerciseWords {
  return {
    heading: reader.say('review-retry-heading', {
      turn: played.before.turn,
      move: plyWriter(reader)(played),
    }),
    footer: reader.say('review-retry-footer', {
      number: number + 1,
      total,
      title: gameTitleText(reader, title),
    }),
  };
}

export function noMistakeText(reader: Reader, { title }: Reviewed, sides: readonly Color[]): string {
  return reader.say('review-no-mistake', {
    sides: reader.list(
      sides.map((color) => reader.side(color)),
      'or',
    ),
    title: gameTitleText(reader, title),
  });
}
