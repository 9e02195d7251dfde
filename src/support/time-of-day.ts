import { ok, type Result, refuse } from './result.js';
import { DAY, HOUR, MINUTE, SECOND } from './time.js';

export type TimeOfDayFault = { readonly code: 'moment-unread' | 'moment-am-or-pm' };

export type PartOfDay = 'morning' | 'afternoon' | 'evening' | 'night';

/** The hours that each can mean. Saturday night runs on into Sunday. */
const PARTS: Readonly<Record<PartOfDay, readonly [from: number, before: number]>> = {
  morning: [0, 12],
  afternoon: [12, 20],
  evening: [16, 25],
  night: [17, 30],
};

const PART_OF_DAY = /\b(?:(?:in the|at) )?(morning|afternoon|evening|night)\b/;
const CLOCK = /^(?:at )?(\d\d?)(?:([:.h]?)([0-5]\d)(?::([0-5]\d))?)? ?(h|o'?clock)? ?(?:([ap])\.? ?m\.?)?$/;

/** Takes "in the evening" and the like out of a text in lower case. */
export function withoutPartOfDay(text: string): { text: string; part: PartOfDay | undefined } {
  const part = PART_OF_DAY.exec(text)?.[1] as PartOfDay | undefined;
  return { text: text.replace(PART_OF_DAY, '').replace(/ +/g, ' ').trim(), part };
}

/**
 * What a text in lower case can mean, each as the time since its day began: `19:30`, `19h30`, `7.30pm`, `noon`.
 * `7:30` has two meanings, and `07:30` and `10:30` go by the 24-hour clock. Midnight ends its day.
 */
export function timesOfDay(text: string, part?: PartOfDay): number[] {
  const named = text
    .replace(/(?:12 ?)?(?:noon|midday)$/, '12pm')
    .replace(/(?:12 ?)?midnight$/, '24:00')
    .replace(/’/, "'");
  const [, hours, mark, minutes, seconds = '0', suffix, half] = CLOCK.exec(named) ?? [];
  if (!hours) return [];
  const hour = Number(hours);
  const time = hour * HOUR + Number(minutes ?? 0) * MINUTE + Number(seconds) * SECOND;
  if (half ? hour < 1 || hour > 12 : time > DAY) return [];
  const [morning, evening] = [time % (12 * HOUR), (time % (12 * HOUR)) + 12 * HOUR];
  const isBy24Hours = hour > 12 || hours.startsWith('0') || mark === 'h' || suffix === 'h';
  const halves = half ? [half === 'a' ? morning : evening] : isBy24Hours ? [time] : [morning, evening];
  if (!part) return halves.length > 1 && hour >= 10 && minutes ? [time] : halves;
  const [from, before] = PARTS[part];
  return halves.flatMap((one) => [one, one + DAY]).filter((one) => one >= from * HOUR && one < before * HOUR);
}

/** The one time of day that a text in lower case means. */
export function readTimeOfDay(text: string, part?: PartOfDay): Result<number, TimeOfDayFault> {
  const [time, other] = timesOfDay(text, part);
  if (time === undefined) return refuse({ code: 'moment-unread' });
  return other === undefined ? ok(time) : refuse({ code: 'moment-am-or-pm' });
}

/** HH:mm, as times of day are stored. */
export function makeTimeOfDay(time: number): string {
  return new Date(time).toISOString().slice(11, 16);
}
