import { DateTime } from 'luxon';
import ms from 'ms';
import { SECOND } from './time.js';

const LONGEST_TEXT = 60;
const PART = /(\d+(?:\.\d+)?) ?([a-z]+)(?:,? (?:and )?)?/gy;
const MONTH = /^mo(?:n|nth)?s?$/;

/**
 * A length with its unit, such as `5m`, `an hour`, `1h30` or `1 day and 12 hours`, in milliseconds. It is at least a
 * second, and whole seconds. A month is 30 days, unless the length runs `from` a date.
 */
export function parseDuration(typed: string, from?: number): number | undefined {
  // Unless it follows hours, a capital M is as often months as minutes.
  if (typed.length > LONGEST_TEXT || /^[^hH]*\d ?M\b/.test(typed)) return undefined;
  const text = inDigits(typed);
  const parts = [...text.matchAll(PART)];
  if (parts.map(([whole]) => whole).join('') !== text) return undefined;
  const length = parts.reduce((sum, [, count, unit]) => sum + lengthOf(Number(count), unit!, from), 0);
  return length >= SECOND ? Math.round(length / SECOND) * SECOND : undefined;
}

function inDigits(typed: string): string {
  return (
    typed
      .normalize('NFKC')
      .toLowerCase()
      .replace(/\s+/g, ' ')
      .trim()
      .replace(/^(?:for |\+ ?)|\.$/g, '')
      .replace(/^(?:an?|one) (\w+) and a half$/, '1.5 $1')
      .replace(/^half an? /, '0.5 ')
      .replace(/^(?:an?|one) /, '1 ')
      // In `1,500` the comma may group thousands.
      .replace(/(?<=\d),(?=\d\d?(?!\d))/, '.')
      .replace(/(?<=\d ?h ?[0-5]\d)$/, 'm')
  );
}

function lengthOf(count: number, unit: string, from: number | undefined): number {
  if (!MONTH.test(unit)) return ms(`${count}${unit}` as ms.StringValue);
  return from === undefined
    ? count * ms('30d')
    : DateTime.fromMillis(from, { zone: 'utc' }).plus({ months: count }).toMillis() - from;
}
