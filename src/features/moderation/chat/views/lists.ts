import { reasonLine } from '../../../../discord/games/arbiters.js';
import { customId } from '../../../../discord/kit/custom-id.js';
import { lines, mention, playerName, relativeTime, smallPrint } from '../../../../discord/kit/markup.js';
import type { Message } from '../../../../discord/kit/message.js';
import { type Paged, pagingRows } from '../../../../discord/kit/paging.js';
import type { GameSummary } from '../../../../service/game-summary.js';
import type { LogEntry, Ruling } from '../../../../service/ruling-book.js';
import { resultText } from '../../../../text/outcome.js';
import type { Reader } from '../../../../text/reader.js';
import { gameLine } from './rulings.js';

export const CLUB_LIST = customId('club-list', { list: ['log', 'games'], page: 'number' });

/** As many as fit in a message with the longest of reasons. */
export const RULINGS_A_PAGE = 5;

export function logMessage(reader: Reader, paged: Paged<LogEntry>): Message {
  if (paged.items.length === 0) return { content: reader.say('club-no-ruling-made') };
  return listMessage(reader, 'log', reader.say('club-rulings-newest-first'), paged, rulingLine);
}

export function serverGamesMessage(reader: Reader, paged: Paged<GameSummary>): Message {
  if (paged.items.length === 0) return { content: reader.say('club-server-no-games') };
  return listMessage(reader, 'games', reader.say('club-server-live-games'), paged, gameLine);
}

function listMessage<Item>(
  reader: Reader,
  list: 'log' | 'games',
  title: string,
  { items, page, pages }: Paged<Item>,
  lineOf: (reader: Reader, item: Item) => string,
): Message {
  return {
    content: lines(
      title,
      ...items.map((item) => `- ${lineOf(reader, item)}`),
      pages > 1 && smallPrint(reader.say('club-page', { page, pages })),
    ),
    rows: pagingRows(reader, page, pages, (other) => CLUB_LIST.make({ list, page: other })),
  };
}

function rulingLine(reader: Reader, ruling: LogEntry): string {
  const { by, reason, madeAt } = ruling;
  const why = ruling.isReasonHidden
    ? reader.say('club-reason-given-channel')
    : (reasonLine(reader, reason) ?? reader.say('club-no-reason-recorded'));
  return `${verdictText(reader, ruling, playerName(by), relativeTime(madeAt))} ${why}`;
}

function verdictText(
  reader: Reader,
  { verdict, subjectId, madeAt }: Ruling,
  by: string,
  when: string,
): string {
  switch (verdict.kind) {
    case 'result': {
      const { game, result, was } = verdict;
      if (result === '*')
        return was
          ? reader.say('club-voided-game-which', { by, game, result: resultText(reader, was), when })
          : reader.say('club-voided-game', { by, game, when });
      return was
        ? reader.say('club-changed-game', {
            by,
            game,
            result: resultText(reader, was),
            result2: resultText(reader, result),
            when,
          })
        : reader.say('club-ended-game', { by, game, result: resultText(reader, result), when });
    }
    case 'extend':
      return reader.say('club-extend', {
        by,
        game: verdict.game,
        duration: reader.duration(verdict.extra),
        when,
      });
    case 'ban':
      return reader.say('club-ban', {
        by,
        hasSubjectId: Boolean(subjectId),
        member: subjectId ? mention(subjectId) : '',
        hasUntil: Boolean(verdict.until),
        duration: verdict.until ? reader.duration(verdict.until - madeAt) : '',
        when,
      });
    case 'unban':
      return subjectId
        ? reader.say('club-unban', { by, member: mention(subjectId), when })
        : reader.say('club-unban-former', { by, when });
    case 'remove':
      return subjectId
        ? reader.say('club-remove', { by, member: mention(subjectId), event: verdict.event, when })
        : reader.say('club-remove-former', { by, event: verdict.event, when });
    case 'readmit':
      return subjectId
        ? reader.say('club-readmit', { by, member: mention(subjectId), event: verdict.event, when })
        : reader.say('club-readmit-former', { by, event: verdict.event, when });
    case 'cancel':
      return reader.say('club-cancel', { by, event: verdict.event, when });
    case 'board':
      return reader.say('club-board', {
        by,
        board: verdict.board,
        round: verdict.round,
        event: verdict.event,
        result: resultText(reader, verdict.result),
        when,
      });
  }
}
