import type { ByColor } from '../../chess/color.js';
import { byColor } from '../../chess/color.js';
import type { Database } from '../../db/database.js';
import type { Rating } from '../../db/generated/sqlite/client.js';
import { isMember } from '../../game/seat.js';
import type { GameRecord } from '../../service/game-record.js';
import { afterIdling, NEWCOMER, ratingText } from '../../support/glicko.js';

/** The ratings on a game's picture: those that a rated game ended on, and else the players' present ones. */
export async function shownRatings(
  db: Database,
  { id, guildId, game, isRated }: GameRecord,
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
  return byColor((color) => {
    const seat = game.players[color];
    const entry = entries.find(({ userId }) => userId === seat.id);
    if (entry) return ratingText({ rating: entry.after, deviation: entry.deviation });
    const row = rows.find(({ userId }) => userId === seat.id);
    if (row) return ratingText(afterIdling(row, now - Number(row.ratedAt)));
    return isRated && isMember(seat) ? ratingText(NEWCOMER) : undefined;
  });
}
