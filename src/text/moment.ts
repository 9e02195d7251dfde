import type { ParsedComponents } from 'chrono-node';
import { DateTime } from 'luxon';
import { parseDuration } from '../support/parse-duration.js';
import { ok, type Result, refuse } from '../support/result.js';
import { DAY, HOUR, MINUTE, SECOND } from '../support/time.js';
import {
  makeTimeOfDay,
  type PartOfDay,
  readTimeOfDay,
  type TimeOfDayFault,
  timesOfDay,
  withoutPartOfDay,
} from '../support/time-of-day.js';
import { endsInAbbreviation, withoutZone } from './time-zones.js';

export type MomentFault =
  | TimeOfDayFault
  | { readonly code: 'moment-length-or-hour'; readonly hours: number }
  | {
      readonly code:
        | 'moment-needs-zone'
        | 'moment-needs-hour'
        | 'moment-day-or-month'
        | 'moment-abbreviation'
        | 'moment-not-on-that-day'
        | 'moment-which-week'
        | 'moment-skipped'
        | 'moment-repeated'
        | 'moment-past'
        | 'moment-too-far';
    };

export interface Moment {
  readonly at: number;
  /** The zone that it was read in, if one was needed or given. */
  readonly zone: string | undefined;
}

/** A day as it was typed. With no `parsed`, it is whichever comes next. */
interface Day {
  readonly text: string;
  readonly parsed?: ParsedComponents;
}

type DayReader = (text: string) => Day | undefined;

const FURTHEST = 366 * DAY;
/** A date with no year that is no older than this was typed late, and does not mean next year's. */
const JUST_PASSED = 60 * DAY;
const END_OF_DAY = DAY - MINUTE;
/** Nothing is set for the small hours as `2h`, so that is a length. */
const LONGEST_BARE_HOURS = 6;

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
  const { text, zone: namedZone } = withoutZone(typed);
  const zone = namedZone ?? usualZone;
  const stamp = /^<t:(\d{1,12})(?::\w)?>$/.exec(text)?.[1];
  const exact = stamp ? ok(Number(stamp) * SECOND) : fromNow(text, now, namedZone !== undefined);
  const read = exact ?? (await byTheCalendar(text, zone, now, isDeadline));
  if (!read.ok) return endsInAbbreviation(text) ? refuse({ code: 'moment-abbreviation' }) : read;
  if (read.value <= now) return refuse({ code: 'moment-past' });
  return read.value > now + FURTHEST ? refuse({ code: 'moment-too-far' }) : ok({ at: read.value, zone });
}

/** A time of day for every day, as HH:mm, with the zone that follows it if one does. */
export function readDailyTime(
  typed: string,
): Result<{ time: string; zone: string | undefined }, TimeOfDayFault> {
  const { text: whole, zone } = withoutZone(typed);
  const { text, part } = withoutPartOfDay(whole);
  const time = readTimeOfDay(text, part);
  return time.ok ? ok({ time: makeTimeOfDay(time.value), zone }) : time;
}

/** Undefined for a text that is no length. Much of the world writes eight in the evening as `20h`. */
function fromNow(text: string, now: number, hasZone: boolean): Result<number, MomentFault> | undefined {
  if (/^(right )?now$| ago$/.test(text)) return ok(now);
  const [, hour, minutes] = /^(\d\d?) ?h(\d\d)?$/.exec(text) ?? [];
  const hours = Number(hour);
  if (hours < 24 && (hasZone || hour!.startsWith('0') || (minutes && hours > 12))) return undefined;
  if (hours < 24 && hours > LONGEST_BARE_HOURS) return refuse({ code: 'moment-length-or-hour', hours });
  const length = parseDuration(text.replace(/^in | from now$/g, ''), now);
  return length === undefined ? undefined : ok(now + length);
}

async function byTheCalendar(
  typed: string,
  zone: string | undefined,
  now: number,
  isDeadline: boolean,
): Promise<Result<number, MomentFault>> {
  const [, first, second] = /(?<![\d:./-])(\d{1,2})[./-](\d{1,2})(?![\d:])(?! ?[ap]\.?m)/.exec(typed) ?? [];
  if (first !== second && Number(first) <= 12 && Number(second) >= 1 && Number(second) <= 12)
    return refuse({ code: 'moment-day-or-month' });

  const today = DateTime.fromMillis(now, { zone: zone ?? 'UTC' });
  const readDay = await dayReader(today);
  const { text, part } = withoutPartOfDay(
    typed.replace(/\btonight\b/, 'today night').replace(/\bthis (?=morning|afternoon|evening)/, 'today '),
  );
  const bareDay = readDay(text);
  if (bareDay?.parsed)
    return isDeadline && !part
      ? onTheWall(bareDay, END_OF_DAY, today)
      : refuse({ code: 'moment-needs-hour' });

  const [said, another] = dayAndClock(text, part, readDay);
  if (!said || another) return refuse({ code: 'moment-unread' });
  const time = readTimeOfDay(said.clock, part);
  if (!time.ok) return time;
  return zone ? onTheWall(said.day, time.value, today) : refuse({ code: 'moment-needs-zone' });
}

