import { setTimeout as sleep } from 'node:timers/promises';
import { backupPathOf, parseConfig, readEnvironment, requireToken } from '../app/config.js';
import { createLogger } from '../app/log.js';
import { BackupSchedule } from '../operations/backup-schedule.js';
import { clocksOf } from '../support/time.js';
import { VERSION } from '../support/version.js';
import { keepMemorySmall, optimiseOnlyHotCode } from './v8-flags.js';

/** Under systemd's and Docker's usual patience. What is cut short stays owed, and is done after the next start. */
const STOP_LIMIT_MS = 9000;

export async function start(): Promise<void> {
  const config = parseConfig(await readEnvironment());
  requireToken(config);
  const log = createLogger(config);
  log.info({ version: VERSION, node: process.version }, 'Starting Rookery');
  keepMemorySmall();
  optimiseOnlyHotCode();
  // A stray rejection is a bug, but no reason to drop every other game.
  process.on('unhandledRejection', (error) => log.error({ err: error }, 'An unhandled rejection'));
  const signalled = new Promise<undefined>((resolve) => {
    for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => resolve(undefined));
  });

  const { startBot } = await import('../app/bot.js');
  const bot = await Promise.race([startBot({ config, log }), signalled]);
  // Only once the bot holds the database, so that a second one, which is refused, leaves the folder alone.
  const backupPath = backupPathOf(config);
  const backups =
    bot && backupPath
      ? new BackupSchedule(
          config.DATABASE_URL,
          backupPath,
          log,
          clocksOf(Date.now, () => performance.now()),
        )
      : undefined;
  backups?.start();
  const failure = bot && (await Promise.race([signalled, bot.failed]));
  log.info('Stopping');
  await Promise.race([Promise.all([backups?.stop(), bot?.stop()]), sleep(STOP_LIMIT_MS)]);
  if (failure) throw failure;
  process.exit(0);
}
