import { type ByColor, COLORS } from '../chess/color.js';
import type { Player } from '../game/seat.js';
import { NO_SERVER } from '../support/shards.js';
import type { MemberRequest } from './member-data.js';
import type { AtOutlet, Venue } from './outlets.js';
import { atEachOutlet, seenBy } from './outlets.js';

/** Those who will read an answer. Nothing that has a channel reaches them unless `isSeenBy` says so. */
export interface Audience {
  readonly guildId: string;
  /** Set when it is one member, who always sees their own games. */
  readonly memberId?: string;
  canSee(placeId: string): Promise<boolean>;
}

/** Who is acting, as a use case knows them. */
export type Actor = MemberRequest & Required<Audience> & { readonly member: Player };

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

/** Anything that was made in a channel. */
export interface Placed {
  readonly guildId: string;
  /** The channel whose readers may see it. Null for all of the server. */
  readonly placeId: string | null;
  /** Those who see it wherever it is, such as a game's players. */
  readonly ownerIds?: readonly string[];
}

/** The rule: a thing is seen by its owners, and by those who can see where it was made. */
export async function isSeenBy(
  audience: Audience,
  { guildId, placeId, ownerIds = [] }: Placed,
): Promise<boolean> {
  if (guildId !== audience.guildId) return false;
  return placeId === null || ownerIds.some((id) => id === audience.memberId) || audience.canSee(placeId);
}

export async function seenAmong<Thing>(
  audience: Audience,
  things: readonly Thing[],
  whereIs: (thing: Thing) => Placed,
): Promise<Thing[]> {
  const seen: Thing[] = [];
  for (const thing of things) if (await isSeenBy(audience, whereIs(thing))) seen.push(thing);
  return seen;
}

/**
 * The game at the outlet where the audience may see it, if there is one. A player sees it at their own: in its club,
 * outside any server, and everywhere if it has no club.
 */
export async function shownTo<Game extends AtOutlet>(
  audience: Audience,
  game: Game,
  players: ByColor<Player>,
): Promise<Game | undefined> {
  const side = COLORS.find((color) => players[color].id === audience.memberId);
  if (side && isAmongOwn(audience, game)) return seenBy(game, side);
  for (const there of atEachOutlet(game))
    if (await isSeenBy(audience, { guildId: there.guildId, placeId: placeIdOf(there) })) return there;
  return undefined;
}

/** Whether a game counts among its players' own where this audience is. */
export function isAmongOwn({ guildId }: Audience, { clubId }: Pick<AtOutlet, 'clubId'>): boolean {
  return clubId === guildId || clubId === NO_SERVER || guildId === NO_SERVER;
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

/** Outside any server a member sees their own games, from everywhere, and no others. */
export function aloneWith(memberId: string): Required<Audience> {
  return { guildId: NO_SERVER, memberId, canSee: async () => false };
}
