import type { ByColor } from '../chess/color.js';
import { COLORS } from '../chess/color.js';
import type { Player } from '../game/seat.js';
import type { Venue } from './game-record.js';

/** Those who will read an answer. Nothing of a game reaches them unless `maySee` says so. */
export interface Audience {
  readonly guildId: string;
  /** Set when it is one member, who always sees their own games. */
  readonly memberId?: string;
  canSee(placeId: string): Promise<boolean>;
}

/** What Discord says of a member and one channel. */
export interface Access {
  readonly isInServer: boolean;
  readonly canSee: boolean;
  readonly roleIds: readonly string[];
}

/** The channel whose readers may see a game. A thread of the bot's own is public, so there it is the parent. */
export function placeIdOf({ channelId, parentChannelId, ownsThread }: Venue): string {
  return (ownsThread && parentChannelId) || channelId;
}

export const SQL_PLACE_ID =
  'CASE WHEN "ownsThread" THEN COALESCE("parentChannelId", "channelId") ELSE "channelId" END';

/** The rule: a game is seen by its players, and by those who can see where it was played. */
export async function maySee(audience: Audience, venue: Venue, players: ByColor<Player>): Promise<boolean> {
  if (venue.guildId !== audience.guildId) return false;
  return COLORS.some((color) => players[color].id === audience.memberId) || audience.canSee(placeIdOf(venue));
}

/** The rule for a query: the values of `SQL_PLACE_ID` that pass it. */
export async function visiblePlaces(audience: Audience, placeIds: readonly string[]): Promise<string[]> {
  const visible: string[] = [];
  for (const id of placeIds) if (await audience.canSee(id)) visible.push(id);
  return visible;
}

/** Those who were there. */
export function audienceAt(venue: Venue): Audience {
  return { guildId: venue.guildId, canSee: async (placeId) => placeId === placeIdOf(venue) };
}
