import { type DestinationStream, type Logger, pino } from 'pino';
import type { Config } from './config.js';

/** JSON lines in which no secret appears, whatever is logged. */
export function createLogger(config: Config, destination: DestinationStream = process.stdout): Logger {
  const secrets = [config.DISCORD_TOKEN].flatMap((secret) =>
    secret ? JSON.stringify(secret).slice(1, -1) : [],
  );
  const scrub = (line: string): string =>
    secrets
      .reduce((text, secret) => text.replaceAll(secret, '[secret]'), line)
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
