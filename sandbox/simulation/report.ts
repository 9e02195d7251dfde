import { runnablesOf } from '../demo/command-line.js';
import type { Simulation } from './simulation.js';

/** How much of a club's life a run has reached. */
export async function reportOf({ steps, counts, premises }: Simulation): Promise<Record<string, number>> {
  const { db } = premises.bot;
  const paths = runnablesOf(premises.double.world.commandsIn(premises.guild.id)).map(
    ({ path }) => `/${path}`,
  );
  const count = (kind: string): number => counts.get(kind) ?? 0;
  return {
    steps,
    percentOfCommandsSent: Math.floor(
      (100 * paths.filter((path) => count(path) + count(`${path} refused`)).length) / paths.length,
    ),
    commandsCarriedOut: paths.filter(count).length,
    taps: count('tap'),
    refusals: [...paths, 'tap'].reduce((sum, kind) => sum + count(`${kind} refused`), 0),
    restarts: count('restart'),
    gamesFinished: await db.game.count({ where: { reason: { not: null } } }),
    ratingEntries: await db.ratingEntry.count(),
    eventsFinished: await db.event.count({ where: { phase: 'finished' } }),
    rulings: await db.ruling.count(),
  };
}
