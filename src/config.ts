import { existsSync, readFileSync } from 'node:fs';
import { parse } from 'dotenv';
import { z } from 'zod';
import { decodeText } from './support/decode-text.js';
import { UserError } from './support/user-error.js';

export type Environment = Readonly<Record<string, string | undefined>>;

const SETTINGS = z.object({
  DISCORD_TOKEN: z
    .string()
    .transform((token) => unquoted(token.replace(/^bot\s+/i, '')))
    .pipe(
      z
        .string()
        .regex(/^[!-~]+$/, 'has spaces or odd characters in it: copy it again from the developer portal'),
    )
    .optional(),
  DATABASE_URL: z
    .string()
    .regex(/^file:./, 'must begin with file:')
    .default('file:./data/rookery.db'),
  DISCORD_API_URL: z
    .url({ protocol: /^https?$/, error: 'must be an address such as http://127.0.0.1:8080/api' })
    .transform((url) => url.replace(/\/+$/, ''))
    .optional(),
  DISCORD_GUILD_ID: z
    .string()
    .regex(/^\d{1,20}$/, "must be a server's id, which is all digits")
    .optional(),
  LOG_LEVEL: z
    .string()
    .toLowerCase()
    .pipe(
      z.enum(
        ['trace', 'debug', 'info', 'warn', 'error', 'fatal', 'silent'],
        'must be trace, debug, info, warn, error, fatal or silent',
      ),
    )
    .default('info'),
});

export type Config = Readonly<z.infer<typeof SETTINGS>>;

/** The process's environment, over the `.env` file in the working directory. */
export function readEnvironment(path = '.env'): Environment {
  const file = existsSync(path) ? parse(decodeText(readFileSync(path))) : {};
  return { ...file, ...Object.fromEntries(Object.entries(process.env).filter(([, value]) => value)) };
}

/** An empty setting counts as unset. An error never repeats a value, which may be a secret. */
export function parseConfig(environment: Environment): Config {
  const given = Object.keys(SETTINGS.shape).map((name) => [
    name,
    unquoted(environment[name] ?? '') || undefined,
  ]);
  const parsed = SETTINGS.safeParse(Object.fromEntries(given));
  if (parsed.success) return parsed.data;
  throw new UserError(
    parsed.error.issues.map(({ path, message }) => `${String(path[0])} ${message}.`).join('\n'),
  );
}

export function requireToken({ DISCORD_TOKEN }: Config): string {
  if (DISCORD_TOKEN) return DISCORD_TOKEN;
  throw new UserError(
    'DISCORD_TOKEN is not set. Make an application at https://discord.com/developers/applications, choose Bot, then Reset Token, and put the line DISCORD_TOKEN=your-token in a file named .env.',
  );
}

/** Docker's env files and Windows' `set` keep the quotes that dotenv would drop. */
function unquoted(value: string): string {
  return value.replace(/^[\s"'“”‘’\p{Cf}]+|[\s"'“”‘’\p{Cf}]+$/gu, '');
}
