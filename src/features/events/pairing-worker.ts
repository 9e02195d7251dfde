import { type ArenaQueue, pairArena } from '../../tournament/arena-pairing.js';
import { pairSwiss } from '../../tournament/swiss/pair.js';
import type { RoundPairing, Tournament } from '../../tournament/tournament.js';

export type PairingJob =
  { readonly tournament: Tournament; readonly round: number } | { readonly queue: ArenaQueue };

/** Undefined if a Swiss has no legal pairing. */
export default function pair(job: PairingJob): RoundPairing | undefined {
  if ('queue' in job) return { pairs: pairArena(job.queue), bye: undefined };
  const paired = pairSwiss(job.tournament, job.round);
  return paired.ok ? paired.value : undefined;
}
