import { parseConfig, readEnvironment } from '../app/config.js';

export async function databaseUrl(): Promise<string> {
  return parseConfig({ DATABASE_URL: (await readEnvironment()).DATABASE_URL }).DATABASE_URL;
}

export async function backup(file: string): Promise<void> {
  await (await import('../operations/backup.js')).backUp(await databaseUrl(), file);
  console.log(`Backed up to ${file}.`);
}

export async function restore(file: string): Promise<void> {
  const aside = await (await import('../operations/backup.js')).restore(await databaseUrl(), file);
  console.log(`Restored from ${file}.${aside ? ` The database that was there is now ${aside}.` : ''}`);
}

export async function transfer(postgresUrl: string): Promise<void> {
  const counts = await (await import('../operations/transfer.js')).transfer(await databaseUrl(), postgresUrl);
  for (const [table, rows] of counts) console.log(`${table}: ${rows}`);
  console.log('Copied. Set DATABASE_URL to the PostgreSQL URL, and start Rookery.');
}

export async function doctor(): Promise<void> {
  const { examine } = await import('../operations/doctor.js');
  for await (const { subject, isSound, text } of examine(await readEnvironment())) {
    console.log(`${isSound ? 'ok  ' : 'FAIL'}  ${subject}: ${text}`);
    if (!isSound) process.exitCode = 1;
  }
}
