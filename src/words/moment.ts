import type { ParsedComponents, ParsedResult } from 'chrono-node';
import { DateTime, FixedOffsetZone } from 'luxon';
import { plainText } from '../chess/notation/plain-text.js';
import { ok, type Result, refuse } from '../support/result.js';
import { DAY, SECOND } from '../support/time.js';
import { parseZone } from './time-zones.js';

export type MomentFault = {
  readonly code:
    | 'moment-unread'
    | 'moment-needs-zone'
    | 'moment-needs-hour'
    | 'moment-am-or-pm'
    | 'moment-day-or-month'
    | 'moment-abbreviation'
    | 'moment-not-on-that-day'
    | 'moment-which-week'
    | 'moment-skipped'
    | 'moment-past'
    | 'moment-too-far';
};

export interface Moment {
  readonly at: number;
  /** The zone that it was read in, if one was needed or given. */
  readonly zone: string | undefined;
}

const FURTHEST = 366 * DAY;

/** Those that mean one place. People write EST in summer too, so each stands for its zone and not for an offset. */
const ABBREVIATIONS: readonly (readonly [RegExp, string])[] = [
  [/^(UTC|GMT)$/i, 'UTC'],
  [/^(CES?T|MES?Z)$/i, 'Europe/Berlin'],
  [/^E[SD]?T$/i, 'America/New_York'],
  [/^P[SD]?T$/i, 'America/Los_Angeles'],
];

/**
 * A moment as people type it: `in 2 hours`, `friday 7pm`, `2027-01-08 19:30 Berlin`, or a Discord timestamp. All of the
 * text is accounted for, and what could mean two moments is refused. With `isDeadline`, a bare day means its end.
 */
export async function readMoment(
  typed: string,
  usualZone: string | undefined,
  now: number,
  isDeadline = false,
): Promise<Result<Moment, MomentFault>> {
  const { text, zone = usualZone } = withoutZone(plainText(typed).trim().replace(/\s+/g, ' ').slice(0, 100));
  const stamp = /^<t:(\d{1,12})(?::\w)?>$/.exec(text)?.[1];
  const said = stamp ? ok({ at: Number(stamp) * SECOND, zone }) : await readPhrase(text, zone, now);
  const isBareDay = isDeadline && !said.ok && said.refusal.code === 'moment-needs-hour';
  const read = isBareDay ? await readPhrase(`${text} 23:59`, zone ?? 'UTC', now) : said;
  if (!read.ok) return read;
  if (read.value.at <= now) return refuse({ code: 'moment-past' });
  return read.value.at > now + FURTHEST ? refuse({ code: 'moment-too-far' }) : read;
}

function withoutZone(whole: string): { text: string; zone?: string } {
  const words = whole.replace(/ time$/i, '').split(' ');
  for (const count of [3, 2, 1].filter((last) => last < words.length)) {
    const name = words
      .slice(-count)
      .join(' ')
      .replace(/^\((.*)\)$/, '$1');
    const zone =
      ABBREVIATIONS.find(([pattern]) => pattern.test(name))?.[1] ??
      (/\d/.test(name) ? undefined : parseZone(name));
    if (zone)
      return {
        text: words
          .slice(0, -count)
          .join(' ')
          .replace(/(,| in)$/i, ''),
        zone,
      };
  }
  return { text: whole };
}

