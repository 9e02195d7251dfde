import { createWriteStream, fstatSync } from 'node:fs';
import { parseConfig, readEnvironment } from '../app/config.js';
import { locate, nameOf } from '../db/location.js';
import { counted } from '../support/counted.js';
import { UserError } from '../support/user-error.js';

const CARRY_COMMAND = 'rookery restored REPLACED-DATABASE';

export async function databaseUrl(): Promise<string> {
  return parseConfig({ DATABASE_URL: (await readEnvironment()).DATABASE_URL }).DATABASE_URL;
}

export async function backup(file: string): Promise<void> {
  if (file === '-') return backUpToStandardOutput();
  await (await import('../operations/backup.js')).backUp(await databaseUrl(), file);
  console.log(`Backed up to ${file}.`);
}

async function backUpToStandardOutput(): Promise<void> {
  if (process.stdout.isTTY)
    throw new UserError(
      'A backup cannot be written to a terminal. Add > FILE, and with docker compose also -T.',
    );
  // On a file, process.stdout ignores a write that a full disk cut short.
  const output = fstatSync(1).isFile() ? createWriteStream('', { fd: 1 }) : process.stdout;
  await (await import('../operations/backup-streams.js')).backUpTo(await databaseUrl(), output);
}

export async function restore(file: string): Promise<void> {
  const isPiped = file === '-';
  if (isPiped && process.stdin.isTTY)
    throw new UserError(
      'A backup cannot be read from a terminal. Add < FILE, and with docker compose also -T.',
    );
  const { DATABASE_URL, BACKUP_DIR } = await readEnvironment();
  const config = parseConfig({ DATABASE_URL, BACKUP_DIR });
  const url = config.DATABASE_URL;
  const { aside, erased, wasReplacedRead } = isPiped
    ? await (await import('../operations/backup-streams.js')).restoreFrom(
        url,
        process.stdin,
        config.BACKUP_DIR,
      )
    : await (await import('../operations/backup.js')).restore(url, file, config.BACKUP_DIR);
  console.log(
    `Restored from ${isPiped ? 'standard input' : file}.${aside ? ` The database that was there is now ${aside}.` : ''}`,
  );
  tellErased(erased);
  if (!wasReplacedRead)
    console.log(
      `No database could be read at ${nameOf(locate(url))}, so only the deletions in its backups are known. If you have it elsewhere, run: ${CARRY_COMMAND}`,
    );
}

export async function restored(replaced: string | undefined): Promise<void> {
  const { markRestoredAt } = await import('../operations/restore-marks.js');
  const url = await databaseUrl();
  const replacedUrl =
    replaced && (/^(file:|postgres(ql)?:\/\/)/.test(replaced) ? replaced : `file:${replaced}`);
  if (replacedUrl && !replacedUrl.startsWith('file:') && !URL.canParse(replacedUrl))
    throw new UserError('The replaced database must be a file or a postgresql:// URL.');
  const erased = await markRestoredAt(url, replacedUrl);
  console.log(
    'Noted. At the next start, live games get fresh boards, and buttons from the lost time stop working.',
  );
  tellErased(erased);
  if (!replaced)
    console.log(
      `Those who were erased since the backup are back. To erase them again, run: ${CARRY_COMMAND}`,
    );
}

function tellErased(count: number): void {
  if (count > 0) console.log(`Repeated ${counted(count, 'deletion')} from after the backup.`);
}

export async function transfer(postgresUrl: string): Promise<void> {
  const counts = await (await import('../operations/transfer.js')).transfer(await databaseUrl(), postgresUrl);
  for (const [table, rows] of counts) console.log(`${table}: ${rows}`);
  console.log('Copied. Set DATABASE_URL to the PostgreSQL URL, and start Rookery.');
}

export async function doctor(channelId: string | undefined): Promise<void> {
  const { examine } = await import('../operations/doctor.js');
  for await (const { subject, verdict, text } of examine(await readEnvironment(), channelId)) {
    console.log(`${verdict.padEnd(4)}  ${subject}: ${text}`);
    if (verdict === 'FAIL') process.exitCode = 1;
  }
}

export async function health(): Promise<void> {
  const { askHealth } = await import('../operations/health.js');
  const { ok, body } = await askHealth(parseConfig(await readEnvironment()));
  console.log(body);
  if (!ok) process.exitCode = 1;
}
