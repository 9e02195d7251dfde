import { ROLES, type Role } from '../chess/role.js';
import { shortened } from '../support/shortened.js';
import type { Reader } from './reader.js';

export { capitalised } from './language.js';

type Optional = string | false | 0 | null | undefined;

/** Joins the whole sentences that are there. */
export function sentences(...parts: readonly Optional[]): string {
  return parts.filter(Boolean).join(' ');
}

/** `Game 12 · 10+5 · rated`, of the labels that are there. */
export function dotted(...labels: readonly Optional[]): string {
  return labels.filter(Boolean).join(' · ');
}

/** `1 queen and 2 pawns`. */
export function rolesText(reader: Reader, roles: readonly (Role | undefined)[]): string {
  return reader.list(
    ROLES.flatMap((role) => {
      const count = roles.filter((one) => one === role).length;
      return count > 0 ? reader.count(count, role) : [];
    }),
  );
}

/** A user's text, cut short and fenced, so that it is inert in Discord and in a terminal. */
export function quoted(text: string): string {
  return `\`${shortened(text.replace(/[`\p{C}]/gu, '?'), 40) || ' '}\``;
}
