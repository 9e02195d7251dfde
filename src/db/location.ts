import { resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';

export interface SqliteLocation {
  readonly provider: 'sqlite';
  readonly path: string;
}

export interface PostgresLocation {
  readonly provider: 'postgresql';
  readonly url: string;
}

export type Location = SqliteLocation | PostgresLocation;

export function locate(databaseUrl: string): Location {
  if (!databaseUrl.startsWith('file:')) return { provider: 'postgresql', url: databaseUrl };
  return {
    provider: 'sqlite',
    path: databaseUrl.startsWith('file:///')
      ? fileURLToPath(databaseUrl)
      : resolve(databaseUrl.slice('file:'.length)),
  };
}

/** For messages: it holds no password. */
export function nameOf(location: Location): string {
  if (location.provider === 'sqlite') return location.path;
  const { host, pathname } = new URL(location.url);
  return `postgresql://${host}${pathname}`;
}

export function sqliteUrl(path: string): string {
  return pathToFileURL(path).href;
}
