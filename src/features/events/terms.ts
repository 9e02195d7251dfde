import type { Variant } from '../../chess/variant.js';
import type { TimeControlFault } from '../../game/time-control.js';
import { parseDuration } from '../../support/parse-duration.js';
import { ok, type Result, refuse } from '../../support/result.js';
import { DAY, MINUTE, SECOND } from '../../support/time.js';
import type { Moment } from '../../text/moment.js';
import { readTimeControl } from '../../text/typed-time-control.js';
import type { EventTerms, FormatName, Repeat } from './event.js';

export const TERM_LIMITS = { rounds: 20, minutes: 360, gapDays: 60 };

const USUAL = { time: '10+5', arenaTime: '5+3', minutes: 60, pause: MINUTE, arenaPause: 10 * SECOND };

/** The options of `/event create`, as they were given. */
export interface AskedTerms {
  readonly format: FormatName;
  readonly time?: string | undefined;
  readonly rounds?: number | undefined;
  readonly minutes?: number | undefined;
  readonly every?: string | undefined;
  readonly pause?: string | undefined;
  readonly variant?: Variant | undefined;
  readonly rated?: boolean | undefined;
  readonly double?: boolean | undefined;
  readonly away?: boolean | undefined;
  readonly repeat?: Repeat['interval'] | undefined;
  readonly rating?: EventTerms['siteRating'];
  readonly 'min-rating'?: number | undefined;
  readonly 'max-rating'?: number | undefined;
}

/** The options that only some formats have. */
export const FORMATS_WITH = {
  rounds: ['swiss'],
  minutes: ['arena'],
  double: ['round-robin', 'knockout'],
  every: ['swiss', 'round-robin', 'knockout'],
} as const satisfies Record<string, readonly FormatName[]>;

export type TermsFault =
  | TimeControlFault
  | { readonly code: 'needs-clock' | 'arena-needs-minutes' | 'empty-range' | 'repeat-needs-start' }
  | { readonly code: 'not-for-format'; readonly option: keyof typeof FORMATS_WITH }
  | { readonly code: 'bad-gap'; readonly option: 'every' | 'pause' };

export function termsOf(asked: AskedTerms, start: Moment | undefined): Result<EventTerms, TermsFault> {
  const { format, rounds, repeat, 'min-rating': minRating, 'max-rating': maxRating } = asked;
  for (const [option, formats] of Object.entries(FORMATS_WITH) as [
    keyof typeof FORMATS_WITH,
    readonly FormatName[],
  ][])
    if (asked[option] && !formats.includes(format)) return refuse({ code: 'not-for-format', option });

  const isArena = format === 'arena';
  const time = readTimeControl(asked.time ?? (isArena ? USUAL.arenaTime : USUAL.time));
  if (!time.ok) return time;
  if (time.value.kind === 'none') return refuse({ code: 'needs-clock' });
  if (isArena && time.value.kind === 'days') return refuse({ code: 'arena-needs-minutes' });

  const every = asked.every === undefined ? undefined : gapOf(asked.every);
  if (asked.every !== undefined && !every) return refuse({ code: 'bad-gap', option: 'every' });
  const usualPause = isArena ? USUAL.arenaPause : every ? 0 : USUAL.pause;
  const pause = asked.pause === undefined ? usualPause : gapOf(asked.pause);
  if (pause === undefined) return refuse({ code: 'bad-gap', option: 'pause' });

  if ((minRating ?? 0) > (maxRating ?? Number.POSITIVE_INFINITY)) return refuse({ code: 'empty-range' });
  if (repeat && !start) return refuse({ code: 'repeat-needs-start' });
  return ok({
    format,
    time: time.value,
    variant: asked.variant ?? 'standard',
    isRated: asked.rated ?? true,
    rounds,
    length: isArena ? (asked.minutes ?? USUAL.minutes) * MINUTE : undefined,
    isDouble: asked.double ?? false,
    forbidsAway: asked.away === false || undefined,
    every,
    pause,
    minRating,
    maxRating,
    siteRating: asked.rating,
    repeat: repeat && start && { interval: repeat, zone: start.zone ?? 'UTC', firstStart: start.at },
  });
}

function gapOf(typed: string): number | undefined {
  if (/^(0+ ?[a-z]*|none)$/i.test(typed.trim())) return 0;
  const length = parseDuration(typed);
  return length && length <= TERM_LIMITS.gapDays * DAY ? length : undefined;
}
