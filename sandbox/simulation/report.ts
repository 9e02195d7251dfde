import { runnablesOf } from '../demo/command-line.js';
import type { Simulation } from './simulation.js';

/** How much of a club's life a run has reached. */
export async function reportOf({ steps, counts, premises }: Simulation): Promise<Record<string, number>> {
  const { db } = premises.bot;
  const paths = runnablesOf(premises.double.world.commandsIn(premises.guild.id)).map(
    ({ path }) => `/${path}`,
  );
  const count = (kind: string): number => counts.get(kind) ?? 0;
  const finished = (format: string): Promise<number> =>
    db.event.count({ where: { phase: 'finished', terms: { contains: `"format":"${format}"` } } });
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
    leaguesFinished: await finished('league'),
    matchesFinished: await finished('match'),
    simulsFinished: await finished('simul'),
    gamesBetweenServers: await db.pairing.count({
      where: { gameId: { not: null }, rivalThreadId: { not: null } },
    }),
    reservesAsked: count('reserve asked'),
    timesAccepted: await db.effort.count({ where: { kind: 'accepted' } }),
    gamesBegunByReady: await db.pairing.count({ where: { gameId: { not: null }, calledAt: { not: null } } }),
    eventsEdited: count('/event edit'),
    rulings: await db.ruling.count(),
  };
}
