import { accessSync, constants, existsSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { type Config, type Environment, parseConfig, requireToken, shardsOf } from '../app/config.js';
import { History } from '../chess/history.js';
import { STANDARD_START } from '../chess/variant.js';
import { explainingFailure } from '../db/database.js';
import { locate, nameOf } from '../db/location.js';
import { type HistoryRow, migrationsFor, pendingMigrations } from '../db/migrations.js';
import { fetchApplication, inviteLink } from '../discord/kit/application.js';
import { BUNDLED, choosePrograms, type Program } from '../engine/programs.js';
import { UciProcess } from '../engine/uci-process.js';
import { messageOf } from '../support/user-error.js';
import { counted } from '../words/phrases.js';
import { BackupFolder, KEPT_BACKUPS } from './backup-folder.js';
import { checkLiveAddress, plainHttpWarning } from './live-address.js';

/** A failure's text says how to mend it. */
export interface Finding {
  readonly subject: string;
  readonly verdict: 'ok' | 'warn' | 'FAIL';
  readonly text: string;
}

const CHECKS: Record<string, (config: Config) => Promise<string>> = {
  token: checkToken,
  database: checkDatabase,
  backups: checkBackups,
  engine: checkEngine,
  'live board': checkLiveAddress,
};

/** Checks the set-up, and changes nothing. */
export async function* examine(environment: Environment): AsyncGenerator<Finding> {
  let config: Config;
  try {
    config = parseConfig(environment);
  } catch (error) {
    yield { subject: 'settings', verdict: 'FAIL', text: messageOf(error) };
    return;
  }
  yield { subject: 'settings', verdict: 'ok', text: 'All are valid.' };
  for (const [subject, check] of Object.entries(CHECKS)) {
    yield await check(config).then(
      (text): Finding => ({ subject, verdict: 'ok', text }),
      (error: unknown): Finding => ({ subject, verdict: 'FAIL', text: messageOf(error) }),
    );
  }
  const warning = plainHttpWarning(config);
  if (warning) yield { subject: 'live board', verdict: 'warn', text: warning };
}

async function checkToken(config: Config): Promise<string> {
  const { id, name, gateway } = await fetchApplication(requireToken(config), config.DISCORD_API_URL);
  const { ids, count } = shardsOf(config, gateway.shards);
  return `It is ${name}'s, with ${gateway.session_start_limit.remaining} identifies left today. This process would serve ${ids.length} of ${counted(count, 'shard')}. Invite it: ${inviteLink(id)}`;
}

function checkDatabase({ DATABASE_URL }: Config): Promise<string> {
  const location = locate(DATABASE_URL);
  return explainingFailure(location, async () => {
    let history: HistoryRow[];
    if (location.provider === 'sqlite') {
      history = await examineSqlite(location.path);
    } else {
      const { withPostgres, postgresHistory } = await import('../db/postgres.js');
      history = await withPostgres(location, postgresHistory);
    }
    const pending = pendingMigrations(migrationsFor(location.provider), history);
    if (history.length === 0) return `${nameOf(location)} will be set up at the first start.`;
    return `${nameOf(location)} ${pending.length === 0 ? 'is up to date' : `will have ${counted(pending.length, 'migration')} at the next start`}.`;
  });
}

async function examineSqlite(path: string): Promise<HistoryRow[]> {
  const { assertIntact, sqliteHistory } = await import('../db/sqlite-files.js');
  assertWritable(dirname(path));
  if (!existsSync(path)) return [];
  accessSync(path, constants.W_OK);
  await assertIntact(path);
  return sqliteHistory(path);
}

/** A folder that is missing must be one that can be made. */
function assertWritable(path: string): void {
  let folder = path;
  while (!existsSync(folder)) folder = dirname(folder);
  accessSync(`${folder}/.`, constants.W_OK);
}

async function checkBackups({ DATABASE_URL, BACKUP_DIR }: Config): Promise<string> {
  if (!BACKUP_DIR)
    return DATABASE_URL.startsWith('file:')
      ? 'None are scheduled. Set BACKUP_DIR for one a day.'
      : 'None are scheduled. Back up PostgreSQL with pg_dump.';
  const path = resolve(BACKUP_DIR);
  try {
    assertWritable(path);
    const found = await new BackupFolder(DATABASE_URL, path).backups();
    const newest = found.at(-1);
    return `One a day goes to ${path}, and ${KEPT_BACKUPS} are kept. ${newest ? `It has ${found.length}, and the newest is from ${new Date(newest.madeAt).toISOString()}` : 'It has none yet'}.`;
  } catch (error) {
    throw new Error(
      `Cannot use ${path}: ${messageOf(error)}. Set BACKUP_DIR to a folder that Rookery may write to.`,
    );
  }
}

/** Asks each engine directly, since the bot would hide a broken one behind the bundled engine. */
async function checkEngine({ ENGINE_PATH }: Config): Promise<string> {
  const nameOfWorking = async (program: Program): Promise<string> => {
    const engine = new UciProcess(program);
    try {
      await engine.search({
        history: History.from(STANDARD_START),
        variant: 'standard',
        milliseconds: 1000,
        depth: 4,
      });
      return engine.name;
    } catch (error) {
      const fix =
        program === BUNDLED
          ? 'Reinstall Rookery'
          : `Check that ${program.command} is a UCI engine, or set ENGINE_PATH to one`;
      throw new Error(`${messageOf(error)}. ${fix}.`);
    } finally {
      engine.stop();
    }
  };
  const { play, analysis } = choosePrograms(ENGINE_PATH);
  const player = await nameOfWorking(play);
  return `${player} plays, and ${analysis.command === play.command ? 'also' : await nameOfWorking(analysis)} reviews.`;
}
