import { GameBoards } from '../../../discord/board/game-boards.js';
import { REMATCH } from '../../../discord/board/ids.js';
import { actorOf } from '../../../discord/games/audiences.js';
import { GameChoice } from '../../../discord/games/game-choice.js';
import type { VenueRefusal } from '../../../discord/games/refusals.js';
import { showStart, Venues } from '../../../discord/games/venue.js';
import type { Handlers } from '../../../discord/kit/command.js';
import { command, control } from '../../../discord/kit/command.js';
import type { Context } from '../../../discord/kit/invocation.js';
import { unaskedPosts } from '../challenge.js';
import { Rematches } from '../rematches.js';
import { ChallengeFlow } from './flow.js';
import { challengeRefusalText } from './views.js';

interface Needs {
  readonly rematches: Rematches;
  readonly flow: ChallengeFlow;
  readonly gameChoice: GameChoice;
  readonly venues: Venues;
  readonly gameBoards: GameBoards;
}

export function rematchCommands({ rematches, flow, gameChoice, venues, gameBoards }: Needs): Handlers {
  async function rematch(
    context: Context,
    { game: named }: { game: string | number | undefined },
  ): Promise<void> {
    const record = await gameChoice.chosen(context, named);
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
