// A team's empty seats, and the reserves who are asked in turn to fill them. Pure.

import { type ByColor, byColor, COLORS, type Color } from '../../chess/color.js';
import { HOUR, MINUTE } from '../../support/time.js';
import type { Availability, Entrant, EventState, EventTerms, Pairing, Team } from './event.js';
import { isSeated, isSlow, playersOf } from './event.js';
import { boardsOf, drawOf, rosterOf } from './teams.js';

export interface Seat {
  readonly pairing: Pairing;
  readonly color: Color;
}

/** One team in one round. */
export interface Lineup {
  /** How many of its boards have nobody to play them. */
  readonly gaps: number;
  /** Those boards, from the top, once the round is paired. */
  readonly seats: readonly Seat[];
  /** Its reserves who have not said no, by what they have said. */
  readonly willing: readonly Entrant[];
  readonly asked: readonly { readonly entrant: Entrant; readonly since: number }[];
  readonly unasked: readonly Entrant[];
  /** Those whose boards they are, whether or not they can come. */
  readonly regulars: readonly Entrant[];
}

/** How long a reserve has to answer before the next is asked. */
export function reserveWait(terms: EventTerms): number {
  return isSlow(terms) ? 12 * HOUR : 3 * MINUTE;
}

export function answerOf(
  { availability }: EventState,
  round: number,
  entrantId: number,
): Availability | undefined {
  return availability.find((one) => one.round === round && one.entrant === entrantId);
}

export function canPlay(state: EventState, round: number, { id, status }: Entrant): boolean {
  return status === 'ready' && answerOf(state, round, id)?.answer !== 'out';
}

export function absencesAt(state: EventState, pairing: Pairing): ByColor<boolean> {
  const players = playersOf(state, pairing);
  return byColor((color) => !canPlay(state, pairing.round, players[color]));
}

export function hasEmptySeat(state: EventState, pairing: Pairing): boolean {
  const { white, black } = absencesAt(state, pairing);
  return white || black;
}

export function lineupOf(state: EventState, round: number, team: Team): Lineup {
  const roster = rosterOf(state, team);
  const isPaired = round <= state.event.round;
  const boards = state.pairings.filter((one) => one.round === round);
  const regulars = isPaired
    ? roster.filter(({ id }) => boards.some((board) => isSeated(board, id)))
    : roster.slice(0, boardsOf(state));
  const missing = regulars.filter((entrant) => !canPlay(state, round, entrant));
  const seats = boards
    .filter(({ isHeld }) => isHeld)
    .flatMap((pairing) =>
      COLORS.filter((color) => missing.some(({ id }) => id === pairing[color])).map((color) => ({
        pairing,
        color,
      })),
    );
  const reserves = roster.filter((entrant) => !regulars.includes(entrant) && canPlay(state, round, entrant));
  const saying = (wanted: Availability['answer'] | undefined): Entrant[] =>
    reserves.filter(({ id }) => answerOf(state, round, id)?.answer === wanted);
  return {
    gaps: isPaired ? seats.length : drawOf(state, round).resting === team ? 0 : missing.length,
    seats,
    regulars,
    willing: saying('in'),
    asked: saying('asked').map((entrant) => ({
      entrant,
      since: answerOf(state, round, entrant.id)!.givenAt,
    })),
    unasked: saying(undefined),
  };
}

/** The rounds with a board that waits, and those still to come for which a player has sent word. */
export function roundsToFill({ event, pairings, availability }: EventState): number[] {
  const held = pairings.filter(({ isHeld }) => isHeld);
  const ahead = availability.filter(({ round }) => round > event.round && round <= (event.rounds ?? 0));
  return [...new Set([...held, ...ahead].map(({ round }) => round))];
}
