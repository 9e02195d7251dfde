import type { Database } from '../../db/database.js';
import type { PersonalData } from '../../service/personal-data.js';

export function linkData(db: Database): PersonalData {
  return {
    async export(userId) {
      const rows = await db.liveLink.findMany({ where: { userId }, orderBy: { targetId: 'asc' } });
      const links = rows.map((row) => ({ ...row, expiresAt: new Date(Number(row.expiresAt)) }));
      return {
        liveLinks: links.flatMap(({ kind, targetId: game, locale, expiresAt }) =>
          kind === 'game' ? { game, locale, expiresAt } : [],
        ),
        studyLinks: links.flatMap(({ kind, targetId: study, name, locale, expiresAt }) =>
          kind === 'study' ? { study, name, locale, expiresAt } : [],
        ),
        solvingLinks: links.flatMap(({ kind, name, locale, channelId, expiresAt }) =>
          kind === 'game' || kind === 'study' ? [] : { kind, name, locale, channelId, expiresAt },
        ),
      };
    },
    eraseSome: async (tx, userId) => (await tx.liveLink.deleteMany({ where: { userId } })).count,
    async eraseGames(tx, gameIds) {
      await tx.liveLink.deleteMany({ where: { kind: 'game', targetId: { in: [...gameIds] } } });
    },
  };
}