/** The ways to take a time of day from the start or the end of a text, and leave a day. */
function dayAndClock(
  text: string,
  part: PartOfDay | undefined,
  readDay: DayReader,
): { day: Day; clock: string }[] {
  const words = text.split(/,? /);
  const cuts = words.flatMap((_, cut) => [
    { day: words.slice(0, cut), clock: words.slice(cut) },
    ...(cut > 0 ? [{ day: words.slice(cut), clock: words.slice(0, cut) }] : []),
  ]);
  return cuts.flatMap((cut) => {
    const clock = cut.clock.join(' ');
    // A bare number may be a day or a year, and a bare `13.01` a date.
    const mayBeDate = (/^\d+$/.test(clock) && !part) || /^\d+\.(0[1-9]|1[0-2])$/.test(text);
    const day = !mayBeDate && timesOfDay(clock).length > 0 && readDay(cut.day.join(' '));
    return day ? { day, clock } : [];
  });
}

async function dayReader(now: DateTime): Promise<DayReader> {
  // Loaded at first use, since most runs never read a date.
  const { casual } = await import('chrono-node/en');
  return (typed) => {
    const text = typed.replace(/^(on|by|the) (the )?| of(?= )/g, '');
    if (!text) return { text };
    const [found] = casual.parse(text, { instant: now.toJSDate(), timezone: now.offset });
    if (!found || found.end || found.text !== text || found.start.isCertain('hour')) return undefined;
    // The library takes "next week" and "the weekend" for one day.
    const isOneDay = found.start.isCertain('weekday')
      ? !/weekend|weekday/.test(text)
      : /\d|^to|^tmr|day/.test(text);
    const isNamed = found.start.isCertain('day') || found.start.isCertain('weekday');
    return isOneDay && isNamed ? { text, parsed: found.start } : undefined;
  };
}

/** What is left out makes it the next such moment. That may lie beyond a change of the clocks, so luxon finds it. */
function onTheWall(day: Day, time: number, now: DateTime): Result<number, MomentFault> {
  const { text, parsed } = day;
  const [days, rest] = [Math.floor(time / DAY), time % DAY];
  const clock = {
    hour: Math.floor(rest / HOUR),
    minute: Math.floor((rest % HOUR) / MINUTE),
    second: (rest % MINUTE) / SECOND,
  };
  const momentOn = (date: DateTime): DateTime => date.plus({ days }).set(clock);
  const earliest = parsed?.isCertain('day') && !parsed.isCertain('year') ? now.minus(JUST_PASSED) : now;
  const dates = datesOf(day, now);
  const date = dates.find((one) => momentOn(one) > earliest) ?? dates.at(-1);
  if (!date?.isValid) return refuse({ code: 'moment-unread' });
  const moment = momentOn(date);
  if (moment.hour !== clock.hour) return refuse({ code: 'moment-skipped' });
  if (moment.getPossibleOffsets().length > 1) return refuse({ code: 'moment-repeated' });
  if (!isItsWeekday(day, date)) return refuse({ code: 'moment-not-on-that-day' });
  if (/\b(next|last|past)\b/.test(text) && date.day !== parsed?.get('day'))
    return refuse({ code: 'moment-which-week' });
  return ok(moment.toMillis());
}

/** The dates that a day could be, in order. Yesterday is among them, since its night may not be over. */
function datesOf(day: Day, now: DateTime): DateTime[] {
  const { text, parsed } = day;
  const fromYesterday = (length: number): DateTime[] =>
    Array.from({ length }, (_, days) => now.startOf('day').plus({ days: days - 1 }));
  if (text === 'today') return fromYesterday(2);
  if (!parsed?.isCertain('day')) return fromYesterday(9).filter((date) => isItsWeekday(day, date));
  const years = parsed.isCertain('year') ? [parsed.get('year')!] : [now.year - 1, now.year, now.year + 1];
  return years.map((year) =>
    DateTime.fromObject({ year, month: parsed.get('month')!, day: parsed.get('day')! }, { zone: now.zone }),
  );
}

function isItsWeekday({ parsed }: Day, date: DateTime): boolean {
  return !parsed?.isCertain('weekday') || date.weekday % 7 === parsed.get('weekday');
}
