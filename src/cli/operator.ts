import { createWriteStream, fstatSync } from 'node:fs';
import { parseConfig, readEnvironment } from '../app/config.js';
import { UserError } from '../support/user-error.js';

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
  const url = await databaseUrl();
  const aside = isPiped
    ? await (await import('../operations/backup-streams.js')).restoreFrom(url, process.stdin)
    : await (await import('../operations/backup.js')).restore(url, file);
  console.log(
    `Restored from ${isPiped ? 'standard input' : file}.${aside ? ` The database that was there is now ${aside}.` : ''}`,
  );
}

export async function restored(): Promise<void> {
  await (await import('../operations/restore-marks.js')).markRestoredAt(await databaseUrl());
  console.log(
    'Noted. At the next start, live games get fresh boards, and buttons from the lost time stop working.',
  );
}

export async function transfer(postgresUrl: string): Promise<void> {
  const counts = await (await import('../operations/transfer.js')).transfer(await databaseUrl(), postgresUrl);
  for (const [table, rows] of counts) console.log(`${table}: ${rows}`);
  console.log('Copied. Set DATABASE_URL to the PostgreSQL URL, and start Rookery.');
}

export async function doctor(): Promise<void> {
  const { examine } = await import('../operations/doctor.js');
  for await (const { subject, verdict, text } of examine(await readEnvironment())) {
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
