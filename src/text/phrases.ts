import type { Color } from '../chess/color.js';
import { ROLES, type Role } from '../chess/role.js';
import { shortened } from '../support/shortened.js';
import { DAY, HOUR, MINUTE, SECOND } from '../support/time.js';

// Made at first use, since loading a locale's data would slow every command's start.
let plurals: Intl.PluralRules | undefined;
let lists: Intl.ListFormat | undefined;
let units: { size: number; words: Intl.NumberFormat }[] | undefined;

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function sideName(color: Color): string {
  return capitalised(color);
}

export function counted(count: number, noun: string, plural = `${noun}s`): string {
  plurals ??= new Intl.PluralRules('en');
  return `${count} ${plurals.select(count) === 'one' ? noun : plural}`;
}

/** `a, b and c`. */
export function listed(items: readonly string[], conjunction = 'and'): string {
  // British English has no Oxford comma.
  lists ??= new Intl.ListFormat('en-GB');
  if (conjunction === 'and') return lists.format(items);
  return lists
    .formatToParts(items)
    .map(({ type, value }) => (type === 'literal' ? value.replace('and', conjunction) : value))
    .join('');
}

/** `1 queen and 2 pawns`. */
export function rolesText(roles: readonly (Role | undefined)[]): string {
  return listed(
    ROLES.flatMap((role) => {
      const count = roles.filter((one) => one === role).length;
      return count > 0 ? counted(count, role) : [];
    }),
  );
}

/** A user's text, cut short and fenced, so that it is inert in Discord and in a terminal. */
export function quoted(text: string): string {
  return `\`${shortened(text.replace(/[`\p{C}]/gu, '?'), 40) || ' '}\``;
}

/** The two largest units: `2 days 3 hours`. */
export function durationText(milliseconds: number): string {
  units ??= Object.entries({ day: DAY, hour: HOUR, minute: MINUTE, second: SECOND }).map(([unit, size]) => ({
    size,
    words: new Intl.NumberFormat('en', { style: 'unit', unit, unitDisplay: 'long', useGrouping: false }),
  }));
  const first = units.findIndex(({ size }) => milliseconds >= size);
  if (first < 0) return '0 seconds';
  let left = milliseconds;
  return units
    .slice(first, first + 2)
    .flatMap(({ size, words }) => {
      const count = Math.floor(left / size);
      left -= count * size;
      return count > 0 ? words.format(count) : [];
    })
    .join(' ');
}
