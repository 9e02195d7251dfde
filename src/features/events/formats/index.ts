import type { EventState, FormatName } from '../event.js';
import { arena } from './arena.js';
import type { Format, Line } from './format.js';
import { knockout } from './knockout.js';
import { roundRobin } from './round-robin.js';
import { swiss } from './swiss.js';

export const FORMAT: Readonly<Record<FormatName, Format>> = {
  swiss,
  'round-robin': roundRobin,
  knockout,
  arena,
};

export function standingsOf(state: EventState): Line[] {
  return FORMAT[state.event.terms.format].standings(state);
}
