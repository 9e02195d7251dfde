import type { Database } from '../../db/database.js';
import { firstToFindRows, inSteps, type PersonalData, ROWS_A_STEP } from '../../service/personal-data.js';
import type { Repertoires } from './repertoires.js';

export function repertoireData(db: Database, repertoires: Repertoires): PersonalData {
  async function* withMoves(userId: string): AsyncGenerator<object> {
    for (const one of await repertoires.of(userId))
      yield { ...one, ...(await repertoires.contentOf(one.id)) };
  }

  return {
    export: async (userId) => ({
      repertoires: withMoves(userId),
      repertoireCards: inSteps<{ color: string; position: string }>(
        ({ color, position } = { color: '', position: '' }) =>
          db.repertoireCard.findMany({
            where: { userId, OR: [{ color: { gt: color } }, { color, position: { gt: position } }] },
            omit: { userId: true },
            orderBy: [{ color: 'asc' }, { position: 'asc' }],
            take: ROWS_A_STEP,
          }),
      ),
      drill: await db.drill.findUnique({ where: { userId }, omit: { id: true, userId: true } }),
    }),
    eraseSome: (tx, userId) =>
      firstToFindRows(
        () => tx.drill.deleteMany({ where: { userId } }),
        () => tx.repertoire.deleteMany({ where: { userId }, limit: 1 }),
        () => tx.repertoireCard.deleteMany({ where: { userId }, limit: ROWS_A_STEP }),
      ),
    forget: () => repertoires.forgetAll(),
  };
}
