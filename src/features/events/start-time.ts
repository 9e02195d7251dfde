import type { ParsedComponents } from 'chrono-node';
import { DateTime, FixedOffsetZone } from 'luxon';
import { plainText } from '../../chess/notation/plain-text.js';
import { ok, type Result, refuse } from '../../support/result.js';
import { DAY, SECOND } from '../../support/time.js';
import { parseZone } from '../../words/time-zones.js';

export type StartFault = {
  readonly code:
    | 'start-unread'
    | 'start-needs-zone'
    | 'start-needs-hour'
    | 'start-am-or-pm'
    | 'start-day-or-month'
    | 'start-abbreviation'
    | 'start-not-on-that-day'
    | 'start-skipped'
    | 'start-past'
    | 'start-too-far';
};

export interface Start {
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
 * A start as people type it: `in 2 hours`, `friday 7pm`, `2027-01-08 19:30 Berlin`, or a Discord timestamp. All of the
 * text is accounted for, and what could mean two moments is refused.
 */
export async function readStart(
  typed: string,
  usualZone: string | undefined,
  now: number,
): Promise<Result<Start, StartFault>> {
  const { text, zone = usualZone } = withoutZone(plainText(typed).trim().replace(/\s+/g, ' ').slice(0, 100));
  const stamp = /^<t:(\d{1,12})(?::\w)?>$/.exec(text)?.[1];
  const read = stamp ? ok({ at: Number(stamp) * SECOND, zone }) : await readPhrase(text, zone, now);
  if (!read.ok) return read;
  if (read.value.at <= now) return refuse({ code: 'start-past' });
  return read.value.at > now + FURTHEST ? refuse({ code: 'start-too-far' }) : read;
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
): Promise<Result<Start, StartFault>> {
  // Loaded at first use, since most runs never read a date.
  const { casual } = await import('chrono-node/en');
  const text = (/^\d+(\.\d+)? ?(s|m|h|d|w|sec|min|hour|day|week)s?$/i.test(typed) ? `in ${typed}` : typed)
    .replace(/^(on|at) /i, '')
    .replace(/\b(\d{1,2})h([0-5]\d)$/, (all, hour, minute) =>
      /^in /i.test(typed) ? all : `${hour}:${minute}`,
    );
  const [, first, second] = /(?<![\d:./-])(\d{1,2})[./-](\d{1,2})(?![\d:])(?! ?[ap]m)/i.exec(text) ?? [];
  if (!/^in /i.test(text) && first !== second && Number(first) <= 12 && Number(second) <= 12)
    return refuse({ code: 'start-day-or-month' });

  const local = DateTime.fromMillis(now, { zone: zone ?? 'UTC' });
  const [found] = casual.parse(
    text,
    { instant: new Date(now), timezone: local.offset },
    { forwardDate: true },
  );
  if (!found || found.end || found.text !== text) return refuse({ code: 'start-unread' });
  const { start } = found;
  if (found.tags().has('result/relativeDateAndTime')) return ok({ at: start.date().getTime(), zone });
  if (!start.isCertain('hour')) return refuse({ code: 'start-needs-hour' });
  if (isHalfUnsaid(start, text)) return refuse({ code: 'start-am-or-pm' });

  const offset = /(?:\dZ|[+-]\d{1,2}(?::?\d\d)?)$/i.test(text) && start.isCertain('timezoneOffset');
  if (!offset && /[a-z]{2,5}\)?$/i.test(text) && hasNamedZone(casual.parse(text)[0]?.start, text))
    return refuse({ code: 'start-abbreviation' });
  const readIn = offset ? start.get('timezoneOffset')! : zone;
  return readIn === undefined ? refuse({ code: 'start-needs-zone' }) : onTheWall(start, readIn);
}

/** Nobody plays at 7 in the morning by default, and no default is right for everyone. */
function isHalfUnsaid(start: ParsedComponents, text: string): boolean {
  const hour = start.get('hour')!;
  const isSaid = /\d ?[ap]\.?m\b|\b0\d[:.]\d\d|T\d\d:|morning|afternoon|evening|night|noon/i.test(text);
  return hour >= 1 && hour <= 11 && !isSaid;
}

function hasNamedZone(start: ParsedComponents | undefined, text: string): boolean {
  return Boolean(start?.isCertain('timezoneOffset')) && !/^in |\b(today|tomorrow|tonight|now)$/i.test(text);
}

/** The date may lie beyond a change of the clocks, so its offset is found anew. `readIn` is a zone, or minutes from UTC. */
function onTheWall(start: ParsedComponents, readIn: string | number): Result<Start, StartFault> {
  const [year, month, day, hour, minute, second] = (
    ['year', 'month', 'day', 'hour', 'minute', 'second'] as const
  ).map((unit) => start.get(unit) ?? 0);
  const zone = typeof readIn === 'string' ? readIn : FixedOffsetZone.instance(readIn).name;
  const moment = DateTime.fromObject({ year, month, day, hour, minute, second }, { zone });
  if (!moment.isValid) return refuse({ code: 'start-unread' });
  if (moment.hour !== hour) return refuse({ code: 'start-skipped' });
  if (start.isCertain('weekday') && moment.weekday % 7 !== start.get('weekday'))
    return refuse({ code: 'start-not-on-that-day' });
  return ok({ at: moment.toMillis(), zone });
}
