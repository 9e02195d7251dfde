import { createRequire } from 'node:module';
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

interface Place {
  /** As `folded` gives it. */
  readonly name: string;
  readonly zone: string;
}

let gazetteer: { readonly zones: Place[]; readonly cities: Place[] } | undefined;

/** Loaded at first use, since most runs never look up a zone. */
function places(): NonNullable<typeof gazetteer> {
  if (gazetteer) return gazetteer;
  const { rawTimeZones } = createRequire(import.meta.url)('@vvo/tzdb') as typeof import('@vvo/tzdb');
  gazetteer = {
    zones: ['UTC', ...Intl.supportedValuesOf('timeZone')].map((zone) => ({ name: folded(zone), zone })),
    cities: rawTimeZones.flatMap(({ name: zone, mainCities }) =>
      mainCities.filter(Boolean).map((city) => ({ name: folded(city), zone })),
    ),
  };
  return gazetteer;
}

/** Without the case, accents and punctuation that people leave out. */
function folded(name: string): string {
  return plainText(name)
    .normalize('NFD')
    .toLowerCase()
    .replaceAll('ł', 'l')
    .replace(/[\p{M}.'‘’]/gu, '')
    .replace(/[\s_-]+/g, ' ')
    .trim();
}

function zonesOf(found: readonly Place[]): string[] {
  return [...new Set(found.map(({ zone }) => zone))];
}

/** A zone's own city comes before its namesakes, so Sydney is Australia's. */
function zonesOfCity(wanted: string): string[] {
  const { zones, cities } = places();
  const own = zones.filter(({ name }) => `/${name}`.endsWith(`/${wanted}`));
  return zonesOf(own.length > 0 ? own : cities.filter(({ name }) => name === wanted));
}

/** The zones whose name, or one of whose large cities, holds the text. UTC is among them. */
export function zonesLike(typed: string): string[] {
  const wanted = folded(typed);
  const { zones, cities } = places();
  const partly = zonesOf([...zones, ...cities].filter(({ name }) => name.includes(wanted)));
  return [...new Set([...zonesOfCity(wanted), ...partly])];
}

/** An IANA name, or a city that names exactly one zone. Abbreviations such as IST mean several zones, and are refused. */
export function parseZone(typed: string): string | undefined {
  const [zone, another] = zonesOfCity(folded(typed));
  // The list of cities may know a zone that this Node does not.
  if (zone && !another) return DateTime.now().setZone(zone).isValid ? zone : undefined;
  const name = typed.trim().replaceAll(' ', '_');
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
