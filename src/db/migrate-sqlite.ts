import { randomUUID } from 'node:crypto';
import {
  createHistoryTable,
  INSERT_HISTORY,
  type Migration,
  pendingMigrations,
  SELECT_HISTORY,
} from './migrations.js';
import { connectSqlite } from './sqlite-adapter.js';

/** Runs the missing migrations, all or none, and returns their names. Safe beside another start. */
export async function migrateSqlite(url: string, migrations: readonly Migration[]): Promise<string[]> {
  const client = connectSqlite(url);
  try {
    await client.execute('PRAGMA journal_mode=WAL');
    // Inside a transaction this pragma does nothing, and a table rebuild would then delete every child row.
    await client.execute('PRAGMA foreign_keys=OFF');
    await client.execute(createHistoryTable('DATETIME'));

    const transaction = await client.transaction('write');
    try {
      const pending = pendingMigrations(migrations, (await transaction.execute(SELECT_HISTORY)).rows);
      for (const { name, sql, checksum } of pending) {
        await transaction.executeMultiple(sql);
        const now = new Date().toISOString();
        await transaction.execute({
          sql: `${INSERT_HISTORY} VALUES (?, ?, ?, ?, ?, 1)`,
          args: [randomUUID(), checksum, name, now, now],
        });
      }
      if (pending.length > 0 && (await transaction.execute('PRAGMA foreign_key_check')).rows.length > 0) {
        throw new Error('A migration broke a foreign key');
      }
      await transaction.commit();
      return pending.map(({ name }) => name);
    } finally {
      transaction.close();
    }
  } finally {
    client.close();
  }
}
