import { askerOf } from '../../../discord/games/audiences.js';
import { command, control, type Handlers } from '../../../discord/kit/command.js';
import type { Context, Invocation } from '../../../discord/kit/invocation.js';
import { mention } from '../../../discord/kit/markup.js';
import type { Message, Send } from '../../../discord/kit/message.js';
import { integer, member } from '../../../discord/kit/options.js';
import { pageCount } from '../../../discord/kit/paging.js';
import type { Edge } from '../../edge-parts.js';
import type { Reports } from '../reports.js';
import { CLOSE_REPORTS, REPORT_LIST, REPORTS_A_PAGE, reportsMessage } from './views/reports.js';

/** `/club reports`, by which arbiters read and close them. */
export function reportListHandlers(
  reports: Reports,
  { arbiters, browsing }: Edge<'arbiters' | 'browsing'>,
): Handlers {
  const conditions = { requires: arbiters.required, queue: browsing };

  async function list(
    asker: Invocation,
    subjectId: string | undefined,
    page: number,
    news?: string,
  ): Promise<Message> {
    const skip = (page - 1) * REPORTS_A_PAGE;
    const { items, total } = await reports.page(askerOf(asker), subjectId, skip, REPORTS_A_PAGE);
    const pages = pageCount(total, REPORTS_A_PAGE);
    if (page > pages) return list(asker, subjectId, pages, news);
    return reportsMessage(asker.reader, subjectId, { items, page, pages }, news);
  }

  async function close(context: Context, subjectId: string, show: Send, lastId?: number): Promise<void> {
    const { reader, reply } = context;
    const count = await reports.close(askerOf(context), subjectId, lastId);
    if (count === 0) return reply.tell(reader.say('fairplay-none-to-close'));
    await show(
      await list(context, undefined, 1, reader.say('fairplay-closed', { count, player: mention(subjectId) })),
    );
  }

  return {
    commands: [
      command({
        name: 'club reports',
        description: 'fairplay-reports-command',
        ...conditions,
        options: {
          player: member('fairplay-reports-player-option'),
          close: member('fairplay-reports-close-option'),
          page: integer('chat-page-option', 1, 100_000),
        },
        async run(context, given) {
          const { reader, reply } = context;
          if (!given.close) return reply.tell(await list(context, given.player?.id, given.page ?? 1));
          if (given.player || given.page) return reply.tell(reader.say('fairplay-close-alone'));
          await close(context, given.close.id, (message) => reply.tell(message));
        },
      }),
    ],
    controls: [
      control(
        REPORT_LIST,
        async (context, { player, page }) =>
          context.reply.update(await list(context, player || undefined, Math.max(1, page))),
        conditions,
      ),
      control(
        CLOSE_REPORTS,
        (context, { player, last }) =>
          close(context, player, (message) => context.reply.update(message), last),
        conditions,
      ),
    ],
  };
}
