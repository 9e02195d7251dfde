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

/** The zones whose name holds the text, with UTC among them. */
export function zonesLike(typed: string): string[] {
  const wanted = typed.trim().toLowerCase().replaceAll(' ', '_');
  return ['UTC', ...Intl.supportedValuesOf('timeZone')].filter((zone) => zone.toLowerCase().includes(wanted));
}

/** An IANA name, or a city that names exactly one zone. Abbreviations such as IST mean several zones, and are refused. */
export function parseZone(typed: string): string | undefined {
  const name = typed.trim().replaceAll(' ', '_');
  const [city, another] = zonesLike(name).filter((zone) =>
    `/${zone}`.toLowerCase().endsWith(`/${name.toLowerCase()}`),
  );
  if (city && !another) return city;
  return /^[\w+-]{1,20}(\/[\w+-]{1,30}){1,2}$/.test(name) && DateTime.now().setZone(name).isValid
    ? name
    : undefined;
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
