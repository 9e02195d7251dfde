import type { Logger } from 'pino';
import type { OpenDatabase } from '../db/database.js';
import { locate, nameOf } from '../db/location.js';
import { scheduledBackups } from '../operations/backup-folder.js';
import { backupPathOf, type Config } from './config.js';

/** Says which database is in use, since a start in the wrong folder would otherwise look like a club with no games. */
export async function logDatabase(
  config: Config,
  { isNew, migrated, copy }: OpenDatabase,
  log: Logger,
): Promise<void> {
  const database = nameOf(locate(config.DATABASE_URL));
  const fields = { database, backups: backupPathOf(config) ?? 'off' };
  if (!isNew) {
    log.info(fields, `The database is ${database}`);
    if (migrated.length > 0) log.info({ migrations: migrated, copy }, 'Migrated the database');
    return;
  }
  const backup = (await scheduledBackups(config)).at(-1);
  const news = `Made a new, empty database at ${database}.`;
  if (backup)
    log.warn(
      fields,
      `${news} An earlier one was backed up. To get it back, stop Rookery and run: rookery restore ${backup.file}`,
    );
  else
    log.info(
      fields,
      `${news} If you expected your games, start Rookery in its usual folder, or set DATABASE_URL`,
    );
}
