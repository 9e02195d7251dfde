// What has to happen to the boards that wait for a reserve, or for their players to be ready. Pure.

import { type ByColor, COLORS, type Color, opposite } from '../../chess/color.js';
import { pointsFor } from '../../tournament/board-result.js';
import { arrangementOf, blameOf, type Clocked } from './arrangement.js';
import { type EventState, hasTeams, isSeated, type Pairing, type Reminder } from './event.js';
import type { Lapse } from './news.js';
import { absencesAt, lineupOf, reserveWait, roundsToFill, type Seat } from './reserves.js';
import { seededTeams } from './teams.js';

export interface Moment extends Clocked {
  /** A date, moved on by any outage since. A wait that runs from it has then been usable. */
  afterDowntime(date: number): number;
}

/** `gone` are the sides that have shown no sign of life after an earlier forfeit, and are withdrawn. */
export type BoardChange =
  | { readonly kind: 'ask' | 'pass-over'; readonly round: number; readonly entrant: number }
  | ({ readonly kind: 'seat'; readonly entrant: number } & Seat)
  | { readonly kind: 'open'; readonly pairing: Pairing }
  | { readonly kind: 'vacate'; readonly pairing: Pairing; readonly stayer: number | undefined }
  | { readonly kind: 'remind'; readonly pairing: Pairing; readonly reminder: Reminder; readonly time: number }
  | {
      readonly kind: 'forfeit';
      readonly pairing: Pairing;
      readonly isAbsent: ByColor<boolean>;
      readonly lapse: Lapse;
      readonly gone: readonly Color[];
    };

/** Whether it is due because somebody has let time go by. */
export function isByTime(change: BoardChange): boolean {
  if (change.kind === 'forfeit') return change.lapse !== 'no-reserve' && change.lapse !== 'withdrawn';
  return change.kind === 'remind' || change.kind === 'pass-over';
}

/** A change that is due, or the date at which one may be. */
type Due = BoardChange | number;

export function dueAtBoards(state: EventState, moment: Moment): { changes: BoardChange[]; until: number } {
  const departures = state.pairings.flatMap((pairing) => departureAt(state, pairing, moment));
  if (departures.length > 0) return { changes: departures, until: moment.now };
  const { due, hopeless } = hasTeams(state.event.terms)
    ? fillSeats(state, moment)
    : { due: [], hopeless: [] };
  const all = [
    ...due,
    ...state.pairings
      .filter(({ isHeld }) => isHeld)
      .flatMap((pairing) => dueAt(state, pairing, hopeless, moment)),
  ];
  return {
    changes: all.filter((one) => typeof one !== 'number'),
    until: Math.min(...all.filter((one) => typeof one === 'number')),
  };
}

/**
 * A called board that has lost a player. One who is being waited for, or has ignored a proposal, cannot save it by
 * leaving it to a reserve. Otherwise what was agreed lapses, and whoever fills the seat is called anew.
 */
function departureAt(state: EventState, pairing: Pairing, moment: Moment): BoardChange[] {
  if (!pairing.isHeld || !pairing.calledAt || !hasTeams(state.event.terms)) return [];
  const isAbsent = absencesAt(state, pairing);
  if (!isAbsent.white && !isAbsent.black) return [];
  const stayer = COLORS.find((color) => !isAbsent[color]);
  const { isAwaited, hasIgnored } = arrangementOf(state.event, pairing, state.efforts, moment);
  const lapse =
    stayer &&
    (isAwaited[opposite(stayer)]
      ? 'missed'
      : hasIgnored[opposite(stayer)] && !hasIgnored[stayer] && 'unanswered');
  return [
    lapse
      ? { kind: 'forfeit', pairing, isAbsent, lapse, gone: [] }
      : { kind: 'vacate', pairing, stayer: stayer && pairing[stayer] },
  ];
}

/** Whether this side also lost its last board without a game. */
function isRepeatAbsence({ pairings }: EventState, pairing: Pairing, color: Color): boolean {
  const id = pairing[color]!;
  const last = pairings.findLast((one) => one.id < pairing.id && !one.bye && isSeated(one, id));
  return (
    last?.result !== undefined &&
    !last.gameId &&
    !last.ruler &&
    pointsFor(last.white === id ? 'white' : 'black', last.result) === 0
  );
}

/** A seat is `hopeless` when the reserves who may still come are needed for the boards above it. */
function fillSeats(state: EventState, moment: Moment): { due: Due[]; hopeless: Seat[] } {
  const [due, hopeless]: [Due[], Seat[]] = [[], []];
  for (const round of roundsToFill(state))
    for (const team of seededTeams(state)) {
      const { gaps, seats, willing, asked, unasked } = lineupOf(state, round, team);
      if (gaps === 0) continue;
      for (const [index, seat] of seats.slice(0, willing.length).entries())
        due.push({ kind: 'seat', ...seat, entrant: willing[index]!.id });
      for (const { entrant, since } of asked) {
        const end = moment.afterDowntime(since) + reserveWait(state.event.terms);
        due.push(end <= moment.now ? { kind: 'pass-over', round, entrant: entrant.id } : end);
      }
      for (const { id } of unasked.slice(0, Math.max(0, gaps - willing.length - asked.length)))
        due.push({ kind: 'ask', round, entrant: id });
      hopeless.push(...seats.slice(willing.length + asked.length + unasked.length));
    }
  return { due, hopeless };
}

function dueAt(state: EventState, pairing: Pairing, hopeless: readonly Seat[], moment: Moment): Due[] {
  const { event, efforts } = state;
  const open = { kind: 'open', pairing } as const;
  const isAbsent = absencesAt(state, pairing);
  const empty = COLORS.filter((color) => isAbsent[color]);
  if (empty.length > 0) {
    if (!hasTeams(event.terms)) return [{ kind: 'forfeit', pairing, isAbsent, lapse: 'withdrawn', gone: [] }];
    const isLost = empty.every((color) =>
      hopeless.some((seat) => seat.pairing === pairing && seat.color === color),
    );
    return isLost ? [{ kind: 'forfeit', pairing, isAbsent, lapse: 'no-reserve', gone: [] }] : [];
  }
  if (pairing.calledAt === undefined) return [open];

  const arrangement = arrangementOf(event, pairing, efforts, moment);
  const { isReady, hasTried, deadline, reminders } = arrangement;
  if (isReady.white && isReady.black) return [open];
  if (deadline <= moment.now)
    return [
      {
        kind: 'forfeit',
        pairing,
        ...blameOf(arrangement),
        gone: COLORS.filter((color) => !hasTried[color] && isRepeatAbsence(state, pairing, color)),
      },
    ];
  const [next] = reminders;
  if (!next || next.at > moment.now) return [deadline, next?.at ?? deadline];
  return [{ kind: 'remind', pairing, reminder: next.kind, time: next.time }];
}
