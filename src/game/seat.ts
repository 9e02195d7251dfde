import type { ByColor } from '../chess/color.js';

/** A seat as it is stored, and as Discord gives a member. */
export interface Player {
  readonly id: string;
  readonly name: string;
}

/** How the computer plays: as the engine at a level, or as a person of a rating. */
export type Strength =
  | { readonly level: number }
  /** One that `follows` was chosen to match its opponent, and the result decides the next. */
  | { readonly rating: number; readonly follows: boolean };

/** Who plays a side. A team moves by ballot, and an anonymous seat is that of a member who has had their data deleted. */
export type Seat = Player &
  (
    | { readonly kind: 'member' | 'anonymous' }
    | { readonly kind: 'team'; readonly roleId: string }
    | ({ readonly kind: 'computer' } & Strength)
  );

export const ANONYMOUS: Player = { id: 'anonymous', name: 'Anonymous' };

/** How the id of every computer's seat begins, and of those that follow. */
export const COMPUTER_IDS = { all: 'engine', following: 'engine-follows' } as const;

/** The one place that reads a kind from a stored id. */
export function seatOf({ id, name }: Player): Seat {
  const [, prefix, rest = ''] = /^(engine|team)-(.+)$/.exec(id) ?? [];
  if (prefix === 'engine') return { kind: 'computer', id, name, ...strengthIn(rest) };
  if (prefix === 'team') return { kind: 'team', id, name, roleId: rest };
  return { kind: id === ANONYMOUS.id ? 'anonymous' : 'member', id, name };
}

function strengthIn(text: string): Strength {
  const [, kind, rating] = /^(rated|follows)-(\d+)$/.exec(text) ?? [];
  return kind ? { rating: Number(rating), follows: kind === 'follows' } : { level: Number(text) };
}

export function computerSeat(strength: Strength): Seat {
  if ('level' in strength)
    return seatOf({ id: `engine-${strength.level}`, name: `Computer, level ${strength.level}` });
  const { rating, follows } = strength;
  return seatOf({
    id: `engine-${follows ? 'follows' : 'rated'}-${rating}`,
    name: `Computer, rated ${rating}`,
  });
}

/** Undefined for any seat but a computer's that plays as a person. */
export function ratingOf(seat: Seat): number | undefined {
  return 'rating' in seat ? seat.rating : undefined;
}

export function isFollowing(seat: Seat): boolean {
  return 'follows' in seat && seat.follows;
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
