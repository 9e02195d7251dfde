import { restoreHistory, restoreMove, type StoredHistory } from '../../../chess/notation/stored-history.js';
import { Reader } from '../../../text/reader.js';
import { spokenMove } from '../../../text/spoken-move.js';
import type { GameTitle, Shown, Subject } from '../focus.js';

/** Such as "game 12", within a sentence. */
export function gameTitleText(reader: Reader, title: GameTitle): string {
  if ('id' in title) return reader.say('review-title-of-game', title);
  const { index, gameCount } = title;
  return gameCount > 1
    ? reader.say('review-title-of-file-game', { index: index + 1, gameCount })
    : reader.say('review-title-of-viewed-game');
}

/** The line that an answer about it begins with. */
export function subjectLine(reader: Reader, { what, history }: Subject): string | undefined {
  return what && `${shownText(reader, what, history)}.`;
}

function shownText(reader: Reader, what: Shown, history: StoredHistory): string {
  switch (what.kind) {
    case 'puzzle':
      return reader.say('puzzle-title');
    case 'daily-puzzle':
      return reader.say('puzzle-daily-title');
    case 'viewed-position':
      return reader.say('viewer-viewed-position');
    case 'first-of-homework':
      return reader.say('homework-first-position');
    case 'study-copy':
      return reader.say('study-own-copy');
    case 'lesson':
      return reader.say('exercise-lesson-title');
    case 'drill':
      return reader.say('exercise-drill-title');
    case 'homework':
      return reader.say('homework-title', { number: what.number, size: what.size });
    case 'retry':
      return reader.say('review-retry-title', { title: gameTitleText(reader, what.game) });
    case 'turning-point':
      return reader.say('review-turning-point-subject', {
        title: gameTitleText(reader, what.game),
        spoken: spokenMove(reader, {
          before: restoreHistory(history).position,
          move: restoreMove(what.move),
        }),
      });
    case 'viewed-game':
      return reader.say('viewer-subject', { ply: what.ply, plies: what.plies });
    case 'game':
      return reader.say('archive-subject', { id: what.id, ply: what.ply, plies: what.plies });
    case 'end-of-game':
      return reader.say('replay-subject', { id: what.id });
  }
}
