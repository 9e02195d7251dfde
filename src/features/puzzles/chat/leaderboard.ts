import { type Control, control } from '../../../discord/kit/command.js';
import type { Invocation } from '../../../discord/kit/invocation.js';
import type { Message } from '../../../discord/kit/message.js';
import { pageCount } from '../../../discord/kit/paging.js';
import type { WorkQueue } from '../../../support/work-queue.js';
import { LEADERS_A_PAGE, type PuzzleLeaderboard } from '../leaderboard.js';
import { leadersMessage, PUZZLE_LEADERS } from './views/leaderboard.js';

/** The last page, if the wanted one is past it. */
export async function leadersPage(
  board: PuzzleLeaderboard,
  asker: Invocation,
  page: number,
): Promise<Message> {
  const { reader, guildId, member } = asker;
  const lists = await board.page(guildId, member.id, page);
  const pages = pageCount(Math.max(...lists.map(({ total }) => total)), LEADERS_A_PAGE);
  if (page > pages) return leadersPage(board, asker, pages);
  return leadersMessage(reader, lists, { asker: member, page, pages });
}

export function leadersControl(board: PuzzleLeaderboard, queue: WorkQueue): Control {
  return control(
    PUZZLE_LEADERS,
    async (context, { owner, page }) => {
      const message = await leadersPage(board, context, page);
      await (owner === context.member.id ? context.reply.update(message) : context.reply.tell(message));
    },
    { queue },
  );
}
