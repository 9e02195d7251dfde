import { reasonLine } from '../../../discord/games/arbiters.js';
import { customId } from '../../../discord/kit/custom-id.js';
import { lines, mention, playerName, relativeTime, smallPrint } from '../../../discord/kit/markup.js';
import type { Message } from '../../../discord/kit/message.js';
import { type Paged, pagingRows } from '../../../discord/kit/paging.js';
import type { GameSummary } from '../../../service/game-summary.js';
import type { LogEntry, Ruling } from '../../../service/ruling-book.js';
import { resultText } from '../../../text/outcome.js';
import { durationText } from '../../../text/phrases.js';
import { gameLine } from './rulings.js';

export const CLUB_LIST = customId('club-list', { list: ['log', 'games'], page: 'number' });

/** As many as fit in a message with the longest of reasons. */
export const RULINGS_A_PAGE = 5;

export function logMessage(paged: Paged<LogEntry>): Message {
  if (paged.items.length === 0)
    return { content: 'No ruling has been made in the channels that you can see.' };
  return listMessage('log', '**Rulings, newest first**', paged, rulingLine);
}

export function serverGamesMessage(paged: Paged<GameSummary>): Message {
  if (paged.items.length === 0) return { content: 'This server has no games that you can see.' };
  return listMessage('games', "**This server's live games, then its latest**", paged, gameLine);
}

function listMessage<Item>(
  list: 'log' | 'games',
  title: string,
  { items, page, pages }: Paged<Item>,
  lineOf: (item: Item) => string,
): Message {
  return {
    content: lines(
      title,
      ...items.map((item) => `- ${lineOf(item)}`),
      pages > 1 && smallPrint(`Page ${page} of ${pages}`),
    ),
    rows: pagingRows(page, pages, (other) => CLUB_LIST.make({ list, page: other })),
  };
}

function rulingLine(ruling: LogEntry): string {
  const { by, reason, madeAt } = ruling;
  const why = ruling.isReasonHidden
    ? 'The reason was given in a channel that you cannot see.'
    : (reasonLine(reason) ?? 'No reason is recorded.');
  return `${playerName(by)} ${deedText(ruling)}, ${relativeTime(madeAt)}. ${why}`;
}

function deedText({ verdict, subjectId, madeAt }: Ruling): string {
  const subject = subjectId ? mention(subjectId) : 'a former member';
  switch (verdict.kind) {
    case 'result': {
      const { game, result, was } = verdict;
      if (result === '*') return `voided game ${game}${was ? `, which was ${resultText(was)}` : ''}`;
      return was
        ? `changed game ${game} from ${resultText(was)} to ${resultText(result)}`
        : `ended game ${game} as ${resultText(result)}`;
    }
    case 'extend':
      return `gave each side of game ${verdict.game} ${durationText(verdict.extra)} more`;
    case 'ban':
      return `banned ${subject}${verdict.until ? ` for ${durationText(verdict.until - madeAt)}` : ''}`;
    case 'unban':
      return `lifted the ban on ${subject}`;
    case 'remove':
      return `removed ${subject} from event ${verdict.event}`;
    case 'readmit':
      return `let ${subject} return to event ${verdict.event}`;
    case 'cancel':
      return `cancelled event ${verdict.event}`;
    case 'board':
      return `set board ${verdict.board} of round ${verdict.round} in the table of event ${verdict.event} to ${resultText(verdict.result)}`;
  }
}
