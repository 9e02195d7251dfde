import type { ByColor } from '../../chess/color.js';
import type { Database } from '../../db/database.js';
import type { GameRecord } from '../../service/game-record.js';
import type { Now } from '../../support/time.js';
import { type RatingKind, ratingKindOf } from './rating-kind.js';
import { standingsOf } from './standings.js';

/** How strong members are known to be. A newcomer has no rating here, where a game would start them on one. */
export class KnownRatings {
  constructor(private readonly parts: { db: Database; now: Now }) {}

  async inGame({ id, clubId, game }: GameRecord): Promise<ByColor<number | undefined>> {
    const entries = await this.parts.db.ratingEntry.findMany({ where: { gameId: id } });
    const kind = ratingKindOf(game.variant, game.clock.control);
    const [white, black] = await Promise.all(
      [game.players.white, game.players.black].map(
        async (seat) =>
          entries.find(({ userId }) => userId === seat.id)?.before ?? this.present(clubId, seat.id, kind),
      ),
    );
    return { white, black };
  }

  async present(guildId: string, userId: string, kind: RatingKind = 'live'): Promise<number | undefined> {
    return (await standingsOf(this.parts.db, guildId, [userId])).ratingAt(kind, userId, this.parts.now())
      ?.rating;
  }
}
