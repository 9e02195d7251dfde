import { COLORS } from '../../chess/color.js';
import type { PersonalTransaction, Transaction } from '../../db/database.js';
import { canBeRated, resultOf } from '../../game/outcome.js';
import { isMember } from '../../game/seat.js';
import type { GameResult, Settler } from '../../service/settlement.js';
import { shardKeyOf } from '../../support/shards.js';
import { AT_ONCE, DAY } from '../../support/time.js';
import { RATING_KIND, ratingKindOf } from './rating-kind.js';
import { standingsOf } from './standings.js';

const WHITE_SCORES = { '1-0': 1, '1/2-1/2': 0.5, '0-1': 0, '*': undefined };

/** Makes other writers of this server's ratings wait for the transaction. */
export async function lockRatings(tx: Transaction, guildId: string): Promise<void> {
  await tx.$executeRaw`INSERT INTO "RatingPool" ("guildId") VALUES (${guildId}) ON CONFLICT ("guildId") DO UPDATE SET "guildId" = excluded."guildId"`;
}

/** A game with a result is entered. If it was entered with another, or has lost its result, later ratings are owed anew. */
export const settleRatings: Settler = async (tx, result) => {
  const { gameId, guildId, players, outcome } = result;
  if (!result.isRated) return;
  await lockRatings(tx, guildId);
  const entries = await tx.ratingEntry.findMany({ where: { gameId } });
  const whiteScore = canBeRated(outcome, result.plies) ? WHITE_SCORES[resultOf(outcome)] : undefined;
  if (entries.length === 0) return whiteScore === undefined ? undefined : enter(tx, result, whiteScore);
  if (whiteScore === undefined) {
    const inOrder = entries.toSorted((a, b) => a.id - b.id);
    const entryIds = inOrder.map(({ id }) => id).join(' ');
    const starts = inOrder.map(({ start }) => start ?? 0).join(' ');
    const { kind, playedAt } = entries[0]!;
    await tx.struckGame.create({ data: { gameId, entryIds, starts, kind, playedAt } });
  }
  let hasChanged = false;
  for (const { id, userId, kind, score: entered } of entries) {
    const score = whiteScore === undefined || userId === players.white.id ? whiteScore : 1 - whiteScore;
    if (score === entered) continue;
    hasChanged = true;
    if (score === undefined) await strikeOut(tx, id, { guildId, userId, kind });
    else await tx.ratingEntry.updateMany({ where: { id }, data: { score } });
  }
  if (hasChanged) await oweRecalculation(tx, guildId);
};

async function oweRecalculation(tx: Transaction, guildId: string): Promise<void> {
  await tx.recalculation.upsert({
    where: { guildId },
    create: { guildId, shardKey: shardKeyOf(guildId), version: 1, dueAt: AT_ONCE },
    update: { version: { increment: 1 }, dueAt: AT_ONCE },
  });
}

async function strikeOut(
  tx: Transaction,
  id: number,
  rating: { guildId: string; userId: string; kind: string },
): Promise<void> {
  await tx.ratingEntry.deleteMany({ where: { id } });
  if (!(await tx.ratingEntry.findFirst({ where: rating, orderBy: { playedAt: 'desc' } })))
    await tx.rating.deleteMany({ where: rating });
}

async function enter(tx: PersonalTransaction, result: GameResult, whiteScore: number): Promise<void> {
  const { gameId, guildId } = result;
  const players = COLORS.map((color) => result.players[color]);
  // A game whose void is undone goes back to its place, so that every rating is as if it had never been voided.
  const struck = await tx.struckGame.findUnique({ where: { gameId } });
  if (struck) await tx.struckGame.delete({ where: { gameId } });
  if (!players.every(isMember)) return;
  if (struck) await oweRecalculation(tx, guildId);
  const entryIds = struck?.entryIds.split(' ').map(Number) ?? [];
  const kept = struck?.starts?.split(' ').map(Number) ?? [];
  const kind = struck ? RATING_KIND.parse(struck.kind) : ratingKindOf(result.variant, result.timeControl);
  const playedAt = Number(struck?.playedAt ?? result.changedAt);
  const [whiteId, blackId] = [result.players.white.id, result.players.black.id];
  const standings = await standingsOf(tx, guildId, [whiteId, blackId]);
  const recent = {
    guildId,
    userId: whiteId,
    opponentId: blackId,
    kind,
    counts: true,
    playedAt: { gt: playedAt - DAY },
  };
  for (const earlier of await tx.ratingEntry.findMany({ where: recent }))
    standings.recall(kind, whiteId, blackId, Number(earlier.playedAt));

  const sides = [
    { userId: whiteId, opponentId: blackId, score: whiteScore },
    { userId: blackId, opponentId: whiteId, score: 1 - whiteScore },
  ].map((side, index) => ({
    ...side,
    start: struck ? kept[index] || null : standings.starts.get(side.userId),
  }));

  for (const [index, figures] of standings.play(kind, sides, playedAt).entries()) {
    const { id: userId, name } = players[index]!;
    await tx.ratingEntry.create({
      data: { id: entryIds[index], ...sides[index]!, ...figures, guildId, gameId, kind, playedAt },
    });
    const data = figures.counts && { ...standings.byUser(kind).get(userId)!, name };
    if (data)
      await tx.rating.upsert({
        where: { guildId_userId_kind: { guildId, userId, kind } },
        create: { ...data, guildId, userId, kind },
        update: data,
      });
  }
}
