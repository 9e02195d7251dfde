import { MINUTE } from '../../support/time.js';
import type { ArenaQueue } from '../../tournament/arena-pairing.js';
import {
  type ClubEvent,
  checkInOpensAt,
  type EventState,
  isStandingStill,
  isUnfinished,
  type NewPairing,
} from './event.js';
import { arenaQueue } from './formats/arena.js';
import { areMatchesOver, matchFollowUps } from './formats/knockout.js';
import { type BoardChange, dueAtBoards, type Moment } from './held-boards.js';

/** An `until` that is infinite waits for a change, such as a result. */
export type Step =
  | { readonly kind: 'wait'; readonly until: number }
  | { readonly kind: 'open-check-in'; readonly length: number }
  | { readonly kind: 'start' | 'pause' | 'pair-round' | 'finish' | 'record-places' }
  | { readonly kind: 'change-boards'; readonly changes: readonly BoardChange[] }
  | { readonly kind: 'continue-matches'; readonly added: NewPairing[]; readonly dropped: number[] }
  | { readonly kind: 'pair-arena'; readonly queue: ArenaQueue; readonly until: number };

const NEVER = Number.POSITIVE_INFINITY;

/** An outage can make a check-in open late. The start then waits, so that members still have this long. */
const LEAST_CHECK_IN = 10 * MINUTE;

/** What an event has to do next. Pure. */
export function nextStep(state: EventState, moment: Moment): Step {
  const { event } = state;
  switch (event.phase) {
    case 'open':
      return beforeCheckIn(state, moment.now);
    case 'check-in':
      return awaitCountdown(event, moment) ?? { kind: 'start' };
    case 'running':
      return event.terms.format === 'arena' ? inArena(state, moment) : inRounds(state, moment);
    case 'finished':
      return { kind: 'record-places' };
    case 'cancelled':
      return { kind: 'wait', until: NEVER };
  }
}

export function isRoundOver(state: EventState): boolean {
  return state.event.terms.format === 'knockout' ? areMatchesOver(state) : !state.pairings.some(isUnfinished);
}

function beforeCheckIn({ event, entrants }: EventState, now: number): Step {
  const opensAt = checkInOpensAt(event) ?? NEVER;
  if (now < opensAt) return { kind: 'wait', until: opensAt };
  const least = entrants.some(({ status }) => status === 'entered') ? LEAST_CHECK_IN : 0;
  return { kind: 'open-check-in', length: Math.max((event.startsAt ?? now) - now, least) };
}

function inRounds(state: EventState, moment: Moment): Step {
  const { changes, until } = dueAtBoards(state, moment);
  if (changes.length > 0) return { kind: 'change-boards', changes };
  const step = ofRounds(state, moment);
  return step.kind === 'wait' ? { kind: 'wait', until: Math.min(step.until, until) } : step;
}

function ofRounds(state: EventState, moment: Moment): Step {
  const { event } = state;
  const { terms, round, rounds = 0, roundAt = 0 } = event;
  if (round === 0) return { kind: 'pair-round' };
  if (terms.format === 'knockout') {
    const { added, dropped } = matchFollowUps(state);
    if (added.length + dropped.length > 0) return { kind: 'continue-matches', added, dropped };
  }
  const onItsDate: Step = moment.now < roundAt ? { kind: 'wait', until: roundAt } : { kind: 'pair-round' };
  if (!isRoundOver(state))
    return canOverlap(event) && round < rounds ? onItsDate : { kind: 'wait', until: NEVER };
  if (round >= rounds) return { kind: 'finish' };
  return event.countdown ? (awaitCountdown(event, moment) ?? onItsDate) : { kind: 'pause' };
}

/** A round robin's pairings need no results, and slow games can be played side by side. */
function canOverlap({ terms }: ClubEvent): boolean {
  const isAllPlayAll = terms.format === 'round-robin' || terms.format === 'league';
  return isAllPlayAll && terms.time.kind === 'days' && terms.every !== undefined;
}

function inArena(state: EventState, moment: Moment): Step {
  const { event } = state;
  const waiting = awaitCountdown(event, moment);
  if (!waiting) return { kind: 'finish' };
  // A game that began later could hardly end in time to count.
  const lastCall = Math.min(MINUTE, (event.terms.length ?? 0) / 10);
  if (timeLeft(event, moment) < lastCall) return waiting;
  const { queue, nextFreeAt } = arenaQueue(state, moment.now);
  const until = Math.min(waiting.until, nextFreeAt);
  return queue.waiting.length < 2 ? { kind: 'wait', until } : { kind: 'pair-arena', queue, until };
}

/** It looks again each minute, since a wait is by the system's clock, which can be set. */
function awaitCountdown(event: ClubEvent, moment: Moment): (Step & { kind: 'wait' }) | undefined {
  const left = timeLeft(event, moment);
  return left > 0 ? { kind: 'wait', until: moment.now + Math.min(left, MINUTE) } : undefined;
}

function timeLeft(event: ClubEvent, { steady }: Moment): number {
  const { countdown } = event;
  return countdown ? countdown.to - (isStandingStill(event) ? countdown.from : steady) : 0;
}
