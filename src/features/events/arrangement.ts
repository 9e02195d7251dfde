// How far two players have got with agreeing a time, and who forfeits if they never play. Pure.

import { type ByColor, byColor, COLORS, type Color, opposite } from '../../chess/color.js';
import { HOUR, MINUTE } from '../../support/time.js';
import type { ClubEvent, Effort, EventTerms, Pairing, Reminder } from './event.js';
import type { Lapse } from './news.js';

/** How long a player who is ready stays so, and how late the other may be for an agreed time. */
export const READY_FOR = 20 * MINUTE;

const NOTICE = HOUR;
const LONGEST_SILENCE = 48 * HOUR;
/** Players who are called late, as a reserve is, have this long whenever the round ends. */
const LEAST_TIME = 12 * HOUR;

/** Both clocks, read once. */
export interface Clocked {
  readonly now: number;
  readonly steady: number;
}

export interface Arrangement {
  /** The last moment at which the game can be agreed for. */
  readonly playBy: number;
  /** When it is forfeited: later than `playBy` only to see an agreed time out. */
  readonly deadline: number;
  readonly agreed: number | undefined;
  /** Those since the last agreement whose time is still to come. */
  readonly proposals: readonly Effort[];
  readonly isReady: ByColor<boolean>;
  /** Did not come at the agreed time, while the other waited. */
  readonly hasMissed: ByColor<boolean>;
  /** Has kept a proposal waiting too long, since the last agreement. */
  readonly hasIgnored: ByColor<boolean>;
  readonly hasTried: ByColor<boolean>;
  /** Those that have not been given, the soonest first. */
  readonly reminders: readonly { readonly kind: Reminder; readonly time: number; readonly at: number }[];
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

/** `all` may hold other boards' efforts too. */
export function arrangementOf(
  event: ClubEvent,
  pairing: Pairing,
  all: readonly Effort[],
  { now, steady }: Clocked,
): Arrangement {
  const efforts = all.filter(({ pairingId }) => pairingId === pairing.id);
  const elapsed = elapsedIn(event, steady);
  const agreement = efforts.findLast(({ kind }) => kind === 'accepted');
  const agreed = agreement?.time;
  const since = efforts.filter(({ id, entrant }) => entrant && id > (agreement?.id ?? 0));
  const by = (color: Color, among: readonly Effort[] = since): Effort[] =>
    among.filter(({ entrant }) => entrant === pairing[color]);
  const readiness = (color: Color, among?: readonly Effort[]): Effort[] =>
    by(color, among).filter(({ kind }) => kind === 'ready');

  /** When a side that came on time had waited long enough, by the round's clock. */
  const waitEnd = byColor((color) => {
    const came = readiness(color).find(({ madeAt }) => Math.abs(madeAt - (agreed ?? 0)) <= READY_FOR);
    return came && came.elapsed + came.time - came.madeAt;
  });
  const isAwaited = (color: Color): boolean => {
    const end = waitEnd[opposite(color)];
    return (
      end !== undefined &&
      !readiness(color).some((one) => one.madeAt >= agreed! - READY_FOR && one.elapsed <= end)
    );
  };
  /** Each of the other's proposals, with how long it waited for anything from this side. */
  const waits = (color: Color): { proposal: Effort; waited: number; isOpen: boolean }[] =>
    by(opposite(color))
      .filter(({ kind }) => kind === 'proposed')
      .map((proposal) => {
        const answer = by(color).find(({ id }) => id > proposal.id);
        return { proposal, waited: (answer?.elapsed ?? elapsed) - proposal.elapsed, isOpen: !answer };
      });

  const silence = longestSilence(event.terms);
  const calledAt = pairing.calledAt ?? now;
  const unanswered = COLORS.flatMap(waits).find(({ isOpen }) => isOpen)?.proposal;
  const quietSince = unanswered?.madeAt ?? (efforts.some(({ entrant }) => entrant) ? undefined : calledAt);
  const reminders: Arrangement['reminders'][number][] = [];
  if (quietSince !== undefined)
    reminders.push({ kind: 'nudge', time: quietSince, at: quietSince + silence / 2 });
  if (agreement && now < agreement.time + READY_FOR) {
    const { time, madeAt } = agreement;
    if (madeAt < time - NOTICE && now < time) reminders.push({ kind: 'soon', time, at: time - NOTICE });
    reminders.push({ kind: 'due', time, at: time });
  }
  const overdue = COLORS.filter(isAwaited).map((color) => now + waitEnd[opposite(color)]! - elapsed);
  reminders.push(...overdue.map((at) => ({ kind: 'overdue' as const, time: agreed!, at })));

  const playBy = Math.max(now + (event.countdown?.to ?? steady) - steady, calledAt + LEAST_TIME);
  return {
    playBy,
    deadline: Math.max(playBy, (agreed ?? 0) + READY_FOR, ...overdue),
    agreed,
    proposals: since.filter(({ kind, time }) => kind === 'proposed' && time > now),
    isReady: byColor((color) => readiness(color, efforts).some(({ time }) => time > now)),
    hasMissed: byColor((color) => isAwaited(color) && elapsed >= waitEnd[opposite(color)]!),
    hasIgnored: byColor((color) => waits(color).some(({ waited }) => waited > silence)),
    hasTried: byColor((color) => by(color, efforts).length > 0),
    reminders: reminders
      .filter(({ kind, time }) => !efforts.some((given) => given.kind === kind && given.time === time))
      .sort((a, b) => a.at - b.at),
  };
}

/** The rule that both were told. The first fault that only one of them has decides, and with none both forfeit. */
export function blameOf({ hasMissed, hasIgnored, hasTried }: Arrangement): {
  isAbsent: ByColor<boolean>;
  lapse: Lapse;
} {
  const faults = [
    { lapse: 'missed', isAbsent: hasMissed },
    { lapse: 'no-effort', isAbsent: byColor((color) => !hasTried[color]) },
    { lapse: 'unanswered', isAbsent: hasIgnored },
  ] as const;
  return (
    faults.find(({ isAbsent }) => isAbsent.white !== isAbsent.black) ?? {
      lapse: 'level',
      isAbsent: { white: true, black: true },
    }
  );
}
