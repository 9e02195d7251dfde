import type { Color } from '../chess/color.js';
import { shortened } from '../support/shortened.js';
import { DAY, HOUR, MINUTE, SECOND } from '../support/time.js';

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function sideName(color: Color): string {
  return capitalised(color);
}

export function counted(count: number, noun: string, plural = `${noun}s`): string {
  return `${count} ${count === 1 ? noun : plural}`;
}

/** `a, b and c`. */
export function listed(items: readonly string[], conjunction = 'and'): string {
  return items.length < 2
    ? items.join('')
    : `${items.slice(0, -1).join(', ')} ${conjunction} ${items.at(-1)}`;
}

/** A user's text, cut short and fenced, so that it is inert in Discord and in a terminal. */
export function quoted(text: string): string {
  return `\`${shortened(text.replace(/[`\p{C}]/gu, '?'), 40) || ' '}\``;
}

/** The two largest units: `2 days 3 hours`. */
export function durationText(milliseconds: number): string {
  const units = [
    ['day', DAY],
    ['hour', HOUR],
    ['minute', MINUTE],
    ['second', SECOND],
  ] as const;
  const first = units.findIndex(([, size]) => milliseconds >= size);
  if (first < 0) return '0 seconds';
  let left = milliseconds;
  return units
    .slice(first, first + 2)
    .flatMap(([name, size]) => {
      const count = Math.floor(left / size);
      left -= count * size;
      return count > 0 ? counted(count, name) : [];
    })
    .join(' ');
}
