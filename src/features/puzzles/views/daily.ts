import { opposite } from '../../../chess/color.js';
import { boardImage, boardStyle } from '../../../discord/board/board-image.js';
import type { Courier } from '../../../discord/delivery/courier.js';
import { lineText } from '../../../discord/games/written-moves.js';
import { button, buttonRows } from '../../../discord/kit/components.js';
import { customId } from '../../../discord/kit/custom-id.js';
import { lines, relativeTime, smallPrint } from '../../../discord/kit/markup.js';
import type { Message } from '../../../discord/kit/message.js';
import { DEFAULT_MEMBER_SETTINGS } from '../../../service/settings.js';
import { counted, sideName } from '../../../text/phrases.js';
import type { DailyPost, DailyPoster } from '../daily.js';
import type { Puzzle } from '../puzzle.js';

export const DAILY_SOLVE = customId('daily', { puzzle: 'number' });

export function dailyPoster(courier: Courier): DailyPoster {
  const { channels } = courier;
  return {
    post: (channelId, post, nonce) =>
      channels.post(channelId, dailyMessage(dailyText(post), post.puzzle), nonce),
    edit: (channelId, messageId, post) =>
      courier.once("The daily puzzle's count", channels.editText(channelId, messageId, dailyText(post))),
  };
}

/** It does not name the channel, which may be hidden from the member. */
export function noDailyText(dueAt: bigint | null | undefined): string {
  return dueAt
    ? `This server's first daily puzzle is due ${relativeTime(Number(dueAt))}. Until then, \`/puzzle\` gives you another.`
    : 'This server has no daily puzzle. A moderator can start one with `/club puzzle`.';
}

function dailyText({ day, puzzle, previous, solvers }: DailyPost): string {
  return lines(
    `**Daily puzzle, ${day}** · ${sideName(opposite(puzzle.line.start.turn))} to move`,
    solvers === 0 ? 'Nobody has solved it yet.' : `Solved by ${counted(solvers, 'member')}.`,
    previous &&
      `The last one's solution: ||${lineText(previous.line.plies().slice(1), DEFAULT_MEMBER_SETTINGS)}||`,
    smallPrint('Everyone solves privately: press Solve, or use `/puzzle daily:True`.'),
  );
}

function dailyMessage(content: string, { id, line }: Puzzle): Message {
  const { position, lastPly } = line.upTo(1);
  return {
    content,
    files: [
      boardImage({ position, lastPly, ...boardStyle(DEFAULT_MEMBER_SETTINGS, position.turn, position) }),
    ],
    rows: buttonRows([button('Solve', DAILY_SOLVE.make({ puzzle: id }), 'primary')]),
  };
}
