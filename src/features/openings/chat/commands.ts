import { COLORS } from '../../../chess/color.js';
import { History } from '../../../chess/history.js';
import { readGivenFen } from '../../../chess/notation/given-fen.js';
import { rulesOf } from '../../../chess/variant.js';
import { askerOf } from '../../../discord/games/audiences.js';
import { tellRefusal } from '../../../discord/games/refusals.js';
import { FEN_VARIANT_OPTION } from '../../../discord/games/start-options.js';
import { command, control, type Handlers } from '../../../discord/kit/command.js';
import { choice, integer, member, text } from '../../../discord/kit/options.js';
import type { Edge } from '../../edge-parts.js';
import { afterFetching } from '../../elsewhere/chat/fetching.js';
import type { SiteGames } from '../../elsewhere/site-games.js';
import type { Trails } from '../trail.js';
import { seatIn, WALK } from './views.js';
import type { OpeningsWalker } from './walker.js';

interface Parts extends Edge<'gameLinks' | 'browsing'> {
  readonly walker: OpeningsWalker;
  readonly trails: Trails;
  readonly siteGames: SiteGames;
}

export function openingsCommands({ walker, trails, siteGames, gameLinks, browsing: queue }: Parts): Handlers {
  return {
    commands: [
      command({
        name: 'openings',
        description: 'openings-command',
        options: {
          fen: text('openings-fen-option'),
          player: member('openings-player-option'),
          color: choice('openings-color-option', COLORS),
          variant: FEN_VARIANT_OPTION,
          page: integer('chat-page-option', 1, 99),
        },
        async run(context, options) {
          const asked = await gameLinks.asPosition(context, options);
          if (!asked) return;
          const { fen, player, color, variant, page } = asked;
          const given = readGivenFen(fen ?? rulesOf(variant ?? 'standard').startFen, variant);
          if (!given.ok) return tellRefusal(context, given.refusal);
          const { position } = given.value;
          const playerId = (player ?? (color && context.member))?.id;
          const seat = playerId ? { playerId, side: color ?? position.turn } : undefined;
          await afterFetching({ siteGames, queue }, context, playerId, (note) =>
            walker.show(context, { line: History.from(position), seat, isAnySide: !color, page, note }),
          );
        },
      }),
    ],
    controls: [
      control(
        WALK,
        async (context, { trail: written, player, page }) => {
          const trail = await trails.read(askerOf(context), written);
          await (trail
            ? walker.show(context, { ...trail, seat: seatIn(player), page }, 'update')
            : context.reply.tell(context.reader.say('openings-trail-gone')));
        },
        { queue },
      ),
    ],
  };
}
