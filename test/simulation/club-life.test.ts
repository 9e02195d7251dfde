// `SEEDS=1-20 STEPS=2000 npm run simulate` runs more, and for longer.
import { expect, test } from 'vitest';
import { furnish, live } from '../../sandbox/simulation/habits.js';
import { reportOf } from '../../sandbox/simulation/report.js';
import { playEachKind } from '../../sandbox/simulation/team-habits.js';
import { simulatedClub } from '../helpers/simulation.js';

const [first = 1, last = first] = (process.env.SEEDS ?? '1').split('-').map(Number);
const STEPS = Number(process.env.STEPS ?? 300);
const MOST_EXTRA_STEPS = 2000;
const AT_LEAST = {
  percentOfCommandsSent: 100,
  gamesFinished: 10,
  ratingEntries: 6,
  eventsFinished: 1,
  leaguesFinished: 1,
  matchesFinished: 1,
  simulsFinished: 1,
  gamesBetweenServers: 1,
  reservesAsked: 1,
  timesAccepted: 1,
  gamesBegunByReady: 1,
  eventsEdited: 1,
  rulings: 3,
  restarts: 1,
};

const unmet = (report: Record<string, number>) =>
  Object.entries(AT_LEAST).filter(([name, least]) => report[name]! < least);

test.each(Array.from({ length: last - first + 1 }, (_, index) => first + index))(
  "a club's life breaks no rule, from seed %i",
  { timeout: (STEPS + MOST_EXTRA_STEPS) * 300 },
  async (seed) => {
    const simulation = await simulatedClub(seed);
    await furnish(simulation, simulation.cast.hidden);
    await furnish(simulation, simulation.cast.open[0]!);
    await playEachKind(simulation);
    await live(simulation, simulation.steps + STEPS);
    // The bot draws colours and puzzles by lot, so a run goes on until it has been through all of these.
    while (unmet(await reportOf(simulation)).length > 0 && simulation.steps < STEPS + MOST_EXTRA_STEPS)
      await live(simulation, simulation.steps + 25);
    const report = await reportOf(simulation);
    if (process.env.SEEDS) console.log(`Seed ${seed}: ${JSON.stringify(report)}`);
    expect(unmet(report)).toEqual([]);
  },
);
