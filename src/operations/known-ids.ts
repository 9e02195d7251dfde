import type { Database } from '../db/database.js';
import { Prisma } from '../db/generated/sqlite/client.js';
import { tableOf } from '../db/tables.js';
import { NO_SERVER } from '../support/shards.js';

/** The names of the columns that hold such an id, in any table. */
export const ID_COLUMNS = {
  member: [
    'userId',
    'ownerId',
    'rivalOwnerId',
    'challengerId',
    'opponentId',
    'whiteId',
    'blackId',
    'moderatorId',
    'subjectId',
    'bannedId',
  ],
  server: ['guildId', 'whiteGuildId', 'blackGuildId', 'rivalGuildId', 'guestOf'],
};

/** Every member, or every server, that the database names. It reads whole tables, so it is not for a serving bot. */
export async function idsIn(db: Database, kind: keyof typeof ID_COLUMNS): Promise<string[]> {
  const selects = Object.values(Prisma.ModelName).flatMap((table) =>
    Object.keys(tableOf(db, table).fields)
      .filter((column) => ID_COLUMNS[kind].includes(column))
      .map((column) => `"${column}" AS id FROM "${table}"`),
  );
  const rows = await db.$plain.select<{ id: string | null }>(`SELECT ${selects.join(' UNION SELECT ')}`);
  // Such a column also holds the seats of computers and teams.
  return rows.flatMap(({ id }) => (id && id !== NO_SERVER && /^\d+$/.test(id) ? id : []));
}
