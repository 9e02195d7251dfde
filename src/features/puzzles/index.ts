import type { Feature } from '../../discord/kit/feature.js';
import { messageLink } from '../../discord/kit/markup.js';
import type { Services } from '../../discord/services.js';
import type { Engine } from '../../engine/engine.js';
import type { Score } from '../../engine/score.js';
import type { GameRecord } from '../../service/game-record.js';
import { ratingText } from '../../support/glicko.js';
import { puzzleCommands, puzzleControls } from './commands.js';
import { Daily } from './daily.js';
import { dailyCommand } from './daily-command.js';
import { Library } from './library.js';
import { mine } from './miner.js';
import { Picker } from './picker.js';
import { Solvers } from './solvers.js';

export interface Puzzles extends Feature {
  /** Adds what the miner finds in a reviewed game to its server's puzzles, in the background. */
  readonly mineGame: (record: GameRecord, scores: readonly Score[]) => void;
  readonly profileLine: (userId: string) => Promise<string | undefined>;
}

export function puzzles(services: Services, engine: Engine): Puzzles {
  const { db, store, tasks, log, now } = services;
  const library = new Library(db);
  const picker = new Picker(db, library);
  const solvers = new Solvers(db, now);
  const daily = new Daily(services, library, picker);
  const parts = { services, library, picker, solvers, daily };

  async function mineGame(
    { id, guildId, channelId, game }: GameRecord,
    scores: readonly Score[],
  ): Promise<void> {
    try {
      const found = await mine(engine, game.history, game.variant, scores);
      // Read afresh: the last board may have been posted since the review began.
      const source = messageLink(guildId, channelId, (await store.byId(id))?.boardMessageId ?? null);
      await library.add(
        found.map((puzzle) => ({ ...puzzle, source })),
        guildId,
      );
    } catch (error) {
      log.warn({ err: error, game: id }, 'A game was not searched for puzzles');
    }
  }

  return {
    help: ['`/puzzle`, then `/solve` it.'],
    commands: [...puzzleCommands(parts), dailyCommand(daily, services.channels)],
    controls: puzzleControls(parts),
    chores: [{ name: 'daily puzzle', run: (shards) => daily.postDue(shards) }],
    mineGame: (record, scores) => tasks.run('Mining', mineGame(record, scores)),
    async profileLine(userId) {
      const solver = await solvers.find(userId);
      return (
        solver &&
        `Puzzles: rating ${ratingText(solver)}, ${solver.solved} solved, best streak ${solver.bestStreak}`
      );
    },
    personalData: {
      export: async (userId) => ({
        puzzleRating: (await solvers.find(userId)) ?? null,
        puzzlesSeen: await db.puzzleAttempt.findMany({ where: { userId }, omit: { userId: true } }),
        dailyPuzzlesSolved: await db.dailySolve.findMany({ where: { userId } }),
      }),
      async erase(tx, userId) {
        await tx.solver.deleteMany({ where: { userId } });
        await tx.puzzleAttempt.deleteMany({ where: { userId } });
        await tx.dailySolve.deleteMany({ where: { userId } });
      },
    },
  };
}
