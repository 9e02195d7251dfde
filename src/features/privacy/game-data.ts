import { COLORS } from '../../chess/color.js';
import { History } from '../../chess/history.js';
import { makePgn } from '../../chess/notation/pgn-writer.js';
import { lineSan } from '../../chess/notation/san.js';
import { colorOf, type Game } from '../../game/game.js';
import { OwnGames } from '../../service/own-games.js';
import type { PersonalData } from '../../service/personal-data.js';
import { exportedPgn } from '../../text/exported-pgn.js';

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
        conditionalLines: ownLines(record.game, userId),
        hadHintOrTakeback: record.wasHelped || undefined,
      })),
      gamesRuledOn: ownGames.ruledOn(userId),
    }),
    eraseSome: (tx, userId) =>
      ownGames.anonymiseSome(tx, userId, async (gameIds) => {
        for (const holder of others) await holder.eraseGames?.(tx, gameIds);
      }),
  };
}

function ownLines(game: Game, userId: string): string[] | undefined {
  const lines = COLORS.flatMap((color) => (game.players[color].id === userId ? game.lines[color] : []));
  return lines.length > 0
    ? lines.map((line) => lineSan(History.from(game.history.position, line).plies()))
    : undefined;
}
