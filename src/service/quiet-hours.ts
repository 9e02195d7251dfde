import { DateTime } from 'luxon';
import { plainText } from '../chess/notation/plain-text.js';
import type { Result } from '../support/result.js';
import { ok, refuse } from '../support/result.js';
import { DAY, MINUTE } from '../support/time.js';
import type { MemberSettings } from './settings.js';

/** Longer ones are nearly always an evening hour that was typed without its "pm". */
export const LONGEST_QUIET_HOURS = 16;

export type QuietFault =
  { readonly code: 'not-hours' | 'half-twelve-hour' } | { readonly code: 'too-quiet'; readonly read: string };

const TIME = String.raw`(\d{1,2})(?:[:.h]?(\d\d)|h)?\s*(?:([ap])\.?m\.?)?`;
const RANGE = new RegExp(String.raw`^(?:from\s+)?${TIME}\s*(?:-|to|till|until)\s*${TIME}$`);
const MINUTES_A_DAY = DAY / MINUTE;

/** `22-7`, `22:30 to 07:00` or `10pm-7am`, as they are stored: `22:00-07:00`. */
export function parseQuietHours(typed: string): Result<string, QuietFault> {
  const text = plainText(typed).toLowerCase().trim().replace('midnight', '12am').replace('noon', '12pm');
  const [, ...parts] = RANGE.exec(text) ?? [];
  const [from, to] = [minuteOfDay(parts.slice(0, 3)), minuteOfDay(parts.slice(3))];
  if (from === undefined || to === undefined || from === to) return refuse({ code: 'not-hours' });
  const mayBeEither = (hour = '', half?: string): boolean => !half && /^([1-9]|1[0-2])$/.test(hour);
  if ((parts[2] && mayBeEither(parts[3], parts[5])) || (parts[5] && mayBeEither(parts[0], parts[2])))
    return refuse({ code: 'half-twelve-hour' });
  const read = [from, to]
    .map((minute) =>
      DateTime.fromMillis(minute * MINUTE, { zone: 'utc' })
        .toISOTime()!
        .slice(0, 5),
    )
    .join('-');
  const length = (to - from + MINUTES_A_DAY) % MINUTES_A_DAY;
  return length > LONGEST_QUIET_HOURS * 60 ? refuse({ code: 'too-quiet', read }) : ok(read);
}

/** When the member's quiet hours end, if this moment is within them. */
export function quietUntil(
  { quiet, zone }: Pick<MemberSettings, 'quiet' | 'zone'>,
  now: number,
): number | undefined {
  if (!quiet || !zone) return undefined;
  const today = DateTime.fromMillis(now, { zone });
  const next = (time: string): number => {
    const clock = {
      hour: Number(time.slice(0, 2)),
      minute: Number(time.slice(3)),
      second: 0,
      millisecond: 0,
    };
    const at = today.set(clock).toMillis();
    return at > now ? at : today.plus({ days: 1 }).set(clock).toMillis();
  };
  const [start = 0, end = 0] = quiet.split('-').map(next);
  return end < start ? end : undefined;
}

function minuteOfDay([hours, minutes = '0', half]: readonly (string | undefined)[]): number | undefined {
  const [hour, minute] = [Number(hours), Number(minutes)];
  if (!(minute < 60 && (half ? hour >= 1 && hour <= 12 : hour * 60 + minute <= MINUTES_A_DAY)))
    return undefined;
  return ((half ? (hour % 12) + (half === 'p' ? 12 : 0) : hour) * 60 + minute) % MINUTES_A_DAY;
}
