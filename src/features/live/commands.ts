import { GameChoice } from '../../discord/games/game-choice.js';
import type { Handlers } from '../../discord/kit/command.js';
import { command, control } from '../../discord/kit/command.js';
import type { Context } from '../../discord/kit/invocation.js';
import type { LiveLinks } from '../../service/live-links.js';
import type { WorkQueue } from '../../support/work-queue.js';
import { PAGE_PATH } from '../../web/ports.js';
import { LIVE_IS_OFF, linkMessage, OPEN_BOARD } from './views.js';

export interface LiveCommandParts {
  readonly links: LiveLinks;
  readonly gameChoice: GameChoice;
  readonly browsing: WorkQueue;
  readonly publicUrl: string | undefined;
}

export function liveCommands({ links, gameChoice, browsing, publicUrl }: LiveCommandParts): Handlers {
  async function giveLink(context: Context, game: string | number | undefined): Promise<void> {
    if (!publicUrl) return context.reply.tell(LIVE_IS_OFF);
    // A link shows no position, so it starts no clock.
    const record = await gameChoice.chosen({ ...context, onceAnswered: [] }, game);
    if (!record) return;
    const token = await links.issue(context, record, context.interaction.locale);
    // A browser sends the fragment to nobody, so it is in no log, referrer or preview.
    await context.reply.tell(linkMessage(record, context.member.id, `${publicUrl}${PAGE_PATH}#${token}`));
  }

  return {
    commands: [
      command({
        name: 'live',
        description: 'Get your private link to a board where you drag the pieces, or watch',
        options: { game: gameChoice.option() },
        queue: browsing,
        run: (context, { game }) => giveLink(context, game),
      }),
    ],
    controls: [control(OPEN_BOARD, (context, { game }) => giveLink(context, game), { queue: browsing })],
  };
}
