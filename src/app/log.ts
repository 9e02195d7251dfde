import { unescape as decoded } from 'node:querystring';
import { type DestinationStream, type Logger, pino } from 'pino';
import type { Config } from './config.js';

/** JSON lines in which no secret appears, whatever is logged. */
export function createLogger(config: Config, destination: DestinationStream = process.stdout): Logger {
  const secrets = [config.DISCORD_TOKEN, ...passwordsIn(config.DATABASE_URL)].flatMap((secret) =>
    secret ? JSON.stringify(secret).slice(1, -1) : [],
  );
  // Within JSON strings only, so that a password such as 1 cannot break a line's syntax.
  const scrub = (line: string): string =>
    line
      .replace(/"(?:[^"\\]|\\.)*":?/g, (part) =>
        part.endsWith(':')
          ? part
          : secrets.reduce((text, secret) => text.replaceAll(secret, '[secret]'), part),
      )
      .replace(/(\/(?:interactions|webhooks)\/\d+\/)[^/"?\s]+/g, '$1[secret]');
  return pino(
    {
      level: config.LOG_LEVEL,
      serializers: { err: briefError },
      formatters: { level: (level) => ({ level }) },
    },
    { write: (line) => destination.write(scrub(line)) },
  );
}

/** discord.js hangs the whole request, picture included, on its errors. */
function briefError(error: unknown): object {
  if (!(error instanceof Error)) return { message: String(error) };
  const { name, message, stack, code, status, url } = error as Error & Record<string, unknown>;
  return { name, message, code, status, url, stack };
}

/** As written in the URL, and decoded. */
function passwordsIn(databaseUrl: string): (string | null)[] {
  if (databaseUrl.startsWith('file:')) return [];
  const { password, searchParams } = new URL(databaseUrl);
  return [password, decoded(password), searchParams.get('password')];
}
