import { REMATCH } from '../../../discord/board/ids.js';
import { actorOf } from '../../../discord/games/audiences.js';
import type { VenueRefusal } from '../../../discord/games/refusals.js';
import { showStart } from '../../../discord/games/venue.js';
import { command, control, type Handlers } from '../../../discord/kit/command.js';
import type { Context } from '../../../discord/kit/invocation.js';
import type { Edge } from '../../edge-parts.js';
import { unaskedPosts } from '../challenge.js';
import { Rematches } from '../rematches.js';
import { ChallengeFlow } from './flow.js';
import { challengeRefusalText } from './views.js';

interface Needs extends Edge<'gameChoice' | 'venues' | 'gameBoards'> {
  readonly rematches: Rematches;
  readonly flow: ChallengeFlow;
}

export function rematchCommands({ rematches, flow, gameChoice, venues, gameBoards }: Needs): Handlers {
  async function rematch(
    context: Context,
    { game: named }: { game: string | number | undefined },
  ): Promise<void> {
    const record = await gameChoice.chosen(context, await gameChoice.justFinished(context, named));
    if (!record) return;
    const asked = await rematches.ask<VenueRefusal>(actorOf(context), record, {
      channelId: context.channelId,
      host: (setUp) => venues.host(context, setUp),
      whyNoOffer: (terms) => venues.whyNone(context, unaskedPosts(terms)),
      post: (offer) => flow.post(context, offer),
    });
    if (!asked.ok) return context.reply.tell(challengeRefusalText(context.reader, asked.refusal));
    const { game, accepted } = asked.value;
    if (game)
      await (accepted
        ? flow.showAccepted(context, accepted, game)
        : showStart(gameBoards, context, game, undefined));
  }

  return {
    commands: [
      command({
        name: 'rematch',
        description: 'challenge-rematch-command',
        options: { game: gameChoice.option() },
        guard: 'by-time',
        run: rematch,
      }),
    ],
    controls: [control(REMATCH, rematch)],
  };
}
