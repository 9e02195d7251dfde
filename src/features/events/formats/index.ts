import type { EventState, FormatName } from '../event.js';
import { arena } from './arena.js';
import { type Format, isRemoved, type Line } from './format.js';
import { knockout } from './knockout.js';
import { roundRobin } from './round-robin.js';
import { simul } from './simul.js';
import { swiss } from './swiss.js';
import { league, match } from './team-formats.js';

export const FORMAT: Readonly<Record<FormatName, Format>> = {
  swiss,
  'round-robin': roundRobin,
  knockout,
  arena,
  match,
  league,
  simul,
};

/** The format's order, with the rules for places that hold in every format. Those without one come last. */
export function standingsOf(state: EventState): Line[] {
  const format = FORMAT[state.event.terms.format];
  const all = format.standings(state);
  if (format.hasOwnPlaces) return all;
  const kept = all.filter((line) => !isRemoved(line));
  // Where nobody has scored, nobody has earned a place.
  const isBlank = state.event.phase === 'finished' && kept.every(({ points }) => points === 0);
  const places = new Map<Line['rank'], number>();
  for (const [index, { rank }] of kept.entries()) if (!places.has(rank)) places.set(rank, index + 1);
  const placeOf = ({ rank, isOut }: Line): number =>
    // One who has lost a match is never first, and does not move up past whoever beat them.
    isOut ? Math.max(rank!, 2) : places.get(rank)!;
  return [
    ...kept.map((line) => ({ ...line, rank: isBlank ? undefined : placeOf(line) })),
    ...all.filter(isRemoved).map((line) => ({ ...line, rank: undefined })),
  ];
}
