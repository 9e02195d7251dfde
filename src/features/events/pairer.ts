import { ok, type Result, refuse } from '../../support/result.js';
import type { WorkerThread } from '../../support/worker-thread.js';
import { type ArenaQueue, pairArena } from '../../tournament/arena-pairing.js';
import { activeOf, type EventState, hasTeams, type NewPairing } from './event.js';
import { nextKnockoutRound } from './formats/knockout.js';
import { nextRoundOf, tournamentOf } from './formats/pairing-cards.js';
import { nextBergerRound } from './formats/round-robin.js';
import { simulBoards } from './formats/simul.js';
import type pair from './pairing-worker.js';
import type { PairingJob } from './pairing-worker.js';
import { nextTeamRound } from './teams.js';

/** Matching so few costs less than a message to the worker. */
const SHORT_QUEUE = 12;

/** Works pairings out, off the event loop where that takes a search. It stores nothing. */
export class Pairer {
  constructor(private readonly worker: WorkerThread) {}

  async nextRound(state: EventState): Promise<Result<NewPairing[], 'too-few' | 'no-legal-pairing'>> {
    const { terms, round } = state.event;
    if (terms.format === 'knockout') return ok(nextKnockoutRound(state));
    if (terms.format === 'simul') return ok(simulBoards(state));
    if (hasTeams(terms)) return ok(nextTeamRound(state));
    if (activeOf(state).length < 2) return refuse('too-few');
    if (terms.format === 'round-robin') return ok(nextBergerRound(state));
    const paired = await this.search({ tournament: tournamentOf(state, true), round: round + 1 });
    if (paired) return ok(nextRoundOf(state, paired, 'pairing'));
    // Those who have asked for a bye are back next round, so the event goes on, and the rest sit this one out too.
    const excused = new Set(
      state.pairings.filter((one) => one.round === round + 1).map(({ white }) => white),
    );
    if (excused.size === 0) return refuse('no-legal-pairing');
    const idle = activeOf(state).filter(({ id }) => !excused.has(id));
    return ok(idle.map(({ id }, index) => ({ round: round + 1, board: index + 1, white: id, bye: 'half' })));
  }

  /** An arena has no rounds, so its `round` counts the times that players were paired. */
  async arenaGames({ event }: EventState, queue: ArenaQueue): Promise<NewPairing[]> {
    const pairs =
      queue.waiting.length <= SHORT_QUEUE ? pairArena(queue) : (await this.search({ queue }))!.pairs;
    return pairs.map(([white, black], index) => ({ round: event.round + 1, board: index + 1, white, black }));
  }

  private search(job: PairingJob): Promise<ReturnType<typeof pair>> {
    return this.worker.run<typeof pair>('dist/features/events/pairing-worker.js', job);
  }
}
