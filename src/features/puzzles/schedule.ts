import { DateTime } from 'luxon';
import { plainText } from '../../chess/notation/plain-text.js';

export interface Schedule {
  /** HH:mm. */
  readonly time: string;
  readonly zone: string;
}

/** `9`, `09:30`, `9.30` or `7:15 pm`, as HH:mm. */
export function parseTimeOfDay(typed: string): string | undefined {
  const [, hours, minutes = '00', half] =
    /^(\d{1,2})(?:[:.h]?([0-5]\d))? ?(?:([ap])\.?m\.?)?$/.exec(plainText(typed).trim().toLowerCase()) ?? [];
  const hour = Number(hours);
  if (!(half ? hour >= 1 && hour <= 12 : hour <= 23)) return undefined;
  return `${String(half ? (hour % 12) + (half === 'p' ? 12 : 0) : hour).padStart(2, '0')}:${minutes}`;
}

export function localDay({ zone }: Schedule, moment: number): string {
  return DateTime.fromMillis(moment, { zone }).toISODate() ?? '';
}

/** A time that the clocks skip comes an hour later, and one that they repeat comes the first time. */
export function postingTime({ time, zone }: Schedule, day: string): number {
  const possible = DateTime.fromISO(`${day}T${time}`, { zone }).getPossibleOffsets();
  return Math.min(...possible.map((moment) => moment.toMillis()));
}

export function dayAfter(day: string): string {
  return DateTime.fromISO(day, { zone: 'utc' }).plus({ days: 1 }).toISODate() ?? '';
}
