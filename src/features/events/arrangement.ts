// How far two players have got with agreeing a time, and who forfeits if they never play. Pure.

import { type ByColor, byColor, COLORS, type Color, opposite } from '../../chess/color.js';
import { HOUR, MINUTE } from '../../support/time.js';
import type { ClubEvent, Effort, EventTerms, Pairing, Reminder } from './event.js';
import type { Lapse } from './news.js';

/** How long a player who is ready stays so, and how late the other may be for an agreed time. */
export const READY_FOR = 20 * MINUTE;

const NOTICE = HOUR;
const LONGEST_SILENCE = 48 * HOUR;
/** Players who are called late, as a reserve is, have at least this long whenever the round ends. */
const LEAST_TIME = 12 * HOUR;

/** Both clocks, read once. */
export interface Clocked {
  readonly now: number;
  readonly steady: number;
}

/** A reminder is known by its kind and the `time` that it is about. */
interface Due {
  readonly kind: Reminder;
  readonly time: number;
  readonly at: number;
}

export interface Arrangement {
  /** The last moment at which the game can be agreed for. */
  readonly playBy: number;
  /** When it is forfeited: later than `playBy` only to see an agreed time out. */
  readonly deadline: number;
  readonly agreed: number | undefined;
  /** The side for whose answer a proposal waits. */
  readonly owing: Color | undefined;
  /** Those since the last agreement whose time is still to come. */
  readonly proposals: readonly Effort[];
  readonly isReady: ByColor<boolean>;
  /** Did not come at the agreed time, while the other waited. */
  readonly hasMissed: ByColor<boolean>;
  /** Has kept a proposal waiting too long, since the last agreement. */
  readonly hasIgnored: ByColor<boolean>;
  /** The other has come for the agreed time, and this side has not, or not in time. */
  readonly isAwaited: ByColor<boolean>;
  readonly hasTried: ByColor<boolean>;
  /** Its seat was given up after the other had tried to arrange the game. */
  readonly hasLeftWaiting: ByColor<boolean>;
  /** Those that have not been given, the soonest first. */
  readonly reminders: readonly Due[];
}

/** How long a proposal may wait for an answer. */
export function longestSilence({ every = 0 }: EventTerms): number {
  return Math.min(LONGEST_SILENCE, Math.ceil(every / 3 / HOUR) * HOUR);
}

/** The time that the round has had, without any in which the bot could not be reached. */
export function elapsedIn({ countdown }: ClubEvent, steady: number): number {
  return Math.round(steady - (countdown?.from ?? steady));
}

/** One who is a little early for the agreed time stays ready until it is as late. */
export function readyUntil(agreed: number | undefined, now: number): number {
  return (agreed !== undefined && agreed - now <= READY_FOR ? Math.max(agreed, now) : now) + READY_FOR;
}

/** A time that is proposed or accepted with less notice than this is held against nobody. */
export function fairNotice(terms: EventTerms): number {
  return longestSilence(terms) / 4;
}

/** An acceptance that is prompt needs less, since the proposer has hardly had time to make other plans. */
export function givesNotice(
  terms: EventTerms,
  { id, kind, time, madeAt }: Effort,
  efforts: readonly Effort[],
): boolean {
  if (kind !== 'proposed' && kind !== 'accepted') return false;
  const proposal = efforts.findLast(
    (one) => kind === 'accepted' && one.id < id && one.kind === 'proposed' && one.time === time,
  );
  return (
    time - madeAt >=
    Math.min(fairNotice(terms), proposal ? madeAt - proposal.madeAt : Number.POSITIVE_INFINITY)
  );
}

/** A board's efforts. Those that count are the ones since a seat was last given up, and the agreement is among them. */
export function recordOf(
  pairing: Pairing,
  all: readonly Effort[],
): { whole: Effort[]; departure: Effort | undefined; efforts: Effort[]; agreement: Effort | undefined } {
  const whole = all.filter(({ pairingId }) => pairingId === pairing.id);
  const departure = whole.findLast(({ kind }) => kind === 'left-waiting');
  const efforts = whole.filter(({ id }) => id > (departure?.id ?? 0));
  return { whole, departure, efforts, agreement: efforts.findLast(({ kind }) => kind === 'accepted') };
}

