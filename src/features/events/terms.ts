import type { Color } from '../../chess/color.js';
import type { Variant } from '../../chess/variant.js';
import type { TimeControlFault } from '../../game/time-control.js';
import { parseDuration } from '../../support/parse-duration.js';
import { ok, type Result, refuse } from '../../support/result.js';
import { DAY, MINUTE, SECOND } from '../../support/time.js';
import type { Moment } from '../../text/moment.js';
import { readTimeControl } from '../../text/typed-time-control.js';
import type { EventTerms, FormatName, Repeat } from './event.js';

export const TERM_LIMITS = { rounds: 20, minutes: 360, gapDays: 60, extraMinutes: 10, rating: 4000 };

const USUAL = { minutes: 60, pause: MINUTE, arenaPause: 10 * SECOND, boards: 4, extra: 2 * MINUTE };
const USUAL_TIMES: Partial<Record<FormatName, string>> = { arena: '5+3', simul: '20+60' };

/** The options of `/event create` or `/event edit`, as they were given. A role is its id, or null for everyone. */
export interface AskedTerms {
  readonly format?: FormatName | undefined;
  readonly time?: string | undefined;
  readonly rounds?: number | undefined;
  readonly minutes?: number | undefined;
  readonly every?: string | undefined;
  readonly pause?: string | undefined;
  readonly variant?: Variant | undefined;
  readonly rated?: boolean | undefined;
  readonly double?: boolean | undefined;
  readonly away?: boolean | undefined;
  readonly repeat?: Repeat['interval'] | 'never' | undefined;
  readonly rating?: EventTerms['siteRating'] | 'server';
  readonly 'min-rating'?: number | undefined;
  readonly 'max-rating'?: number | undefined;
  readonly boards?: number | undefined;
  readonly color?: Color | undefined;
  readonly extra?: string | undefined;
  readonly role?: string | null | undefined;
  readonly prize?: string | null | undefined;
  readonly for?: string | null | undefined;
  readonly team?: string | null | undefined;
  readonly rival?: string | null | undefined;
}

/** The options that only some formats have. */
export const FORMATS_WITH = {
  rounds: ['swiss'],
  minutes: ['arena'],
  double: ['round-robin', 'knockout', 'match', 'league'],
  every: ['swiss', 'round-robin', 'knockout', 'match', 'league'],
  boards: ['match', 'league'],
  team: ['match'],
  rival: ['match'],
  color: ['simul'],
  extra: ['simul'],
} as const satisfies Record<string, readonly FormatName[]>;

type FormatOption = keyof typeof FORMATS_WITH;

export type TermsFault =
  | TimeControlFault
  | {
      readonly code:
        | 'needs-clock'
        | 'arena-needs-minutes'
        | 'empty-range'
        | 'repeat-needs-start'
        | 'simul-unrated'
        | 'bad-extra'
        | 'same-sides';
    }
  | { readonly code: 'not-for-format'; readonly option: FormatOption }
  | { readonly code: 'not-between-servers'; readonly option: 'prize' | 'repeat' }
  | { readonly code: 'bad-gap'; readonly option: 'every' | 'pause' };

