import { element } from './dom.js';

const STYLES: Record<string, Intl.DateTimeFormatOptions> = {
  t: { timeStyle: 'short' },
  T: { timeStyle: 'medium' },
  d: { dateStyle: 'short' },
  D: { dateStyle: 'long' },
  f: { dateStyle: 'long', timeStyle: 'short' },
  F: { dateStyle: 'full', timeStyle: 'short' },
  s: { dateStyle: 'short', timeStyle: 'short' },
  S: { dateStyle: 'short', timeStyle: 'medium' },
};

const UNITS = [
  ['year', 31_536_000],
  ['month', 2_592_000],
  ['day', 86_400],
  ['hour', 3600],
  ['minute', 60],
] as const;

const RELATIVE = new Intl.RelativeTimeFormat('en');

export function timestamp(seconds: number, style = 'f'): HTMLElement {
  const date = new Date(seconds * 1000);
  const time = element('time', {
    dateTime: date.toISOString(),
    title: date.toLocaleString(undefined, STYLES.F),
  });
  if (style !== 'R')
    return Object.assign(time, { textContent: date.toLocaleString(undefined, STYLES[style]) });
  // The message list is a live region, which would otherwise read out every tick.
  return Object.assign(time, { className: 'relative', ariaLive: 'off', textContent: fromNow(date) });
}

export function tickTimestamps(): void {
  for (const time of document.querySelectorAll<HTMLTimeElement>('time.relative')) {
    const text = fromNow(new Date(time.dateTime));
    if (time.textContent !== text) time.textContent = text;
  }
}

function fromNow(date: Date): string {
  const seconds = (date.getTime() - Date.now()) / 1000;
  const [unit, length] = UNITS.find(([, size]) => Math.abs(seconds) >= size) ?? (['second', 1] as const);
  return RELATIVE.format(Math.round(seconds / length), unit);
}
