import { opposite } from '../../../../chess/color.js';
import { exerciseImage } from '../../../../discord/board/board-image.js';
import type { Courier } from '../../../../discord/delivery/courier.js';
import { button, buttonRows } from '../../../../discord/kit/components.js';
import { customId } from '../../../../discord/kit/custom-id.js';
import { lines, relativeTime, smallPrint } from '../../../../discord/kit/markup.js';
import type { Message } from '../../../../discord/kit/message.js';
import type { Reader } from '../../../../text/reader.js';
import { lineText } from '../../../../text/written-moves.js';
import type { DailyPost, DailyPoster } from '../../daily.js';
import type { Puzzle } from '../../puzzle.js';

export const DAILY_SOLVE = customId('daily', { puzzle: 'number' });

export function dailyPoster(courier: Courier): DailyPoster {
  const { channels } = courier;
  return {
    post: (channelId, post, nonce) =>
      channels.post(
        channelId,
        dailyMessage(courier.reader, dailyText(courier.reader, post), post.puzzle),
        nonce,
      ),
    edit: (channelId, messageId, post) =>
      courier.once(
        "The daily puzzle's count",
        channels.editText(channelId, messageId, dailyText(courier.reader, post)),
      ),
  };
}

/** It does not name the channel, which may be hidden from the member. */
export function noDailyText(reader: Reader, dueAt: bigint | null | undefined): string {
  return dueAt
    ? reader.say('puzzle-daily-not-yet', { when: relativeTime(Number(dueAt)) })
    : reader.say('puzzle-no-daily');
}

function dailyText(reader: Reader, { day, puzzle, previous, solvers }: DailyPost): string {
  return lines(
    reader.say('puzzle-daily-heading', { day, color: opposite(puzzle.line.start.turn) }),
    solvers === 0 ? reader.say('puzzle-nobody-solved-yet') : reader.say('puzzle-solved-by', { solvers }),
    previous &&
      reader.say('puzzle-last-solution', { line: lineText(reader, previous.line.plies().slice(1)) }),
    smallPrint(reader.say('puzzle-daily-footer')),
  );
}

function dailyMessage(reader: Reader, content: string, { id, line }: Puzzle): Message {
  return {
    content,
    files: [exerciseImage(reader, line.upTo(1))],
    rows: buttonRows([
      button(reader.say('puzzle-solve-button'), DAILY_SOLVE.make({ puzzle: id }), 'primary'),
    ]),
  };
}