/** What is not asked stays as in `base`, if the format still has it. `start` is where a series' dates count from. */
export function termsOf(
  asked: AskedTerms,
  start: Moment | undefined,
  base?: EventTerms,
): Result<EventTerms, TermsFault> {
  const format = asked.format ?? base?.format ?? 'swiss';
  const has = (option: FormatOption): boolean =>
    (FORMATS_WITH[option] as readonly FormatName[]).includes(format);
  const stray = (Object.keys(FORMATS_WITH) as FormatOption[]).find((option) => asked[option] && !has(option));
  if (stray) return refuse({ code: 'not-for-format', option: stray });

  const [isArena, isSimul] = [format === 'arena', format === 'simul'];
  const time =
    base && asked.time === undefined
      ? ok(base.time)
      : readTimeControl(asked.time ?? USUAL_TIMES[format] ?? '10+5');
  if (!time.ok) return time;
  const isLive = time.value.kind === 'minutes';
  if (time.value.kind === 'none') return refuse({ code: 'needs-clock' });
  if (isArena && !isLive) return refuse({ code: 'arena-needs-minutes' });
  if (isSimul && asked.rated) return refuse({ code: 'simul-unrated' });
  const extra = asked.extra === undefined ? (base?.extra ?? USUAL.extra) : gapOf(asked.extra);
  if (
    extra === undefined ||
    extra > TERM_LIMITS.extraMinutes * MINUTE ||
    (asked.extra && extra > 0 && !isLive)
  )
    return refuse({ code: 'bad-extra' });

  const gaps = gapsOf(asked, format, has('every') ? base : base && { ...base, every: undefined });
  if (!gaps.ok) return gaps;
  const limits = limitsOf(asked, base);
  if ((limits.minRating ?? 0) > (limits.maxRating ?? Number.POSITIVE_INFINITY))
    return refuse({ code: 'empty-range' });

  const interval = asked.repeat === 'never' ? undefined : (asked.repeat ?? base?.repeat?.interval);
  const dates = start
    ? { zone: start.zone ?? base?.repeat?.zone ?? 'UTC', firstStart: start.at }
    : base?.repeat;
  if (interval && !dates) return refuse({ code: 'repeat-needs-start' });
  if (asked.rival !== undefined && asked.rival === (asked.team ?? null))
    return refuse({ code: 'same-sides' });
  const isBetweenServers = base
    ? base.isBetweenServers
    : (format === 'match' && asked.rival === undefined) || undefined;
  if (isBetweenServers && (interval || asked.prize))
    return refuse({ code: 'not-between-servers', option: interval ? 'repeat' : 'prize' });

  const length = asked.minutes ? asked.minutes * MINUTE : (base?.length ?? USUAL.minutes * MINUTE);
  return ok({
    format,
    time: time.value,
    variant: asked.variant ?? base?.variant ?? 'standard',
    isRated: asked.rated ?? base?.isRated ?? !isSimul,
    rounds: has('rounds') ? (asked.rounds ?? base?.rounds) : undefined,
    length: isArena ? length : undefined,
    isDouble: has('double') && (asked.double ?? base?.isDouble ?? false),
    forbidsAway: asked.away === undefined ? base?.forbidsAway : !asked.away || undefined,
    ...gaps.value,
    agreesTimes: (isLive && (gaps.value.every ?? 0) >= DAY) || undefined,
    boards: asked.boards ?? base?.boards ?? (format === 'league' ? USUAL.boards : undefined),
    isBetweenServers,
    hostColor: isSimul ? (asked.color ?? base?.hostColor ?? 'white') : undefined,
    extra: isSimul && isLive ? extra : undefined,
    ...limits,
    roleId: changed(asked.role, base?.roleId),
    prizeRoleId: changed(asked.prize, base?.prizeRoleId),
    repeat: interval && dates && { ...dates, interval },
  });
}

/** Null clears it. */
function changed<Value>(asked: Value | null | undefined, was: Value | undefined): Value | undefined {
  return asked === null ? undefined : (asked ?? was);
}

/** The ends of the range of ratings are no limit. */
function limitsOf(
  asked: AskedTerms,
  base: EventTerms | undefined,
): Pick<EventTerms, 'minRating' | 'maxRating' | 'siteRating' | 'forRoleId'> {
  const { 'min-rating': least, 'max-rating': most, rating } = asked;
  return {
    minRating: changed(least === 0 ? null : least, base?.minRating),
    maxRating: changed(most === TERM_LIMITS.rating ? null : most, base?.maxRating),
    siteRating: changed(rating === 'server' ? null : rating, base?.siteRating),
    forRoleId: changed(asked.for, base?.forRoleId),
  };
}

/** A pause that nobody chose follows the format and `every`. */
function gapsOf(
  asked: AskedTerms,
  format: FormatName,
  base: EventTerms | undefined,
): Result<Pick<EventTerms, 'every' | 'pause'>, TermsFault> {
  const every = asked.every === undefined ? base?.every : gapOf(asked.every);
  if (asked.every !== undefined && (base ? every === undefined : !every))
    return refuse({ code: 'bad-gap', option: 'every' });
  const chosen = base && base.pause !== usualPause(base) ? base.pause : usualPause({ format, every });
  const pause = asked.pause === undefined ? chosen : gapOf(asked.pause);
  return pause === undefined
    ? refuse({ code: 'bad-gap', option: 'pause' })
    : ok({ every: every || undefined, pause });
}

function usualPause({ format, every }: Pick<EventTerms, 'format' | 'every'>): number {
  return format === 'arena' ? USUAL.arenaPause : every ? 0 : USUAL.pause;
}

function gapOf(typed: string): number | undefined {
  if (/^(0+ ?[a-z]*|none)$/i.test(typed.trim())) return 0;
  const length = parseDuration(typed);
  return length && length <= TERM_LIMITS.gapDays * DAY ? length : undefined;
}
