import { tellRefusal } from '../../discord/games/refusals.js';
import type { Handlers } from '../../discord/kit/command.js';
import { command, control } from '../../discord/kit/command.js';
import type { Context } from '../../discord/kit/invocation.js';
import { choice, flag } from '../../discord/kit/options.js';
import { GameService } from '../../service/game-service.js';
import { OwnGames } from '../../service/own-games.js';
import type { PersonalData } from '../../service/personal-data.js';
import { collectGarbageOf } from '../../support/collect-garbage.js';
import { RateLimit } from '../../support/rate-limit.js';
import { WorkQueue } from '../../support/work-queue.js';
import { Eraser } from './eraser.js';
import { exportFiles } from './export-files.js';
import { DELETED, exportMessage, OVERVIEW, PRIVACY, QUESTION } from './views.js';

interface Needs {
  readonly games: GameService;
  readonly ownGames: OwnGames;
  readonly eraser: Eraser;
  readonly holders: readonly PersonalData[];
  readonly heavy: RateLimit;
}

export function privacyCommands({ games, ownGames, eraser, holders, heavy }: Needs): Handlers {
  // An export holds a file in memory, so only two run at once. A deletion's steps take turns by themselves.
  const exports = new WorkQueue({ rate: heavy, concurrency: 2, most: { member: 2, server: 10, all: 20 } });
  const deletions = new WorkQueue({
    rate: heavy,
    concurrency: Number.POSITIVE_INFINITY,
    most: { member: 2, server: 100, all: 500 },
  });

  async function exportData(context: Context): Promise<void> {
    const { member, reply } = context;
    const ran = await exports.run(context, async () => {
      for await (const file of exportFiles(member.id, holders)) {
        await reply.tell(exportMessage(file));
        collectGarbageOf(file.data.length);
      }
    });
    if (!ran.ok) return tellRefusal(context, ran.refusal);
    // The file holds the moves of live games, also one whose board could not be posted.
    const awaited = (await ownGames.live(member.id))
      .filter(({ awaitingId }) => awaitingId === member.id)
      .map(({ id }) => id);
    for await (const record of ownGames.map(member.id, awaited, (found) => found))
      await games.shownTo(member.id, record);
  }

  async function erase(context: Context, how: 'tell' | 'update'): Promise<void> {
    const ran = await deletions.run(context, () => eraser.erase(context));
    await (ran.ok ? context.reply[how](DELETED) : tellRefusal(context, ran.refusal));
  }

  return {
    commands: [
      command({
        name: 'privacy',
        description: 'Export or delete what is stored about you',
        options: {
          action: choice('What to do', ['export', 'delete']),
          confirm: flag('Delete at once, without being asked'),
        },
        run(context, { action, confirm }) {
          if (action === 'export') return exportData(context);
          if (action === 'delete' && confirm) return erase(context, 'tell');
          return context.reply.tell(action === 'delete' ? QUESTION : OVERVIEW);
        },
      }),
    ],
    controls: [
      control(PRIVACY, (context, { step }) => {
        if (step === 'export') return exportData(context);
        return step === 'ask' ? context.reply.update(QUESTION) : erase(context, 'update');
      }),
    ],
  };
}
