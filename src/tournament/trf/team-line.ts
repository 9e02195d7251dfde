import type { TeamCard } from '../tournament.js';

export interface TeamLine extends TeamCard {
  readonly line: number;
  /** Only a `310` line gives one. */
  readonly number?: number;
}

export const TEAM_NAME_WIDTH = 32;

// Offsets from 0.
const OLD = { name: 4, players: 36 };
const NEW = { name: 8, gap: 71, players: 73 };

const NUMBERS_IN_COLUMNS = /^(?:(?: {4}| {3}\d| {2}\d{2}| \d{3}|\d{4})(?: |$))+$/;
/** No number runs on into the column of the space after it. */
const isInColumns = (numbers: string): boolean =>
  numbers.length % 5 === 4 && NUMBERS_IN_COLUMNS.test(numbers);

/** A `013` line, or the `310` that replaces it in the 2026 format. Undefined if its players cannot be told. */
export function readTeamLine(text: string, line: number): TeamLine | undefined {
  if (text.startsWith('013')) {
    const [name, numbers] = nameAndNumbers(text);
    return { line, name: name.trim(), players: playersIn(numbers) };
  }
  // Points and a rank come before its players, so only their columns tell which is which.
  const number = /^310 ([ \d]{2}\d) /.exec(text)?.[1];
  const numbers = text.slice(NEW.players);
  if (!number || text.slice(NEW.gap, NEW.players).trim() || !isInColumns(numbers)) return undefined;
  const name = text.slice(NEW.name, NEW.name + TEAM_NAME_WIDTH).trim();
  return { line, number: Number(number), name, players: playersIn(numbers) };
}

/**
 * A name may end in a number, so the columns decide, or else a wide gap. With neither, such a number is taken for a
 * player, who is then found to be unknown or listed twice.
 */
function nameAndNumbers(text: string): [name: string, numbers: string] {
  const [name, numbers] = [text.slice(OLD.name, OLD.players), text.slice(OLD.players)];
  if (isInColumns(numbers) && !/ {2}\d[\d ]*$/.test(name.trim())) return [name, numbers];
  const rest = text.slice(OLD.name).trim();
  let start = rest.length;
  while (start > 0 && /[\d ]/.test(rest[start - 1]!)) start--;
  const gap = [rest.indexOf('  ', start), rest.indexOf(' ', start)].find((at) => at >= 0) ?? rest.length;
  return [rest.slice(0, gap), rest.slice(gap)];
}

/** 0 is an empty board. */
function playersIn(numbers: string): number[] {
  return numbers.split(' ').map(Number).filter(Boolean);
}
