// The writes that keep `OpeningGame`, `OpeningMove` and `OpeningTally` in step. The caller holds the server's lock.

import type { Transaction } from '../../db/database.js';
import { type OpeningGame, Prisma } from '../../db/generated/sqlite/client.js';
import { sqlIds } from '../../db/shards.js';
import { literalsOf } from '../../db/sql-values.js';
import { movesByPosition, serverKey } from './keys.js';

/** From this many games on, a position is answered from totals, so that no answer reads more rows than this. */
export const CROWDED_FROM = 200;

/** The games that went through some positions, in the columns of a total. */
export const SQL_MOVES_WITH_GAMES = `"OpeningMove" AS m JOIN "OpeningGame" AS g ON g."gameId" = m."gameId"`;

/** The games are of one server, and none of them is in the index. */
export async function addGames(tx: Transaction, games: readonly OpeningGame[]): Promise<void> {
  if (!games[0]) return;
  const server = serverKey(games[0].guildId);
  const rows = games.flatMap((game) =>
    [...movesByPosition(game)].map(([position, move]) => ({ ...game, position, move })),
  );
  await tx.openingGame.createMany({ data: [...games] });
  await tx.$executeRaw`INSERT INTO "OpeningMove" ("server", "position", "gameId", "move")
    VALUES ${literalsOf(rows.map(({ position, gameId, move }) => [server, position, gameId, move]))}`;

  const positions = [...new Set(rows.map(({ position }) => position))];
  const crowded = await tallied(tx, server, positions);
  await addToTallies(
    tx,
    server,
    rows.filter(({ position }) => crowded.has(position)),
  );
  await beginTallies(
    tx,
    server,
    positions.filter((position) => !crowded.has(position)),
  );
}

/** As it was counted, which may not be as the game now stands. */
export async function removeGame(tx: Transaction, game: OpeningGame): Promise<void> {
  const { gameId, placeId, won } = game;
  const server = serverKey(game.guildId);
  const moves = movesByPosition(game);
  const positions = [...moves.keys()];
  await tx.openingGame.deleteMany({ where: { gameId } });
  await tx.openingMove.deleteMany({ where: { server, position: { in: positions }, gameId } });

  const crowded = await tallied(tx, server, positions);
  if (crowded.size === 0) return;
  const played = literalsOf([...crowded].map((position) => [position, moves.get(position)!]));
  const own = Prisma.sql`${sqlAt(server, [...crowded])} AND "placeId" = ${placeId} AND "won" = ${won}
    AND ("position", "move") IN (VALUES ${played})`;
  await tx.$executeRaw`DELETE FROM "OpeningTally" WHERE ${own} AND "games" = 1`;
  await tx.$executeRaw`UPDATE "OpeningTally" SET "games" = "games" - 1 WHERE ${own}`;
  await tx.$executeRaw`UPDATE "OpeningTally" SET "gameId" = (
      SELECT m."gameId" FROM ${Prisma.raw(SQL_MOVES_WITH_GAMES)}
      WHERE m."server" = "OpeningTally"."server" AND m."position" = "OpeningTally"."position"
        AND m."move" = "OpeningTally"."move" AND g."placeId" = ${placeId} AND g."won" = ${won}
      ORDER BY m."gameId" DESC LIMIT 1
    ) WHERE ${own} AND "gameId" = ${gameId}`;
}

function sqlAt(server: number, positions: readonly number[]): Prisma.Sql {
  return Prisma.raw(`"server" = ${server} AND "position" IN ${sqlIds(positions)}`);
}

/** Those of the positions that have totals. It looks at one row of each, however many it has. */
async function tallied(tx: Transaction, server: number, positions: readonly number[]): Promise<Set<number>> {
  const rows = await tx.$queryRaw<{ position: unknown }[]>`
    SELECT column1 AS "position" FROM (VALUES ${literalsOf(positions.map((position) => [position]))}) AS asked
    WHERE (SELECT 1 FROM "OpeningTally" WHERE "server" = ${Prisma.raw(String(server))} AND "position" = column1 LIMIT 1) = 1`;
  return new Set(rows.map(({ position }) => Number(position)));
}

async function addToTallies(
  tx: Transaction,
  server: number,
  rows: readonly (OpeningGame & { position: number; move: string })[],
): Promise<void> {
  if (rows.length === 0) return;
  const added = literalsOf(rows.map((row) => [row.position, row.placeId, row.move, row.won, row.gameId]));
  await tx.$executeRaw`INSERT INTO "OpeningTally" ("server", "position", "placeId", "move", "won", "games", "gameId")
    SELECT ${Prisma.raw(String(server))}, column1, column2, column3, column4, COUNT(*), MAX(column5)
    FROM (VALUES ${added}) AS added GROUP BY column1, column2, column3, column4
    ON CONFLICT ("server", "position", "placeId", "move", "won") DO UPDATE SET
      "games" = "OpeningTally"."games" + excluded."games",
      "gameId" = CASE WHEN excluded."gameId" > "OpeningTally"."gameId" THEN excluded."gameId" ELSE "OpeningTally"."gameId" END`;
}

/** Totals up those of the positions that have become crowded. */
async function beginTallies(tx: Transaction, server: number, positions: readonly number[]): Promise<void> {
  const rows = await tx.$queryRaw<{ position: unknown }[]>`
    SELECT "position" FROM "OpeningMove" WHERE ${sqlAt(server, positions)} GROUP BY "position" HAVING COUNT(*) >= ${CROWDED_FROM}`;
  if (rows.length === 0) return;
  const crowded = rows.map(({ position }) => Number(position));
  await tx.$executeRaw`INSERT INTO "OpeningTally" ("server", "position", "placeId", "move", "won", "games", "gameId")
    SELECT "server", "position", "placeId", "move", "won", COUNT(*), MAX(m."gameId") FROM ${Prisma.raw(SQL_MOVES_WITH_GAMES)}
    WHERE ${sqlAt(server, crowded)} GROUP BY "server", "position", "placeId", "move", "won"`;
}
