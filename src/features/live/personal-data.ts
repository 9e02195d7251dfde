import type { PersonalData } from '../../service/personal-data.js';
import { LiveLinks } from '../../web/server/links.js';

export function linkData(links: LiveLinks): PersonalData {
  return {
    export: async (userId) => ({
      liveLinks: (await links.heldBy(userId, 'game')).map(({ subjectId: game, locale, expiresAt }) => ({
        game,
        locale,
        expiresAt,
      })),
      studyLinks: (await links.heldBy(userId, 'study')).map(({ subjectId: study, ...link }) => ({
        study,
        ...link,
      })),
    }),
    eraseSome: async (tx, userId) => (await tx.liveLink.deleteMany({ where: { userId } })).count,
    async eraseGames(tx, gameIds) {
      await tx.liveLink.deleteMany({ where: { kind: 'game', subjectId: { in: [...gameIds] } } });
    },
  };
}
