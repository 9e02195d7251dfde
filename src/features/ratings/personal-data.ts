import type { Database } from '../../db/database.js';
import type { RatingEntry } from '../../db/generated/sqlite/client.js';
import { ANONYMOUS } from '../../game/seat.js';
import { firstToFindRows, inSteps, type PersonalData, ROWS_A_STEP } from '../../service/personal-data.js';

export function ratingData(db: Database): PersonalData {
  async function* ratedGames(userId: string): AsyncGenerator<object> {
    // The ids come from an index alone, so that no step reads all of the member's entries.
    const entries = inSteps<RatingEntry>(async (last) => {
      const rows = await db.$queryRaw<{ id: unknown }[]>`
        SELECT "id" FROM "RatingEntry" WHERE "userId" = ${userId} AND "id" + 0 > ${last?.id ?? 0} ORDER BY "id" + 0 LIMIT ${ROWS_A_STEP}`;
      return db.ratingEntry.findMany({
        where: { id: { in: rows.map(({ id }) => Number(id)) } },
        orderBy: { id: 'asc' },
      });
    });
    for await (const { id: _id, opponentId: _opponentId, ...entry } of entries) yield entry;
  }

  return {
    export: async (userId) => ({
      ratings: await db.rating.findMany({
        where: { userId },
        orderBy: [{ kind: 'asc' }, { guildId: 'asc' }],
      }),
      ratedGames: ratedGames(userId),
    }),
    async eraseGames(tx, gameIds) {
      await tx.struckGame.deleteMany({ where: { gameId: { in: [...gameIds] } } });
    },
    eraseSome: (tx, userId) =>
      firstToFindRows(
        () => tx.rating.deleteMany({ where: { userId } }),
        () => tx.ratingEntry.deleteMany({ where: { userId }, limit: ROWS_A_STEP }),
        () =>
          tx.ratingEntry.updateMany({
            where: { opponentId: userId },
            data: { opponentId: ANONYMOUS.id },
            limit: ROWS_A_STEP,
          }),
      ),
  };
}
