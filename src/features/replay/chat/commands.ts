import { storeHistory } from '../../../chess/notation/stored-history.js';
import { boardStyle, gameScene, type RatingsShown } from '../../../discord/board/board-image.js';
import { isPublicHere } from '../../../discord/games/audiences.js';
import type { ShowGame } from '../../../discord/games/game-choice.js';
import { tellRefusal } from '../../../discord/games/refusals.js';
import { control, type Handlers } from '../../../discord/kit/command.js';
import { colorOf } from '../../../game/game.js';
import { drawReplay, REPLAY_PLY_LIMIT } from '../../../render/replay-gif.js';
import { inBackground } from '../../../support/background-step.js';
import type { Edge } from '../../edge-parts.js';
import { Focus } from '../../focus/focus.js';
import { REPLAY, replayMessage } from './views.js';

export interface ReplayNeeds extends Edge<'gameChoice' | 'settings' | 'computing'> {
  readonly focus: Focus;
  readonly ratingsShown: RatingsShown;
}

export function replayCommands(needs: ReplayNeeds): Handlers & { show: ShowGame } {
  const { gameChoice, settings, focus, ratingsShown, computing } = needs;

  const show: ShowGame = async (context, record) => {
    const { reader, member, reply } = context;
    const { game } = record;
    if (game.history.length > REPLAY_PLY_LIMIT)
      return reply.tell(reader.say('replay-too-long', { limit: REPLAY_PLY_LIMIT }));
    const isPublic = await isPublicHere(context, record);
    const side = colorOf(game, member.id);
    const { players, result } = gameScene(game, await ratingsShown(record));
    const look = {
      ...boardStyle(await settings.member(member.id), side ?? 'white', game.history.start),
      players,
      result,
    };
    const subject = {
      what: { kind: 'end-of-game' as const, id: record.id },
      history: storeHistory(game.history),
      side,
      isOver: Boolean(game.outcome),
    };

    // It keeps its place in the queue until it is sent, so that finished files cannot pile up in memory.
    const drawing = await computing.add(context, async () => {
      const gif = await inBackground(drawReplay(reader, game.history, look));
      await focus.note(context, subject);
      await reply[isPublic ? 'post' : 'tell'](replayMessage(reader, record, gif));
    });
    if (!drawing.ok) return tellRefusal(context, drawing.refusal);
    await Promise.all([drawing.value.done, reply.think(isPublic ? 'publicly' : 'privately')]);
  };

  return {
    show,
    controls: [
      control(REPLAY, async (context, { game }) => {
        const record = await gameChoice.chosen(context, game);
        if (record) await show(context, record);
      }),
    ],
  };
}
