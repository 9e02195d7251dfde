import { createRequire } from 'node:module';
import { DateTime } from 'luxon';
import { plainText } from '../chess/notation/plain-text.js';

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
