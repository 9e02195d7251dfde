import { OPEN_BOARD } from '../../discord/board/ids.js';
import { GameChoice } from '../../discord/games/game-choice.js';
import type { Handlers } from '../../discord/kit/command.js';
import { command, control } from '../../discord/kit/command.js';
import type { Context } from '../../discord/kit/invocation.js';
import type { GameService } from '../../service/game-service.js';
import type { LiveLinks } from '../../service/live-links.js';
import type { OwnGames } from '../../service/own-games.js';
import type { WorkQueue } from '../../support/work-queue.js';
import { PAGE_PATH } from '../../web/ports.js';
import { LIVE_IS_OFF, linkMessage } from './views.js';

export interface LiveCommandParts {
  readonly links: LiveLinks;
  readonly games: GameService;
  readonly ownGames: OwnGames;
  readonly gameChoice: GameChoice;
  readonly browsing: WorkQueue;
  readonly publicUrl: string | undefined;
}

export function liveCommands({
  links,
  games,
  ownGames,
  gameChoice,
  browsing,
  publicUrl,
}: LiveCommandParts): Handlers {
  /** The member's own here or in a thread of this channel, else this channel's live one, else their newest in the server. */
  async function likeliestGame({ member, guildId, channelId }: Context): Promise<number | undefined> {
    const own = (await ownGames.live(member.id))
      .filter((game) => game.guildId === guildId)
      .sort((a, b) => b.id - a.id);
    const near =
      own.find((game) => game.channelId === channelId) ??
      own.find((game) => game.parentChannelId === channelId);
    return (near ?? (await games.live(channelId)) ?? own[0])?.id;
  }

  async function giveLink(context: Context, game: string | number | undefined): Promise<void> {
    if (!publicUrl) return context.reply.tell(LIVE_IS_OFF);
    // A link shows no position, so it starts no clock.
    const record = await gameChoice.chosen(
      { ...context, onceAnswered: [] },
      game ?? (await likeliestGame(context)),
    );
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
        options: {
          game: gameChoice.option("A game's number (your own game, or else this channel's, if left out)"),
        },
        queue: browsing,
        run: (context, { game }) => giveLink(context, game),
      }),
    ],
    controls: [control(OPEN_BOARD, (context, { game }) => giveLink(context, game), { queue: browsing })],
  };
}
