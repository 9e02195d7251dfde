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
  if (paged.items.length === 0) return { content: reader.say('club-log-empty') };
  return listMessage(reader, 'log', reader.say('club-log-heading'), paged, rulingLine);
}

/** The latest rulings on one game. */
export function gameLogMessage(reader: Reader, game: number, items: readonly LogEntry[]): Message {
  if (items.length === 0) return { content: reader.say('club-log-game-empty') };
  const title = reader.say('club-log-game-heading', { game });
  return listMessage(reader, 'log', title, { items, page: 1, pages: 1 }, rulingLine);
}

export function serverGamesMessage(reader: Reader, paged: Paged<GameSummary>): Message {
  if (paged.items.length === 0) return { content: reader.say('club-games-empty') };
  return listMessage(reader, 'games', reader.say('club-games-heading'), paged, gameLine);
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
      pages > 1 && smallPrint(reader.say('chat-page', { page, pages })),
    ),
    rows: pagingRows(reader, page, pages, (other) => CLUB_LIST.make({ list, page: other })),
  };
}

function rulingLine(reader: Reader, ruling: LogEntry): string {
  const { by, verdict, reason, madeAt } = ruling;
  const isOneOfMany = verdict.kind === 'result' && verdict.isOneOfMany;
  const why = ruling.isReasonHidden
    ? reader.say('club-reason-hidden')
    : (reasonLine(reader, reason) ?? reader.say(isOneOfMany ? 'club-one-of-many' : 'club-no-reason'));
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
          ? reader.say('club-log-void-was', { by, game, result: resultText(reader, was), when })
          : reader.say('club-log-void', { by, game, when });
      return was
        ? reader.say('club-log-change', {
            by,
            game,
            result: resultText(reader, was),
            newResult: resultText(reader, result),
            when,
          })
        : reader.say('club-log-end', { by, game, result: resultText(reader, result), when });
    }
    case 'extend':
      return reader.say('club-log-extend', {
        by,
        game: verdict.game,
        duration: reader.duration(verdict.extra),
        when,
      });
    case 'ban':
      return reader.say('club-log-ban', {
        by,
        isNamed: Boolean(subjectId),
        member: subjectId ? mention(subjectId) : '',
        hasUntil: Boolean(verdict.until),
        duration: verdict.until ? reader.duration(verdict.until - madeAt) : '',
        when,
      });
    case 'unban':
      return subjectId
        ? reader.say('club-log-unban', { by, member: mention(subjectId), when })
        : reader.say('club-log-unban-former', { by, when });
    case 'void-all':
      return subjectId
        ? reader.say('club-log-void-all', { by, member: mention(subjectId), when })
        : reader.say('club-log-void-all-former', { by, when });
    case 'remove':
      return subjectId
        ? reader.say('club-log-remove', { by, member: mention(subjectId), event: verdict.event, when })
        : reader.say('club-log-remove-former', { by, event: verdict.event, when });
    case 'readmit':
      return subjectId
        ? reader.say('club-log-readmit', { by, member: mention(subjectId), event: verdict.event, when })
        : reader.say('club-log-readmit-former', { by, event: verdict.event, when });
    case 'cancel':
      return reader.say('club-log-cancel', { by, event: verdict.event, when });
    case 'board':
      return reader.say('club-log-board', {
        by,
        board: verdict.board,
        round: verdict.round,
        event: verdict.event,
        result: resultText(reader, verdict.result),
        when,
      });
  }
}
