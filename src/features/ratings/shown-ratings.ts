import { type ByColor, byColor } from '../../chess/color.js';
import type { Database } from '../../db/database.js';
import type { Rating } from '../../db/generated/sqlite/client.js';
import { isMember } from '../../game/seat.js';
import type { GameRecord } from '../../service/game-record.js';
import { NEWCOMER, ratingText } from '../../support/glicko.js';
import { startsOf } from '../accounts/site-ratings.js';
import { ratingKindOf } from './rating-kind.js';
import { Standings } from './standings.js';

/** The ratings on a game's picture: those that a rated game ended on, and else those that its terms call for. */
export async function shownRatings(
  db: Database,
  { id, clubId: guildId, game, isRated }: GameRecord,
  now: number,
): Promise<ByColor<string | undefined>> {
  const { white, black } = game.players;
  const entries = isRated && game.outcome ? await db.ratingEntry.findMany({ where: { gameId: id } }) : [];
  // Read for every move.
  const rows = await db.$plain.select<Rating>(
    'SELECT * FROM "Rating" WHERE "guildId" = ? AND "userId" IN (?, ?)',
    guildId,
    white.id,
    black.id,
  );
  const kind = ratingKindOf(game.variant, game.clock.control);
  const known = new Standings(rows);
  const newcomers = isRated ? [white.id, black.id].filter((one) => !known.ratingAt(kind, one, now)) : [];
  const standings =
    newcomers.length > 0 ? new Standings(rows, await startsOf(db, guildId, newcomers)) : known;
  return byColor((color) => {
    const seat = game.players[color];
    const entry = entries.find(({ userId }) => userId === seat.id);
    if (entry) return ratingText({ rating: entry.after, deviation: entry.deviation });
    const present = standings.ratingAt(kind, seat.id, now);
    if (present) return ratingText(present);
    return isRated && isMember(seat) ? ratingText(NEWCOMER) : undefined;
  });
}
