import { createRequire } from 'node:module';
import { DateTime, FixedOffsetZone } from 'luxon';
import { plainText } from '../chess/notation/plain-text.js';

interface Place {
  /** As `folded` gives it. */
  readonly name: string;
  readonly zone: string;
}

/**
 * The abbreviations and regions that mean one place's clocks. People write EST in summer too, so each stands for its
 * zone and not for an offset.
 */
const REGIONS: Readonly<Record<string, string>> = {
  UTC: 'utc,gmt,z',
  'Europe/London': 'bst,uk',
  'Europe/Lisbon': 'wet',
  'Europe/Berlin': 'cet,cest,mez,mesz,central european',
  'Europe/Athens': 'eet,eest,eastern european',
  'Europe/Moscow': 'msk',
  'Africa/Johannesburg': 'sast',
  'Asia/Karachi': 'pkt',
  'Asia/Kolkata': 'india',
  'Asia/Jakarta': 'wib',
  'Asia/Singapore': 'sgt',
  'Asia/Hong_Kong': 'hkt',
  'Asia/Manila': 'pht',
  'Asia/Tokyo': 'jst,japan',
  'Asia/Seoul': 'kst',
  'Australia/Perth': 'awst',
  'Australia/Sydney': 'aedt',
  'Pacific/Auckland': 'nzst,nzdt,nzt',
  'America/Sao_Paulo': 'brt',
  'America/New_York': 'et,est,edt,eastern',
  'America/Chicago': 'ct,cdt,central',
  'America/Denver': 'mt,mdt,mountain',
  'America/Los_Angeles': 'pt,pst,pdt,pacific',
};
const SEVERAL_ZONES = /\b(?:ist|cst|mst|ast|aest|acst|gst|sst|amt)\)?$/;
const OFFSET = /^(?:utc|gmt)? ?([+-]) ?(\d\d?)(?::?(00|30|45))?$/i;
const LONGEST_TEXT = 100;

let gazetteer: { readonly zones: Place[]; readonly cities: Place[] } | undefined;

/** Loaded at first use, since most runs never look up a zone. */
function places(): NonNullable<typeof gazetteer> {
  if (gazetteer) return gazetteer;
  const { rawTimeZones } = createRequire(import.meta.url)('@vvo/tzdb') as typeof import('@vvo/tzdb');
  gazetteer = {
    zones: ['UTC', ...Intl.supportedValuesOf('timeZone')].map((zone) => ({ name: folded(zone), zone })),
    // The runtime lists some zones only by an old name, such as Calcutta.
    cities: rawTimeZones.flatMap(({ name: zone, mainCities }) =>
      [...mainCities, zone.split('/').at(-1)!].filter(Boolean).map((city) => ({ name: folded(city), zone })),
    ),
  };
  return gazetteer;
}

/** Those that have an abbreviation in common use, and so most of the people. */
export const COMMON_ZONES: readonly string[] = Object.keys(REGIONS);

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
  return [...new Set([regionOrOffset(typed) ?? [], zonesOfCity(wanted), partly].flat())];
}

function regionOrOffset(typed: string): string | undefined {
  const [, sign, hours, minutes = '0'] = OFFSET.exec(plainText(typed).trim()) ?? [];
  const offset = (sign === '-' ? -1 : 1) * (Number(hours) * 60 + Number(minutes));
  if (offset >= -12 * 60 && offset <= 14 * 60) return FixedOffsetZone.instance(offset).name;
  const name = folded(typed).replace(/(?: (?:standard|daylight|summer))?(?: time)?$/, '');
  return Object.keys(REGIONS).find((zone) => REGIONS[zone]!.split(',').includes(name));
}

/** Whether a text in lower case ends in an abbreviation that several zones share. */
export function endsInAbbreviation(text: string): boolean {
  return SEVERAL_ZONES.test(text);
}

/** A typed time in lower case, and the zone that closes it: `7pm New York time`, `19:00 (UTC+2)`, `2027-01-08T19:00Z`. */
export function withoutZone(typed: string): { text: string; zone: string | undefined } {
  const whole = plainText(typed.slice(0, LONGEST_TEXT))
    .replace(/(?<=\d)T([\d:]{5,8})(?:\.\d+)?(?:Z|([+-][\d:]+))$/i, ' $1 UTC$2')
    .replace(/(?<=\d)T(?=\d)/i, ' ')
    .replace(/(?<=\d)(?=\+\d)/, ' ')
    .trim()
    .replace(/ time$/i, '');
  const words = whole.split(/\s+/);
  for (const count of [4, 3, 2, 1].filter((last) => last < words.length)) {
    const name = words
      .slice(-count)
      .join(' ')
      .replace(/^\((.*)\)$/, '$1');
    // After a time, `- 7` is the end of a range.
    const zone = name.startsWith('-') ? undefined : parseZone(name);
    const text = words.slice(0, -count).join(' ');
    if (zone) return { text: text.toLowerCase().replace(/(,| in)$/, ''), zone };
  }
  return { text: words.join(' ').toLowerCase(), zone: undefined };
}

/** An IANA name, an offset, or a city or an abbreviation that names exactly one zone. IST names several. */
export function parseZone(typed: string): string | undefined {
  const named = regionOrOffset(typed);
  if (named) return named;
  const [zone, another] = zonesOfCity(folded(typed));
  // The list of cities may know a zone that this Node does not.
  if (zone && !another) return DateTime.now().setZone(zone).isValid ? zone : undefined;
  const name = typed.trim().replaceAll(' ', '_');
  return /^[\w+-]{1,20}(\/[\w+-]{1,30}){1,2}$/.test(name) && DateTime.now().setZone(name).isValid
    ? name
    : undefined;
}
