import { COLORS } from '../../chess/color.js';
import { makePgn } from '../../chess/notation/pgn-writer.js';
import type { Database } from '../../db/database.js';
import { exportedPgn } from '../../discord/commands/export.js';
import type { PersonalData } from '../../discord/kit/feature.js';
import type { Notice } from '../../game/action.js';
import { ANONYMOUS } from '../../game/seat.js';
import { playedBy } from '../../service/game-lists.js';
import { recordOf } from '../../service/game-record.js';
import { nextTurn } from '../../support/next-turn.js';

const BATCH = 25;

/** What the games themselves hold about a member. Each feature answers for its own tables. */
export function coreData(db: Database): PersonalData {
  const involving = (userId: string) => ({ OR: [{ challengerId: userId }, { opponentId: userId }] });
  const ruledBy = (userId: string) => ({ notice: { contains: `"id":"${userId}"` } });

  async function gamesOf(userId: string): Promise<object[]> {
    const ids = (
      await db.game.findMany({ where: playedBy(userId), select: { id: true }, orderBy: { id: 'asc' } })
    ).map(({ id }) => id);
    const games: object[] = [];
    for (let start = 0; start < ids.length; start += BATCH) {
      await nextTurn();
      for (const row of await db.game.findMany({
        where: { id: { in: ids.slice(start, start + BATCH) } },
        orderBy: { id: 'asc' },
      })) {
        const side = row.whiteId === userId ? 'white' : 'black';
        games.push({
          game: row.id,
          server: row.guildId,
          channel: row.channelId,
          side,
          pgn: makePgn(exportedPgn(recordOf(row))),
        });
      }
    }
    return games;
  }

  return {
    export: async (userId) => ({
      settings: await db.memberSettings.findUnique({ where: { userId } }),
      challenges: await db.challenge.findMany({ where: involving(userId), omit: { shardKey: true } }),
      games: await gamesOf(userId),
      gamesRuledOn: (await db.game.findMany({ where: ruledBy(userId), select: { id: true } })).map(
        ({ id }) => id,
      ),
    }),

    async erase(tx, userId) {
      await tx.memberSettings.deleteMany({ where: { userId } });
      await tx.challenge.deleteMany({ where: involving(userId) });
      for (const { id, notice } of await tx.game.findMany({
        where: ruledBy(userId),
        select: { id: true, notice: true },
      })) {
        const anonymous = { ...(JSON.parse(notice) as Notice), moderator: ANONYMOUS };
        await tx.game.updateMany({ where: { id, notice }, data: { notice: JSON.stringify(anonymous) } });
      }
      for (const color of COLORS) {
        const data = {
          [`${color}Id`]: ANONYMOUS.id,
          [`${color}Name`]: ANONYMOUS.name,
          version: { increment: 1 },
        };
        await tx.game.updateMany({ where: { [`${color}Id`]: userId }, data });
      }
      // A game that is nobody's any more is of no use to anyone.
      const nobody = [ANONYMOUS.id, { startsWith: 'engine-' }];
      const OR = nobody.flatMap((other) => [
        { whiteId: ANONYMOUS.id, blackId: other },
        { blackId: ANONYMOUS.id, whiteId: other },
      ]);
      await tx.game.deleteMany({ where: { OR } });
    },
  };
}
