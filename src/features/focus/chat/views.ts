import { restoreHistory, restoreMove, type StoredHistory } from '../../../chess/notation/stored-history.js';
import { Reader } from '../../../text/reader.js';
import { spokenMove } from '../../../text/spoken-move.js';
import type { GameTitle, Shown, Subject } from '../focus.js';

/** Such as "game 12", within a sentence. */
export function gameTitleText(reader: Reader, title: GameTitle): string {
  if ('id' in title) return reader.say('review-game', title);
  const { index, gameCount } = title;
  return gameCount > 1
    ? reader.say('review-file-game', { index: index + 1, gameCount })
    : reader.say('review-viewed-game');
}

/** The line that an answer about it begins with. */
export function subjectLine(reader: Reader, { what, history }: Subject): string | undefined {
  return what && `${shownText(reader, what, history)}.`;
}

function shownText(reader: Reader, what: Shown, history: StoredHistory): string {
  switch (what.kind) {
    case 'puzzle':
      return reader.say('puzzle-your');
    case 'daily-puzzle':
      return reader.say('puzzle-the-daily');
    case 'viewed-position':
      return reader.say('viewer-viewed-position');
    case 'first-of-homework':
      return reader.say('homework-first-position');
    case 'study-copy':
      return reader.say('study-own-copy');
    case 'homework':
      return reader.say('homework-position', { number: what.number, homework: what.size });
    case 'retry':
      return reader.say('review-mistake-tried-again', { title: gameTitleText(reader, what.game) });
    case 'turning-point':
      return reader.say('review-turning-point-before', {
        title: gameTitleText(reader, what.game),
        spokenMove: spokenMove(reader, {
          before: restoreHistory(history).position,
          move: restoreMove(what.move),
        }),
      });
    case 'viewed-game':
      return reader.say('viewer-viewed-game-ply', { ply: what.ply, moves: what.plies });
    case 'game':
      return reader.say('archive-game-ply', { id: what.id, ply: what.ply, history: what.plies });
    case 'end-of-game':
      return reader.say('replay-end-game', { id: what.id });
  }
}
