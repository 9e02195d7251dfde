import type { Database, Transaction } from '../../db/database.js';
import type { Game as GameRow, RatingEntry } from '../../db/generated/sqlite/client.js';
import { resultOf } from '../../game/outcome.js';
import { isMember, seatOf } from '../../game/seat.js';
import { outcomeOf } from '../../service/game-record.js';
import { DAY, MINUTE } from '../../support/time.js';
import { type Figures, Standings } from './standings.js';

const WHITE_SCORES = { '1-0': 1, '1/2-1/2': 0.5, '0-1': 0, '*': undefined };

/**
 * Brings the ratings in line with a rated game as it is now stored, and returns its entries. A game with a result
 * is entered, and one that has lost its result is struck out. Calling it again changes nothing.
 */
export function settle(db: Database, gameId: number, guildId: string): Promise<RatingEntry[]> {
  return db.$transaction(
    async (tx) => {
      await tx.$executeRaw`INSERT INTO "RatingPool" ("guildId") VALUES (${guildId}) ON CONFLICT ("guildId") DO UPDATE SET "guildId" = excluded."guildId"`;
      const game = await tx.game.findUnique({ where: { id: gameId } });
      const entries = await tx.ratingEntry.findMany({ where: { gameId } });
      const whiteScore = game ? WHITE_SCORES[resultOf(outcomeOf(game))] : undefined;
      if (game && whiteScore !== undefined) return entries.length > 0 ? entries : enter(tx, game, whiteScore);
      if (entries.length > 0) await strikeOut(tx, gameId, guildId);
      return [];
    },
    { timeout: MINUTE },
  );
}

async function enter(tx: Transaction, game: GameRow, whiteScore: number): Promise<RatingEntry[]> {
  const { id: gameId, guildId, whiteId, blackId } = game;
  const players = [
    { id: whiteId, name: game.whiteName },
    { id: blackId, name: game.blackName },
  ];
  if (!players.map(seatOf).every(isMember)) return [];
  const playedAt = Number(game.changedAt);

  const standings = new Standings();
  for (const row of await tx.rating.findMany({ where: { guildId, userId: { in: [whiteId, blackId] } } })) {
    standings.byUser.set(row.userId, { ...row, ratedAt: Number(row.ratedAt) });
  }
  const recent = {
    guildId,
    userId: whiteId,
    opponentId: blackId,
    counts: true,
    playedAt: { gt: playedAt - DAY },
  };
  for (const earlier of await tx.ratingEntry.findMany({ where: recent }))
    standings.recall(whiteId, blackId, Number(earlier.playedAt));

  const sides = [
    { userId: whiteId, opponentId: blackId, score: whiteScore },
    { userId: blackId, opponentId: whiteId, score: 1 - whiteScore },
  ];
  const entries: RatingEntry[] = [];
  for (const [index, figures] of standings.play(sides, playedAt).entries()) {
    const { id: userId, name } = players[index]!;
    entries.push(
      await tx.ratingEntry.create({ data: { ...sides[index]!, ...figures, guildId, gameId, playedAt } }),
    );
    const data = figures.counts && { ...standings.byUser.get(userId)!, name };
    if (data)
      await tx.rating.upsert({
        where: { guildId_userId: { guildId, userId } },
        create: { ...data, guildId, userId },
        update: data,
      });
  }
  return entries;
}

/** Every later rating may have rested on that game, so the server's games are replayed without it. */
async function strikeOut(tx: Transaction, gameId: number, guildId: string): Promise<void> {
  await tx.ratingEntry.deleteMany({ where: { gameId } });
  const sidesByGame = new Map<number, RatingEntry[]>();
  for (const entry of await tx.ratingEntry.findMany({ where: { guildId }, orderBy: { id: 'asc' } })) {
    sidesByGame.set(entry.gameId, [...(sidesByGame.get(entry.gameId) ?? []), entry]);
  }

  const standings = new Standings();
  for (const sides of sidesByGame.values()) {
    for (const [index, data] of standings.play(sides, Number(sides[0]?.playedAt)).entries()) {
      const entry = sides[index]!;
      const hasChanged = (Object.keys(data) as (keyof Figures)[]).some((key) => data[key] !== entry[key]);
      if (hasChanged) await tx.ratingEntry.updateMany({ where: { id: entry.id }, data });
    }
  }
  for (const { userId, rating, deviation, games } of await tx.rating.findMany({ where: { guildId } })) {
    const data = standings.byUser.get(userId);
    const where = { guildId, userId };
    if (!data) await tx.rating.deleteMany({ where });
    else if (data.rating !== rating || data.deviation !== deviation || data.games !== games)
      await tx.rating.updateMany({ where, data });
  }
}
