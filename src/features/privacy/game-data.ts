import { makePgn } from '../../chess/notation/pgn-writer.js';
import { colorOf } from '../../game/game.js';
import { OwnGames } from '../../service/own-games.js';
import type { PersonalData } from '../../service/personal-data.js';
import { exportedPgn } from '../../words/exported-pgn.js';

/** What the games themselves hold about a member. `others` lose what they keep of a game that is deleted. */
export function gameData(ownGames: OwnGames, others: readonly PersonalData[]): PersonalData {
  return {
    export: async (userId) => ({
      games: ownGames.map(userId, ownGames.ids(userId), (record) => ({
        game: record.id,
        server: record.guildId,
        channel: record.channelId,
        side: colorOf(record.game, userId),
        pgn: makePgn(exportedPgn(record)),
      })),
      gamesRuledOn: ownGames.ruledOn(userId),
    }),
    eraseSome: (tx, userId) =>
      ownGames.anonymiseSome(tx, userId, async (gameIds) => {
        for (const holder of others) await holder.eraseGames?.(tx, gameIds);
      }),
  };
}
