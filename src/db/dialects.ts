import type { Dialect } from './database.js';

export const SQLITE: Dialect = {
  // Its transactions run one at a time already.
  lock: async () => {},
  async lastGameId(tx) {
    const [row] = await tx.$queryRaw<{ seq: unknown }[]>`SELECT seq FROM sqlite_sequence WHERE name = 'Game'`;
    return Number(row?.seq ?? 0);
  },
  async setLastGameId(tx, id) {
    await tx.$executeRaw`DELETE FROM sqlite_sequence WHERE name = 'Game'`;
    await tx.$executeRaw`INSERT INTO sqlite_sequence (name, seq) VALUES ('Game', CAST(${id} AS INTEGER))`;
  },
  async emptyLog(db) {
    // A backup's reading or a full disk can prevent it. Nothing is lost then, and the log is reused as usual.
    await db.$queryRaw`PRAGMA wal_checkpoint(TRUNCATE)`.catch(() => {});
  },
};

export const POSTGRES: Dialect = {
  async lock(tx, keys) {
    // In one order everywhere, so that two transactions never wait for each other.
    if (keys.length > 0)
      await tx.$executeRaw`SELECT pg_advisory_xact_lock(hashtextextended(key, 0)) FROM unnest(${keys.toSorted()}::text[]) AS key`;
  },
  async lastGameId(tx) {
    const [row] = await tx.$queryRaw<
      { id: unknown }[]
    >`SELECT pg_sequence_last_value(pg_get_serial_sequence('"Game"', 'id')::regclass) AS id`;
    return Number(row?.id ?? 0);
  },
  async setLastGameId(tx, id) {
    if (id > 0) await tx.$executeRaw`SELECT setval(pg_get_serial_sequence('"Game"', 'id'), ${id})`;
  },
  // The server sees to its own.
  emptyLog: async () => {},
};