/** `all` may hold other boards' efforts too. */
export function arrangementOf(
  event: ClubEvent,
  pairing: Pairing,
  all: readonly Effort[],
  { now, steady }: Clocked,
): Arrangement {
  const { terms } = event;
  const { whole, departure, efforts, agreement } = recordOf(pairing, all);
  const elapsed = elapsedIn(event, steady);
  const isFair = (effort: Effort): boolean => givesNotice(terms, effort, efforts);
  const after = (effort: Effort | undefined): Effort[] => efforts.filter(({ id }) => id > (effort?.id ?? 0));
  const by = (color: Color, among: readonly Effort[]): Effort[] =>
    among.filter(({ entrant }) => entrant === pairing[color]);
  const readiness = (color: Color, among: readonly Effort[]): Effort[] =>
    by(color, among).filter(({ kind }) => kind === 'ready');
  const agreed = agreement?.time;

  /** When the other side, which came on time, has waited long enough for this one, by the round's clock. */
  const overdueAt = byColor((color) => {
    if (!agreement || (agreement.entrant !== pairing[color] && !isFair(agreement))) return undefined;
    const { time } = agreement;
    const came = readiness(opposite(color), after(agreement)).find(
      ({ madeAt }) => Math.abs(madeAt - time) <= READY_FOR,
    );
    if (!came) return undefined;
    const end = came.elapsed + came.time - came.madeAt;
    return readiness(color, after(agreement)).some(
      (one) => one.madeAt >= time - READY_FOR && one.elapsed <= end,
    )
      ? undefined
      : end;
  });
  /** Each of the other's proposals since the last fair agreement, with how long it waited for this side's answer. */
  const unsettled = after(efforts.findLast((one) => one.kind === 'accepted' && isFair(one)));
  const waits = byColor((color) =>
    by(opposite(color), unsettled)
      .filter((one) => one.kind === 'proposed' && isFair(one))
      .map((proposal) => {
        const answer = by(color, after(proposal)).find((one) => one.kind === 'accepted' || isFair(one));
        return { proposal, waited: (answer?.elapsed ?? elapsed) - proposal.elapsed, isOpen: !answer };
      }),
  );

  const silence = longestSilence(terms);
  const calledAt = pairing.calledAt ?? now;
  const playBy = Math.max(
    now + (event.countdown?.to ?? steady) - steady,
    calledAt + Math.max(LEAST_TIME, silence / 2),
  );
  const hasTried = byColor((color) => by(color, whole).some(({ kind }) => kind !== 'left-waiting'));
  const owing = COLORS.find((color) => waits[color].some(({ isOpen }) => isOpen));
  const overdue = COLORS.flatMap((color) => overdueAt[color] ?? []).map((end) => now + end - elapsed);
  const reminders = overdue.map((at): Due => ({ kind: 'overdue', time: agreed!, at }));
  if (owing || !efforts.some((one) => one.kind === 'accepted' || isFair(one))) {
    const since = owing ? waits[owing].find(({ isOpen }) => isOpen)!.proposal.madeAt : calledAt;
    reminders.push({ kind: 'nudge', time: since, at: since + silence / 2 });
  }
  if (agreement && now < agreement.time + READY_FOR) {
    const { time, madeAt } = agreement;
    if (madeAt < time - NOTICE && now < time) reminders.push({ kind: 'soon', time, at: time - NOTICE });
    reminders.push({ kind: 'due', time, at: time });
  }
  const lastCall = playBy - silence / 2;
  if (lastCall > Math.max(calledAt + silence / 2, (agreed ?? 0) + READY_FOR))
    reminders.push({ kind: 'last-call', time: event.roundAt ?? 0, at: lastCall });

  return {
    playBy,
    deadline: Math.max(playBy, (agreed ?? 0) + READY_FOR, ...overdue),
    agreed,
    owing,
    proposals: after(agreement).filter(({ kind, time }) => kind === 'proposed' && time > now),
    isReady: byColor((color) => readiness(color, efforts).some(({ time }) => time > now)),
    hasMissed: byColor((color) => elapsed >= (overdueAt[color] ?? Number.POSITIVE_INFINITY)),
    hasIgnored: byColor((color) => waits[color].some(({ waited }) => waited > silence)),
    isAwaited: byColor((color) => overdueAt[color] !== undefined),
    hasTried,
    hasLeftWaiting: byColor(
      (color) => departure?.entrant === pairing[opposite(color)] && hasTried[opposite(color)],
    ),
    reminders: reminders
      .filter(({ kind, time }) => !efforts.some((given) => given.kind === kind && given.time === time))
      .sort((a, b) => a.at - b.at),
  };
}

/** The rule that both were told. The first fault that only one of them has decides, and with none both forfeit. */
export function blameOf({ hasMissed, hasIgnored, hasTried, hasLeftWaiting }: Arrangement): {
  isAbsent: ByColor<boolean>;
  lapse: Lapse;
} {
  const faults = [
    { lapse: 'missed', isAbsent: hasMissed },
    { lapse: 'no-effort', isAbsent: byColor((color) => !hasTried[color]) },
    { lapse: 'unanswered', isAbsent: hasIgnored },
    { lapse: 'gave-up', isAbsent: hasLeftWaiting },
  ] as const;
  return (
    faults.find(({ isAbsent }) => isAbsent.white !== isAbsent.black) ?? {
      lapse: 'level',
      isAbsent: { white: true, black: true },
    }
  );
}
