import { reasonLine } from '../../../../discord/games/arbiters.js';
import { button, buttonRows } from '../../../../discord/kit/components.js';
import { customId } from '../../../../discord/kit/custom-id.js';
import {
  boldName,
  lines,
  mention,
  playerName,
  relativeTime,
  smallPrint,
} from '../../../../discord/kit/markup.js';
import type { Message } from '../../../../discord/kit/message.js';
import { type Paged, pagingRows } from '../../../../discord/kit/paging.js';
import type { Player } from '../../../../game/seat.js';
import { shortened } from '../../../../support/shortened.js';
import type { Reader } from '../../../../text/reader.js';
import { KEPT_DAYS, type Notified, type Report } from '../../reports.js';

/** `player` is empty for the open ones about anybody. */
export const REPORT_LIST = customId('reports', { player: 'text', page: 'number' });
export const CLOSE_REPORTS = customId('close-reports', { player: 'text', last: 'number' });

export const LONGEST_REPORT = 300;
/** As many as fit in a message with the longest of reasons. */
export const REPORTS_A_PAGE = 3;
const NAME_ON_A_BUTTON = 24;

export function filedText(reader: Reader, subject: Player, notified: Notified, isOpenToAll: boolean): string {
  return lines(
    reader.say('fairplay-filed', { player: playerName(subject), days: KEPT_DAYS }),
    reader.say('fairplay-notified', { notified }),
    !isOpenToAll && reader.say('fairplay-filed-in-hidden'),
  );
}

export function noticeMessage(reader: Reader, server: { name: string }, report: Report): Message {
  return {
    content: lines(
      reader.say('fairplay-notice', { player: playerName(report.subject), server: boldName(server) }),
      reportLine(reader, report),
      smallPrint(reader.say('fairplay-notice-footer')),
    ),
  };
}

export function reportsMessage(
  reader: Reader,
  subjectId: string | undefined,
  { items, page, pages }: Paged<Report>,
  news?: string,
): Message {
  const about = subjectId ? 'member' : 'anybody';
  if (items.length === 0) return { content: lines(news, reader.say('fairplay-no-reports', { about })) };
  const newestOfEach = items
    .filter(({ isOpen }) => isOpen)
    .filter(({ subject }, index, open) => open.findIndex((one) => one.subject.id === subject.id) === index);
  return {
    content: lines(
      news,
      reader.say('fairplay-reports-heading', { about }),
      ...items.map((report) => `- ${reportLine(reader, report)}`),
      pages > 1 && smallPrint(reader.say('chat-page', { page, pages })),
      smallPrint(reader.say('fairplay-reports-footer')),
    ),
    rows: [
      ...buttonRows(
        newestOfEach.map(({ id, subject }) =>
          button(
            reader.say('fairplay-close-button', { player: shortened(subject.name, NAME_ON_A_BUTTON) }),
            CLOSE_REPORTS.make({ player: subject.id, last: id }),
          ),
        ),
      ),
      ...pagingRows(reader, page, pages, (other) =>
        REPORT_LIST.make({ player: subjectId ?? '', page: other }),
      ),
    ],
  };
}

/** A name can be copied, so each comes with a mention. */
function reportLine(reader: Reader, { by, subject, reason, isOpen, madeAt }: Report): string {
  const named = (player: Player): string => `${playerName(player)} (${mention(player.id)})`;
  const made = reader.say('fairplay-report-line', {
    by: named(by),
    player: named(subject),
    when: relativeTime(madeAt),
    isOpen,
  });
  return `${made} ${reasonLine(reader, reason) ?? reader.say('club-reason-hidden')}`;
}
