import { existsSync, readFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { parse } from 'dotenv';
import { z } from 'zod';
import { locate } from '../db/location.js';
import type { SiteSettings } from '../sites/sites.js';
import { decodeText } from '../support/decode-text.js';
import type { Shards } from '../support/shards.js';
import { UserError } from '../support/user-error.js';
import type { Site } from '../web/ports.js';

export type Environment = Readonly<Record<string, string | undefined>>;

const MOST_SHARDS = 10_000;
/** Discord takes 512 characters in a button's link, and the rest is the secret. */
const LONGEST_PUBLIC_URL = 200;
const DEFAULT_WEB_PORT = 8380;
const OFF = /^off$/i;

function siteUrl(usual: string): z.ZodType<string | undefined, string | undefined> {
  return z
    .string()
    .refine(
      (url) => OFF.test(url) || (/^https?:\/\/[^?#@\s]+$/i.test(url) && URL.canParse(url)),
      `must be off, or an address such as ${usual}`,
    )
    .prefault(usual)
    .transform((url) => (OFF.test(url) ? undefined : new URL(url).href.replace(/\/+$/, '')));
}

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
    .refine(
      (url) => /^file:./.test(url) || (/^postgres(ql)?:\/\//.test(url) && URL.canParse(url)),
      'must be file:PATH or postgresql://USER:PASSWORD@HOST/DATABASE, with any special characters percent-encoded',
    )
    .default('file:./data/rookery.db'),
  BACKUP_DIR: z
    .string()
    .refine(
      (path) => !/^(~|file:|\w{2,}:\/\/)/.test(path),
      "must be a folder's path, with no ~ or URL scheme",
    )
    .optional(),
  DISCORD_API_URL: z
    .url({ protocol: /^https?$/, error: 'must be an address such as http://127.0.0.1:8080/api' })
    .transform((url) => url.replace(/\/+$/, ''))
    .optional(),
  DISCORD_GUILD_ID: z
    .string()
    .regex(/^\d{1,20}$/, "must be a server's id, which is all digits")
    .optional(),
  SHARD_COUNT: wholeNumber(1, MOST_SHARDS).optional(),
  SHARD_IDS: z
    .string()
    .regex(/^\d{1,4}(-\d{1,4})?(\s*[,\s]\s*\d{1,4}(-\d{1,4})?)*$/, 'must list shards, such as 0,1 or 0-3')
    .transform(expandRanges)
    .refine((ids) => ids.length > 0, 'has a range that runs backwards')
    .optional(),
  LICHESS_URL: siteUrl('https://lichess.org'),
  CHESSCOM_URL: siteUrl('https://api.chess.com/pub'),
  LICHESS_TOKEN: z
    .string()
    .regex(/^[!-~]+$/, 'has spaces or odd characters in it: copy it again')
    .optional(),
  SITE_CONTACT: z
    .string()
    .regex(/^[!-~]{3,200}$/, 'must be an email or web address, in ASCII')
    .optional(),
  ENGINE_PATH: z.string().optional(),
  PUBLIC_URL: z
    .url({ protocol: /^https?$/, error: 'must be an address such as https://chess.example.org' })
    .refine((url) => !/[?#@\s]/.test(url), 'must have no ?, #, space or password in it')
    .refine((url) => url.length <= LONGEST_PUBLIC_URL, `must be at most ${LONGEST_PUBLIC_URL} characters`)
    .transform((url) => new URL(url).href.replace(/\/+$/, ''))
    .optional(),
  WEB_PORT: wholeNumber(1, 65_535).optional(),
  WEB_HOST: z.string().default('127.0.0.1'),
  HEALTH_PORT: wholeNumber(1, 65_535).optional(),
  HEALTH_HOST: z.string().default('127.0.0.1'),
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
  LOG_FORMAT: z
    .string()
    .toLowerCase()
    .pipe(z.enum(['auto', 'json', 'pretty'], 'must be auto, json or pretty'))
    .default('auto'),
});

export type Config = Readonly<z.infer<typeof SETTINGS>>;

/** The process's environment, over the `.env` file in the working directory. */
export async function readEnvironment(path = '.env'): Promise<Environment> {
  const file = existsSync(path) ? parse(await decodeText(readFileSync(path))) : {};
  return { ...file, ...Object.fromEntries(Object.entries(process.env).filter(([, value]) => value)) };
}

/** An empty setting counts as unset. An error never repeats a value, which may be a secret. */
export function parseConfig(environment: Environment): Config {
  const given = Object.keys(SETTINGS.shape).map((name) => [
    name,
    unquoted(environment[name] ?? '') || undefined,
  ]);
  const parsed = SETTINGS.safeParse(Object.fromEntries(given));
  if (parsed.success) return checkBackups(checkShards(parsed.data));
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

/** This process's shards. Unless the settings say otherwise, that is all of those that Discord advises. */
export function shardsOf({ SHARD_COUNT, SHARD_IDS }: Config, advised: number): Shards {
  const count = SHARD_COUNT ?? advised;
  return { count, ids: SHARD_IDS ?? Array.from({ length: count }, (_, id) => id) };
}

/** Where the live board listens and is reached, if it is on. With no proxy in front, the address names the port. */
export function siteOf({ PUBLIC_URL, WEB_HOST, WEB_PORT }: Config): Site | undefined {
  if (!PUBLIC_URL) return undefined;
  const { protocol, port } = new URL(PUBLIC_URL);
  const named = protocol === 'http:' && port ? Number(port) : undefined;
  return { publicUrl: PUBLIC_URL, host: WEB_HOST, port: WEB_PORT ?? named ?? DEFAULT_WEB_PORT };
}

/** Both sites want to know whom to reach. The bot's own page in Discord leads to its operator. */
export function chessSitesOf(config: Config, applicationId: string): SiteSettings {
  return {
    bases: { lichess: config.LICHESS_URL, chesscom: config.CHESSCOM_URL },
    lichessToken: config.LICHESS_TOKEN,
    contact: config.SITE_CONTACT ?? `https://discord.com/users/${applicationId}`,
  };
}

/** Where the daily backups go, unless there are none. */
export function backupPathOf({
  DATABASE_URL,
  BACKUP_DIR,
}: Pick<Config, 'DATABASE_URL' | 'BACKUP_DIR'>): string | undefined {
  const location = locate(DATABASE_URL);
  if (location.provider !== 'sqlite' || OFF.test(BACKUP_DIR ?? '')) return undefined;
  return resolve(BACKUP_DIR ?? join(dirname(location.path), 'backups'));
}

function checkShards(config: Config): Config {
  const { SHARD_COUNT, SHARD_IDS } = config;
  if (!SHARD_IDS) return config;
  if (!SHARD_COUNT) throw new UserError('SHARD_IDS needs SHARD_COUNT, the same in every process.');
  if (SHARD_IDS.some((id) => id >= SHARD_COUNT))
    throw new UserError(`SHARD_IDS must run from 0 to ${SHARD_COUNT - 1}, one less than SHARD_COUNT.`);
  return config;
}

function checkBackups(config: Config): Config {
  if (OFF.test(config.BACKUP_DIR ?? 'off') || config.DATABASE_URL.startsWith('file:')) return config;
  throw new UserError('BACKUP_DIR works with SQLite only. Unset it, and back up PostgreSQL with pg_dump.');
}

function wholeNumber(least: number, most: number): z.ZodType<number, string> {
  return z
    .string()
    .refine(
      (text) => /^\d+$/.test(text) && Number(text) >= least && Number(text) <= most,
      `must be a whole number from ${least} to ${most}`,
    )
    .transform(Number);
}

/** Empty if any range runs backwards. */
function expandRanges(list: string): number[] {
  const ranges = list.split(/[,\s]+/).map((range) => {
    const [first = 0, last = first] = range.split('-').map(Number);
    return Array.from({ length: last - first + 1 }, (_, offset) => first + offset);
  });
  return ranges.some((ids) => ids.length === 0) ? [] : [...new Set(ranges.flat())];
}
