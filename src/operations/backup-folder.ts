import { createHash } from 'node:crypto';
import { existsSync, realpathSync } from 'node:fs';
import { readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { DateTime } from 'luxon';
import { backupPathOf, type Config } from '../app/config.js';
import { locate, nameOf } from '../db/location.js';
import { codeOf } from '../support/user-error.js';

export const KEPT_BACKUPS = 14;
const STAMP = "yyyyMMdd'T'HHmmss'Z'";
const UTC = { zone: 'utc', locale: 'en' };

export interface Backup {
  readonly file: string;
  readonly madeAt: number;
}

/** A database's scheduled backups, oldest first. A folder that cannot be read has none. */
export async function scheduledBackups(
  config: Pick<Config, 'DATABASE_URL' | 'BACKUP_DIR'>,
): Promise<Backup[]> {
  const path = backupPathOf(config);
  return path ? new BackupFolder(config.DATABASE_URL, path).backups().catch(() => []) : [];
}

/** One database's scheduled backups, known by their names. Every other file in the folder is left alone. */
export class BackupFolder {
  private readonly prefix: string;

  constructor(
    databaseUrl: string,
    readonly path: string,
  ) {
    // Two bots that share a folder must not count or prune each other's backups.
    const database = nameOf(locate(databaseUrl));
    const hash = createHash('sha256').update(existsSync(database) ? realpathSync(database) : database);
    this.prefix = `rookery-${hash.digest('hex').slice(0, 6)}-`;
  }

  fileFor(moment: number): string {
    return join(this.path, `${this.prefix}${DateTime.fromMillis(moment, UTC).toFormat(STAMP)}.db`);
  }

  /** Oldest first. A copy gets such a name only once it is whole and checked. */
  async backups(): Promise<Backup[]> {
    return (await this.filesEnding(/^\.db$/)).sort((one, other) => one.madeAt - other.madeAt);
  }

  async removeUnfinished(): Promise<void> {
    for (const { file } of await this.filesEnding(/^\.db\.partial(-journal)?$/))
      await rm(file, { force: true });
  }

  /** Keeps those nearest in time to the one just made, so that dates from a wrong clock cannot crowd it out. */
  async prune(justMadeAt: number): Promise<string[]> {
    const distance = ({ madeAt }: Backup): number => Math.abs(madeAt - justMadeAt);
    const old = (await this.backups())
      .sort((one, other) => distance(one) - distance(other))
      .slice(KEPT_BACKUPS)
      .map(({ file }) => file);
    for (const file of old) await rm(file, { force: true });
    return old;
  }

  private async filesEnding(ending: RegExp): Promise<Backup[]> {
    const entries = await readdir(this.path, { withFileTypes: true }).catch((error: unknown) => {
      if (codeOf(error) === 'ENOENT') return [];
      throw error;
    });
    return entries.flatMap((entry) => {
      const [, prefix, stamp = '', rest = ''] = /^(.*-)(\d{8}T\d{6}Z)(.*)$/.exec(entry.name) ?? [];
      if (prefix !== this.prefix || !ending.test(rest) || !entry.isFile()) return [];
      const made = DateTime.fromFormat(stamp, STAMP, UTC);
      return made.isValid ? { file: join(this.path, entry.name), madeAt: made.toMillis() } : [];
    });
  }
}
