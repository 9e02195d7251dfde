import { askerOf } from '../../../discord/games/audiences.js';
import type { Handlers } from '../../../discord/kit/command.js';
import { command, control } from '../../../discord/kit/command.js';
import type { Invocation } from '../../../discord/kit/invocation.js';
import type { Message } from '../../../discord/kit/message.js';
import { integer, member } from '../../../discord/kit/options.js';
import { PAGE_SIZE, pageCount } from '../../../discord/kit/paging.js';
import { Archive } from '../../../service/archive.js';
import { WorkQueue } from '../../../support/work-queue.js';
import { GAMES_PAGE, gameListMessage } from '../views.js';

export function gamesCommands(archive: Archive, queue: WorkQueue): Handlers {
  async function listing(invocation: Invocation, playerId: string, page: number): Promise<Message> {
    const asker = askerOf(invocation);
    const found = await archive.page(asker, playerId, (page - 1) * PAGE_SIZE, PAGE_SIZE);
    if (page > pageCount(found.total)) return listing(invocation, playerId, pageCount(found.total));
    const isOwn = playerId === asker.memberId;
    const tally = await archive.tally(asker, isOwn ? undefined : playerId);
    return gameListMessage({ ...found, playerId, isOwn, page, tally });
  }

  return {
    commands: [
      command({
        name: 'games',
        description: 'List live and finished games, with those awaiting you first',
        queue,
        options: {
          player: member('Whose games, with your score against them (yours if left out)'),
          page: integer('Which page', 1, 100_000),
        },
        run: async (context, { player, page = 1 }) =>
          context.reply.tell(await listing(context, (player ?? context.member).id, page)),
      }),
    ],
    controls: [
      control(
        GAMES_PAGE,
        async (context, { player, page }) =>
          context.reply.update(await listing(context, player, Math.max(1, page))),
        { queue },
      ),
    ],
  };
}
