import { Prisma } from '../db/generated/sqlite/client.js';
import { sqlOweAtHome } from '../db/outlets.js';
import { valuesOf } from '../db/sql-values.js';
import type { Notice } from '../game/action.js';
import { hold } from '../game/clock.js';
import { parseTimeControl } from '../game/time-control.js';
import { chunks } from '../support/chunks.js';
import { unwrap } from '../support/result.js';
import { AT_ONCE } from '../support/time.js';
import type { HoldClocks } from '../work/downtime.js';
import { ongoingGameOf } from './ongoing-game.js';

const RESUMED = JSON.stringify({ kind: 'resumed' } satisfies Notice);
const GAMES_A_WRITE = 500;

/** After an outage, a player does not know that play goes on until a board has told them. */
export const holdInterruptedClocks: HoldClocks = async (tx, { where, lost, now, includesDays }) => {
  const found = await tx.$queryRawUnsafe<{ id: number; timeControl: string; lost: bigint }[]>(
    `SELECT "id", "timeControl", CAST(${lost} AS BIGINT) AS "lost" FROM "Game" WHERE ${where}`,
  );
  const told = found.filter(
    ({ timeControl }) => includesDays || unwrap(parseTimeControl(timeControl)).kind === 'minutes',
  );
  for (const some of chunks(told, GAMES_A_WRITE)) {
    const losses = new Map(some.map((game) => [Number(game.id), Number(game.lost)]));
    const held = (await tx.game.findMany({ where: { id: { in: [...losses.keys()] } } })).map((row) => {
      const { clock, turn } = ongoingGameOf(row);
      const { remaining } = hold(clock, turn, now - losses.get(row.id)!);
      return [row.id, row.version, remaining.white, remaining.black];
    });
    if (held.length === 0) continue;
    await tx.$executeRaw`
      UPDATE "Game" SET "whiteLeft" = CAST(column3 AS BIGINT), "blackLeft" = CAST(column4 AS BIGINT),
        "isClockHeld" = TRUE, "turnStartedAt" = ${now}, "dueAt" = NULL, "notice" = ${RESUMED}, "moderatorId" = NULL,
        "version" = "version" + 1, "noticeVersion" = "version" + 1, ${Prisma.raw(sqlOweAtHome(AT_ONCE))}
      FROM (VALUES ${valuesOf(held)}) AS held
      WHERE "id" = CAST(column1 AS INTEGER) AND "version" = CAST(column2 AS INTEGER)`;
  }
};
