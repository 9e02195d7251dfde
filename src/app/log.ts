import { createRequire } from 'node:module';
import { unescape as decoded } from 'node:querystring';
import { type DestinationStream, type Logger, pino } from 'pino';
import type { Config } from './config.js';

type Destination = DestinationStream & { readonly isTTY?: boolean; hasColors?(): boolean };

/** JSON lines, or lines for people at a terminal. No secret appears in either, whatever is logged. */
export function createLogger(config: Config, destination: Destination = process.stdout): Logger {
  const isPretty = config.LOG_FORMAT === 'auto' ? destination.isTTY : config.LOG_FORMAT === 'pretty';
  const format = isPretty ? prettifier(destination.hasColors?.() ?? false) : (line: string) => line;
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
      .replace(/(\/(?:interactions|webhooks)\/\d+\/)[^/"?\s\\]+/g, '$1[secret]')
      // A live board's link, should Discord quote it in an error.
      .replace(/\d\.[\w-]{22}\.[\w-]{43}/g, '[secret]');
  return pino(
    {
      level: config.LOG_LEVEL,
      serializers: { err: briefError },
      formatters: { level: (level) => ({ level }) },
    },
    { write: (line) => destination.write(format(escapeControls(scrub(line)))) },
  );
}

/** JSON allows these raw, but a terminal obeys them. */
function escapeControls(line: string): string {
  return line.replace(
    /[\u007f-\u009f\u2028\u2029\p{Bidi_Control}]/gu,
    (control) => `\\u${control.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

function prettifier(colorize: boolean): (line: string) => string {
  const { prettyFactory } = createRequire(import.meta.url)('pino-pretty') as typeof import('pino-pretty');
  const pretty = prettyFactory({
    colorize,
    singleLine: true,
    ignore: 'pid,hostname',
    translateTime: 'SYS:yyyy-mm-dd HH:MM:ss',
  });
  // Parsing would turn JSON's escapes back into control codes. A stack needs its line breaks, so
  // those stay, indented so that no text can pass for an entry of its own.
  return (line) =>
    pretty(line.replace(/\\(?:u.{4}|.)/g, (code) => (/["\\n]$/.test(code) ? code : '\ufffd'))).replace(
      /\n(?=.)/g,
      '\n  ',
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