async function readPhrase(
  typed: string,
  zone: string | undefined,
  now: number,
): Promise<Result<Moment, MomentFault>> {
  // Loaded at first use, since most runs never read a date.
  const { casual } = await import('chrono-node/en');
  const text = inLibrarysForms(typed);
  const isFromNow = /^in /i.test(text);
  const [, first, second] = /(?<![\d:./-])(\d{1,2})[./-](\d{1,2})(?![\d:])(?! ?[ap]m)/i.exec(text) ?? [];
  if (!isFromNow && first !== second && Number(first) <= 12 && Number(second) <= 12)
    return refuse({ code: 'moment-day-or-month' });

  const readIn = (name: string): ParsedResult | undefined =>
    casual.parse(text, {
      instant: new Date(now),
      timezone: DateTime.fromMillis(now, { zone: name }).offset,
    })[0];
  const found = readIn(zone ?? 'UTC');
  if (!found || found.end || found.text !== text) return refuse({ code: 'moment-unread' });
  const { start } = found;
  if (found.tags().has('result/relativeDateAndTime') || (isFromNow && !start.isCertain('hour')))
    return ok({ at: start.date().getTime(), zone });
  if (!start.isCertain('hour')) return refuse({ code: 'moment-needs-hour' });
  if (isHalfUnsaid(start, text)) return refuse({ code: 'moment-am-or-pm' });

  const namesZone = start.isCertain('timezoneOffset');
  const isOffset = /(\dZ|[+-]\d{1,2}(:?\d\d)?)$/i.test(text);
  if (namesZone && !isOffset && !isFromNow) return refuse({ code: 'moment-abbreviation' });
  const meant = namesZone && isOffset ? FixedOffsetZone.instance(start.get('timezoneOffset')!).name : zone;
  if (!meant) return refuse({ code: 'moment-needs-zone' });
  return onTheWall(readIn(meant)!, DateTime.fromMillis(now, { zone: meant }));
}

/** A bare `20m`, and `19h30` and `19.30`. */
function inLibrarysForms(typed: string): string {
  if (/^\d+(\.\d+)? ?(s|m|h|d|w|sec|min|minute|hour|day|week)s?$/i.test(typed)) return `in ${typed}`;
  if (/^(right )?now$/i.test(typed)) return 'in 0 seconds';
  if (/^in /i.test(typed)) return typed;
  return typed
    .replace(/^(on|at) /i, '')
    .replace(/(?<=^| )(?:(\d\d?)h|(1[3-9]|2[0-3])\.)([0-5]\d)$/, '$1$2:$3');
}

/** `07:30` and `10:30` are by the 24-hour clock, but `7:30` could be either. */
function isHalfUnsaid(start: ParsedComponents, text: string): boolean {
  const hour = start.get('hour')!;
  const isSaid = /\d ?[ap]\.?m\b|(\b|T)\d\d:\d\d|morning|afternoon|evening|night|noon/i.test(text);
  return hour >= 1 && hour <= 11 && !isSaid;
}

/** What is left out makes it the next such moment. That may lie beyond a change of the clocks, so luxon finds it. */
function onTheWall({ start, text }: ParsedResult, now: DateTime): Result<Moment, MomentFault> {
  const [year, month, day, hour, minute, second] = (
    ['year', 'month', 'day', 'hour', 'minute', 'second'] as const
  ).map((unit) => start.get(unit) ?? 0);
  const said = DateTime.fromObject({ year, month, day }, { zone: now.zone });
  const isItsWeekday = (date: DateTime): boolean =>
    !start.isCertain('weekday') || date.weekday % 7 === start.get('weekday');
  const dates = start.isCertain('day')
    ? (start.isCertain('year') ? [year] : [now.year, now.year + 1]).map((one) => said.set({ year: one }))
    : Array.from({ length: 8 }, (_, days) => now.startOf('day').plus({ days })).filter(isItsWeekday);
  const moments = dates.map((date) => date.set({ hour, minute, second }));
  const moment = moments.find((one) => one > now) ?? moments[0];
  if (!moment?.isValid || (start.isCertain('day') && moment.day !== day))
    return refuse({ code: 'moment-unread' });
  if (moment.hour !== hour) return refuse({ code: 'moment-skipped' });
  if (!isItsWeekday(moment)) return refuse({ code: 'moment-not-on-that-day' });
  if (/\b(next|last|past)\b/i.test(text) && !moment.hasSame(said, 'day'))
    return refuse({ code: 'moment-which-week' });
  return ok({ at: moment.toMillis(), zone: now.zone.name });
}
