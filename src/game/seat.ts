import type { ByColor } from '../chess/color.js';

/** A seat as it is stored, and as Discord gives a member. */
export interface Player {
  readonly id: string;
  readonly name: string;
}

/** Who plays a side. A team moves by ballot, and an anonymous seat is that of a member who has had their data deleted. */
export type Seat = Player &
  (
    | { readonly kind: 'member' | 'anonymous' }
    | { readonly kind: 'team'; readonly roleId: string }
    | { readonly kind: 'computer'; readonly level: number }
  );

export const ANONYMOUS: Player = { id: 'anonymous', name: 'Anonymous' };

/** The one place that reads a kind from a stored id. */
export function seatOf({ id, name }: Player): Seat {
  const [, prefix, rest = ''] = /^(engine|team)-(.+)$/.exec(id) ?? [];
  if (prefix === 'engine') return { kind: 'computer', id, name, level: Number(rest) };
  if (prefix === 'team') return { kind: 'team', id, name, roleId: rest };
  return { kind: id === ANONYMOUS.id ? 'anonymous' : 'member', id, name };
}

export function computerSeat(level: number): Seat {
  return seatOf({ id: `engine-${level}`, name: `Computer, level ${level}` });
}

/** The holders of a role. A server's own id stands for all of its members, as it does in Discord. */
export function teamSeat(role: Player): Seat {
  return seatOf({ id: `team-${role.id}`, name: role.name });
}

export function isMember(seat: Seat): boolean {
  return seat.kind === 'member';
}

export function memberIds(players: ByColor<Seat>): string[] {
  return [players.white, players.black].filter(isMember).map(({ id }) => id);
}
