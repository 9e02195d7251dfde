import type { History } from '../history.js';
import { ROLES, type Role } from '../role.js';

/** What one side has taken and given, dearest first. Pieces of one kind cancel out. */
export interface Trade {
  readonly won: readonly Role[];
  readonly given: readonly Role[];
}

/** For the side that plays the move at `first`. With a promotion, captures do not tell the story, so there is none. */
export function tradeIn(line: History, first: number): Trade | undefined {
  if (line.moves.some(({ promotion }) => promotion)) return undefined;
  const winner = line.positions[first]!.turn;
  const victims = line.plies().flatMap(({ before, move }) => before.capturedBy(move) ?? []);
  const surplus = (sign: 1 | -1): Role[] =>
    ROLES.flatMap((role) => {
      const net = victims
        .filter((victim) => victim.role === role)
        .reduce((sum, { color }) => sum + (color === winner ? -sign : sign), 0);
      return Array<Role>(Math.max(0, net)).fill(role);
    });
  return { won: surplus(1), given: surplus(-1) };
}
