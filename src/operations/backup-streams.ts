import {
  createReadStream,
  createWriteStream,
  mkdtempSync,
  openSync,
  readdirSync,
  rmSync,
  statSync,
} from 'node:fs';
import { constants } from 'node:os';
import { basename, dirname, join } from 'node:path';
import type { Readable, Writable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { promisify } from 'node:util';
import { explainingFailure } from '../db/database.js';
import { makePrivateFolder } from '../db/private-files.js';
import { assertIntact, withSqlite } from '../db/sqlite-files.js';
import { DAY } from '../support/time.js';
import { messageOf, UserError } from '../support/user-error.js';
import { assertRookeryFile, backUp, fileToBackUp, placeToRestore, type Restored, restore } from './backup.js';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** Resolves only once the output has taken every byte. */
export async function backUpTo(databaseUrl: string, output: Writable): Promise<void> {
  // The file is unlinked before the first byte is sent, so however a slow reader ends, nothing is left.
  const fd = await withScratchFile(await fileToBackUp(databaseUrl), async (file) => {
    await backUp(databaseUrl, file);
    return openSync(file, 'r');
  });
  // Each write's own callback reports a failure.
  output.on('error', () => {});
  const write = promisify<Buffer, void>(output.write.bind(output));
  try {
    for await (const chunk of createReadStream('', { fd })) await write(chunk as Buffer);
  } catch (error) {
    throw new UserError(`The backup was not written in full: ${messageOf(error)}.`);
  }
}

/** As `restore`. The whole input is read and checked before the database is touched. */
export function restoreFrom(databaseUrl: string, input: Readable, backupDir?: string): Promise<Restored> {
  const location = placeToRestore(databaseUrl);
  return explainingFailure(location, () =>
    withScratchFile(location.path, async (file) => {
      await pipeline(input, createWriteStream(file, { mode: 0o600 }));
      if (!(await isWholeBackup(file)))
        throw new UserError('The input is not a whole Rookery backup. Nothing was changed.');
      return restore(databaseUrl, file, backupDir);
    }),
  );
}

async function isWholeBackup(file: string): Promise<boolean> {
  try {
    await assertRookeryFile(file);
    await assertIntact(file);
    // SQLite fills a last page that was cut short with zeros, and may find nothing amiss.
    const { rows } = await withSqlite(file, (client) => client.execute('PRAGMA page_size'));
    return statSync(file).size % Number(rows[0]?.[0]) === 0;
  } catch {
    return false;
  }
}

/** Beside the database, whose disk is the one trusted with members' data, and may be the only writable one. */
async function withScratchFile<T>(database: string, work: (file: string) => Promise<T>): Promise<T> {
  const prefix = `${database}.piping-`;
  makePrivateFolder(dirname(prefix));
  removeAbandoned(prefix);
  const remove = (): void => rmSync(folder, { recursive: true, force: true });
  const interrupt = (signal: NodeJS.Signals): void => {
    remove();
    process.exit(128 + constants.signals[signal]);
  };
  for (const signal of SIGNALS) process.on(signal, interrupt);
  const folder = mkdtempSync(prefix);
  try {
    return await work(join(folder, 'backup.db'));
  } finally {
    remove();
    // A signal that came during libsql's blocking calls is only heard once the event loop has polled.
    await nextTurn();
    await nextTurn();
    for (const signal of SIGNALS) process.off(signal, interrupt);
  }
}

/** What `kill -9` left. A newer folder may be another command's, still at work. */
function removeAbandoned(prefix: string): void {
  for (const name of readdirSync(dirname(prefix))) {
    if (name.slice(0, -6) !== basename(prefix)) continue;
    const path = join(dirname(prefix), name);
    const found = statSync(path, { throwIfNoEntry: false });
    if (found && found.mtimeMs < Date.now() - DAY) rmSync(path, { recursive: true, force: true });
  }
}
