import { isDeepStrictEqual } from 'node:util';
import { pairPlainly } from '../sandbox/plain-swiss.js';
import { type Field, randomSwiss } from '../sandbox/random-tournaments.js';
import { MOST_PLAYERS, pairSwiss } from '../src/tournament/swiss/pair.js';
import type { Tournament } from '../src/tournament/tournament.js';
import { alternate, cpuMs, type Finding, median, ms, times } from './measure.js';

const OPEN = { rounds: 9, forfeits: 2, absences: 2 };
/** Whole score groups want one colour, and so cannot be paired among themselves. */
const LOPSIDED = { rounds: 9, draws: 0, whiteWins: true };

interface Timing {
  readonly round: number;
  readonly ours: number;
  readonly plain: number;
}

export async function* swissPairing(): AsyncGenerator<Finding> {
  for (const [name, field] of [
    ['200 players', { ...OPEN, players: 200 }],
    ['500 players', { ...OPEN, players: 500 }],
    ['201 players, White always wins', { ...LOPSIDED, players: 201 }],
  ] as const) {
    const tournament = randomSwiss(1, field);
    const timings: Timing[] = [];
    for (let round = 1; round <= field.rounds; round++) timings.push(await timeBoth(tournament, round));
    const [slowest] = timings.toSorted((a, b) => b.ours - a.ours);
    const [closest] = timings.toSorted((a, b) => a.plain / a.ours - b.plain / b.ours);
    const total = (key: 'ours' | 'plain'): number => timings.reduce((sum, timing) => sum + timing[key], 0);
    yield finding(`${name}: all ${field.rounds} rounds`, { ours: total('ours'), plain: total('plain') });
    yield finding(`${name}: round 1`, timings[0]!);
    yield finding(`${name}: the slowest round, ${slowest!.round}`, slowest!);
    yield finding(`${name}: the least gain, round ${closest!.round}`, closest!);
  }
  yield await slowestRound(`${MOST_PLAYERS} players`, { ...OPEN, players: MOST_PLAYERS });
  yield await slowestRound(`${MOST_PLAYERS - 1} players, White always wins`, {
    ...LOPSIDED,
    players: MOST_PLAYERS - 1,
  });
}

async function timeBoth(tournament: Tournament, round: number): Promise<Timing> {
  let expected: unknown;
  const plain = await cpuMs(() => (expected = pairPlainly(tournament, round)));
  if (!isDeepStrictEqual(pairSwiss(tournament, round), expected)) throw new Error(`Round ${round} differs`);
  const [ours = 0] = await alternate(3, () => cpuMs(() => pairSwiss(tournament, round)));
  return { round, ours, plain };
}

function finding(work: string, { ours, plain }: Omit<Timing, 'round'>): Finding {
  return { work, rookery: ms(ours), baseline: ms(plain), ratio: times(plain / ours), target: '10x' };
}

/** At the limit the plain recipe takes too long to run. */
async function slowestRound(name: string, field: Field): Promise<Finding> {
  const tournament = randomSwiss(1, field);
  const costs: number[] = [];
  for (let round = 1; round <= field.rounds; round++)
    costs.push(await cpuMs(() => pairSwiss(tournament, round)));
  const rookery = `${ms(median(costs))}, ${ms(Math.max(...costs))}`;
  return { work: `${name}: the median round, and the slowest`, rookery, baseline: '', ratio: '', target: '' };
}
