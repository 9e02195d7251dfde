import { askerOf } from '../../../discord/games/audiences.js';
import { command, control, type Handlers } from '../../../discord/kit/command.js';
import type { Invocation } from '../../../discord/kit/invocation.js';
import type { Message } from '../../../discord/kit/message.js';
import { integer, textChannel } from '../../../discord/kit/options.js';
import { pageCount, paged } from '../../../discord/kit/paging.js';
import { whyCannotHostThreads, whyCannotPost } from '../../../discord/kit/posting.js';
import type { Precondition } from '../../../discord/kit/preconditions.js';
import type { RulingBook } from '../../../service/ruling-book.js';
import type { Edge } from '../../edge-parts.js';
import { checkText } from './views/check.js';
import { CLUB_LIST, gameLogMessage, logMessage, RULINGS_A_PAGE, serverGamesMessage } from './views/lists.js';

interface Needs extends Edge<'archive' | 'channels' | 'browsing'> {
  readonly book: RulingBook;
}

/** What an arbiter can look up. */
export function oversightCommands(
  { book, archive, channels, browsing }: Needs,
  requires: Precondition,
): Handlers {
  async function log(invocation: Invocation, page: number): Promise<Message> {
    const { items, total } = await book.page(
      askerOf(invocation),
      (page - 1) * RULINGS_A_PAGE,
      RULINGS_A_PAGE,
    );
    const pages = pageCount(total, RULINGS_A_PAGE);
    return page > pages ? log(invocation, pages) : logMessage(invocation.reader, { items, page, pages });
  }

  async function games(invocation: Invocation, wanted: number): Promise<Message> {
    return serverGamesMessage(invocation.reader, paged(await archive.ofServer(askerOf(invocation)), wanted));
  }

  const lists = { log, games };
  const conditions = { requires, queue: browsing };
  const pageOption = integer('chat-page-option', 1, 100_000);

  return {
    commands: [
      command({
        name: 'club log',
        description: 'club-log-command',
        ...conditions,
        options: { page: pageOption, game: integer('club-log-game-option', 1, 999_999_999) },
        async run(context, { page = 1, game }) {
          if (!game) return context.reply.tell(await log(context, page));
          const { items } = await book.page(askerOf(context), 0, RULINGS_A_PAGE, game);
          await context.reply.tell(gameLogMessage(context.reader, game, items));
        },
      }),
      command({
        name: 'club games',
        description: 'club-games-command',
        ...conditions,
        options: { page: pageOption },
        run: async (context, { page = 1 }) => context.reply.tell(await games(context, page)),
      }),
      command({
        name: 'club check',
        description: 'club-check-command',
        requires,
        options: { channel: textChannel('club-check-channel-option') },
        async run(context, { channel }) {
          const channelId = channel?.id ?? context.channelId;
          const posting = await whyCannotPost(channels, context, channelId);
          const threads = await whyCannotHostThreads(channels, context, channelId);
          await context.reply.tell(checkText(context.reader, { channelId, posting, threads }));
        },
      }),
    ],
    controls: [
      control(
        CLUB_LIST,
        async (context, { list, page }) =>
          context.reply.update(await lists[list](context, Math.max(1, page))),
        conditions,
      ),
    ],
  };
}
