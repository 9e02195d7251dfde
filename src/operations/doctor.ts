import { accessSync, constants, existsSync } from 'node:fs';
import { dirname } from 'node:path';
import {
  backupPathOf,
  type Config,
  type Environment,
  parseConfig,
  requireToken,
  shardsOf,
} from '../app/config.js';
import { History } from '../chess/history.js';
import { STANDARD_START } from '../chess/variant.js';
import { explainingFailure, historyOf } from '../db/database.js';
import { locate, nameOf } from '../db/location.js';
import { migrationsFor, pendingMigrations } from '../db/migrations.js';
import { filesOfDatabase, isOpenToOthers } from '../db/private-files.js';
import { type Application, fetchApplication, installAdvice, inviteLink } from '../discord/kit/application.js';
import { BUNDLED, choosePrograms, type Program } from '../engine/programs.js';
import { UciProcess } from '../engine/uci-process.js';
import { counted } from '../support/counted.js';
import { DAY, HOUR } from '../support/time.js';
import { messageOf } from '../support/user-error.js';
import { type Backup, BackupFolder, KEPT_BACKUPS } from './backup-folder.js';
import { checkGateway } from './gateway-check.js';
import { checkLiveAddress, plainHttpWarning } from './live-address.js';
import { checkSites } from './site-check.js';

/** A failure's text says how to mend it. */
export interface Finding {
  readonly subject: string;
  readonly verdict: 'ok' | 'warn' | 'FAIL';
  readonly text: string;
}

/** What is well, or what works and is a risk. A check that fails throws. */
type Checked = string | { readonly warning: string };

const CHECKS: Record<string, (config: Config) => Promise<Checked>> = {
  database: checkDatabase,
  backups: checkBackups,
  engine: checkEngine,
  'live board': checkLiveAddress,
};

/** Checks the set-up, and changes nothing. In a channel that is named it also makes the bot's requests. */
export async function* examine(environment: Environment, channelId?: string): AsyncGenerator<Finding> {
  let config: Config;
  try {
    config = parseConfig(environment);
  } catch (error) {
    yield { subject: 'settings', verdict: 'FAIL', text: messageOf(error) };
    return;
  }
  yield { subject: 'settings', verdict: 'ok', text: 'All are valid.' };
  let application: Application | undefined;
  yield await finding('token', async () => {
    application = await fetchApplication(requireToken(config), config.DISCORD_API_URL);
    return tokenText(config, application);
  });
  // A bad token or a ban would fail every later request, and those prolong a ban.
  const url = application?.gateway.url;
  if (url) yield await finding('gateway', () => checkGateway(url));
  for (const [subject, check] of Object.entries(CHECKS)) yield await finding(subject, () => check(config));
  const warning = plainHttpWarning(config);
  if (warning) yield { subject: 'live board', verdict: 'warn', text: warning };
  yield* checkSites(config, application?.id ?? '');
  if (channelId && application)
    yield* (await import('./channel-trial.js')).tryChannel(config, application, channelId);
}

function finding(subject: string, check: () => Promise<Checked>): Promise<Finding> {
  return check().then(
    (found): Finding =>
      typeof found === 'string'
        ? { subject, verdict: 'ok', text: found }
        : { subject, verdict: 'warn', text: found.warning },
    (error: unknown): Finding => ({ subject, verdict: 'FAIL', text: messageOf(error) }),
  );
}

function tokenText(config: Config, application: Application): string {
  const { id, name, gateway } = application;
  const { ids, count } = shardsOf(config, gateway.shards);
  return `It is ${name}'s, with ${gateway.session_start_limit.remaining} identifies left today. This process would serve ${ids.length} of ${counted(count, 'shard')}. Invite it: ${inviteLink(id)} ${installAdvice(application)}`;
}

function checkDatabase({ DATABASE_URL }: Config): Promise<Checked> {
  const location = locate(DATABASE_URL);
  const name = nameOf(location);
  return explainingFailure(location, async () => {
    if (location.provider === 'sqlite') await examineSqlite(location.path);
    const history = await historyOf(location);
    const pending = pendingMigrations(migrationsFor(location.provider), history);
    if (history.length === 0) return `${name} will be set up at the first start, new and empty.`;
    const state = `${name} ${pending.length === 0 ? 'is up to date' : `will have ${counted(pending.length, 'migration')} at the next start`}.`;
    const open = location.provider === 'sqlite' ? filesOfDatabase(location.path).filter(isOpenToOthers) : [];
    if (open.length === 0) return state;
    return {
      warning: `${state} Other users of this machine have access to ${open.join(', ')}. A start ends that if the files are Rookery's own. Otherwise use chown, and chmod go-rwx.`,
    };
  });
}

async function examineSqlite(path: string): Promise<void> {
  assertWritable(dirname(path));
  if (!existsSync(path)) return;
  accessSync(path, constants.W_OK);
  await (await import('../db/sqlite-files.js')).assertIntact(path);
}

/** A folder that is missing must be one that can be made. */
function assertWritable(path: string): void {
  let folder = path;
  while (!existsSync(folder)) folder = dirname(folder);
  accessSync(`${folder}/.`, constants.W_OK);
}

async function checkBackups(config: Config): Promise<Checked> {
  const location = locate(config.DATABASE_URL);
  if (location.provider !== 'sqlite')
    return { warning: 'Rookery makes none of PostgreSQL, and cannot see yours. Schedule pg_dump.' };
  const path = backupPathOf(config);
  if (!path) return { warning: 'None are made, since BACKUP_DIR is off. Unset it for one a day.' };
  let found: Backup[];
  try {
    assertWritable(path);
    found = await new BackupFolder(config.DATABASE_URL, path).backups();
  } catch (error) {
    throw new Error(
      `Cannot use ${path}: ${messageOf(error)}. Set BACKUP_DIR to a folder that Rookery may write to.`,
    );
  }
  const plan = `One a day goes to ${path}, and ${KEPT_BACKUPS} are kept.`;
  const newest = found.at(-1);
  const state = newest
    ? `${plan} It has ${found.length}, and the newest is from ${new Date(newest.madeAt).toISOString()}.`
    : `${plan} It has none yet.`;
  const isFresh = found.some(({ madeAt }) => Math.abs(Date.now() - madeAt) < DAY + HOUR);
  return isFresh || !existsSync(location.path)
    ? state
    : {
        warning: `${state} One is due, and is made at the next start. If Rookery is running, its log says why that failed.`,
      };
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
