import { accessSync, constants, existsSync } from 'node:fs';
import { dirname } from 'node:path';
import { type Config, type Environment, parseConfig, requireToken, shardsOf } from '../config.js';
import { explainingFailure } from '../db/database.js';
import { locate, nameOf } from '../db/location.js';
import { type HistoryRow, migrationsFor, pendingMigrations } from '../db/migrations.js';
import { fetchApplication, inviteLink } from '../discord/application.js';
import { messageOf } from '../support/user-error.js';
import { counted } from '../words/phrases.js';

/** A failure's text says how to mend it. */
export interface Finding {
  readonly subject: string;
  readonly isSound: boolean;
  readonly text: string;
}

const CHECKS: Record<string, (config: Config) => Promise<string>> = {
  token: checkToken,
  database: checkDatabase,
};

/** Checks the set-up, and changes nothing. */
export async function* examine(environment: Environment): AsyncGenerator<Finding> {
  let config: Config;
  try {
    config = parseConfig(environment);
  } catch (error) {
    yield { subject: 'settings', isSound: false, text: messageOf(error) };
    return;
  }
  yield { subject: 'settings', isSound: true, text: 'All are valid.' };
  for (const [subject, check] of Object.entries(CHECKS)) {
    yield await check(config).then(
      (text) => ({ subject, isSound: true, text }),
      (error: unknown) => ({ subject, isSound: false, text: messageOf(error) }),
    );
  }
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
  let folder = dirname(path);
  while (!existsSync(folder)) folder = dirname(folder);
  accessSync(`${folder}/.`, constants.W_OK);
  if (!existsSync(path)) return [];
  accessSync(path, constants.W_OK);
  await assertIntact(path);
  return sqliteHistory(path);
}
