import { storeHistory } from '../../chess/notation/stored-history.js';
import { boardStyle } from '../../discord/board/board-image.js';
import { chosenGame } from '../../discord/games/game-choice.js';
import { tellRefusal } from '../../discord/games/refusals.js';
import { button } from '../../discord/kit/components.js';
import { customId } from '../../discord/kit/custom-id.js';
import { type Context, control, type Feature } from '../../discord/kit/feature.js';
import { boldName, lines } from '../../discord/kit/markup.js';
import type { Services } from '../../discord/services.js';
import { colorOf } from '../../game/game.js';
import { REPLAY_PLY_LIMIT } from '../../render/replay-gif.js';
import type { GameRecord } from '../../service/game-record.js';
import { packageFile } from '../../support/package-file.js';
import { WorkerQueue } from '../../support/worker-queue.js';
import { outcomeText } from '../../words/outcome.js';
import { positionLines } from '../../words/position.js';
import type { ReplayJob } from './replay-worker.js';

const REPLAY = customId('replay', { game: 'number' });

export interface Replays extends Feature {
  readonly show: (context: Context, record: GameRecord) => Promise<void>;
}

/** A game as an animated GIF, drawn off the main thread. */
export function replays(services: Services): Replays {
  const queue = new WorkerQueue<ReplayJob, Uint8Array>(packageFile('dist/features/replay/replay-worker.js'));

  async function show(context: Context, { id, game }: GameRecord): Promise<void> {
    const { member, reply } = context;
    const { history, players, outcome } = game;
    if (history.length > REPLAY_PLY_LIMIT)
      return reply.tell(`A replay holds ${REPLAY_PLY_LIMIT} plies at most. Export this game as PGN instead.`);
    const limited = services.heavy.take(member.id);
    if (limited) return tellRefusal(context, limited);
    const look = boardStyle(await services.settings.member(member.id), colorOf(game, member.id) ?? 'white');
    const drawing = queue.submit({ history: storeHistory(history), look });
    if (!drawing) return tellRefusal(context, { code: 'queue-full' });

    const [gif] = await Promise.all([drawing, reply.think('publicly')]);
    const ending = positionLines(history.position, history.lastPly, Boolean(outcome)).join(' ');
    await reply.post({
      content: lines(
        `Replay of game ${id}: ${boldName(players.white)} v ${boldName(players.black)}`,
        outcome && outcomeText(outcome, (color) => boldName(players[color])),
      ),
      files: [
        {
          name: `rookery-${id}.gif`,
          data: Buffer.from(gif),
          description: `An animated replay of a chess game. At its end: ${ending}`,
        },
      ],
    });
  }

  return {
    show,
    epilogue: ({ id, game }) => ({
      buttons: game.history.length > 0 ? [button('Replay', REPLAY.make({ game: id }))] : [],
    }),
    controls: [
      control(REPLAY, async (context, { game }) => {
        const record = await chosenGame(services, context, String(game));
        if (record) await show(context, record);
      }),
    ],
    stop: () => queue.stop(),
  };
}
