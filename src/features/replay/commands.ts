import { storeHistory } from '../../chess/notation/stored-history.js';
import { boardStyle } from '../../discord/board/board-image.js';
import { isPublicHere } from '../../discord/games/audiences.js';
import type { ShowGame } from '../../discord/games/game-choice.js';
import { GameChoice } from '../../discord/games/game-choice.js';
import { tellRefusal } from '../../discord/games/refusals.js';
import type { Handlers } from '../../discord/kit/command.js';
import { control } from '../../discord/kit/command.js';
import { colorOf } from '../../game/game.js';
import { REPLAY_PLY_LIMIT } from '../../render/replay-gif.js';
import { Settings } from '../../service/settings.js';
import { WorkQueue } from '../../support/work-queue.js';
import { WorkerThread } from '../../support/worker-thread.js';
import type drawReplay from './replay-worker.js';
import { REPLAY, replayMessage } from './views.js';

export interface ReplayNeeds {
  readonly gameChoice: GameChoice;
  readonly settings: Settings;
  readonly worker: WorkerThread;
  /** The door to `worker`. */
  readonly computing: WorkQueue;
}

export function replayCommands({
  gameChoice,
  settings,
  worker,
  computing,
}: ReplayNeeds): Handlers & { show: ShowGame } {
  const show: ShowGame = async (context, record) => {
    const { member, reply } = context;
    const { game } = record;
    if (game.history.length > REPLAY_PLY_LIMIT)
      return reply.tell(`A replay holds ${REPLAY_PLY_LIMIT} plies at most. Export this game as PGN instead.`);
    const isPublic = await isPublicHere(context, record);
    const look = boardStyle(await settings.member(member.id), colorOf(game, member.id) ?? 'white');
    const drawing = await computing.add(context, () =>
      worker.run<typeof drawReplay>('dist/features/replay/replay-worker.js', {
        history: storeHistory(game.history),
        look,
      }),
    );
    if (!drawing.ok) return tellRefusal(context, drawing.refusal);
    const [gif] = await Promise.all([drawing.value.done, reply.think(isPublic ? 'publicly' : 'privately')]);
    await reply[isPublic ? 'post' : 'tell'](replayMessage(record, gif));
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
