import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { statSync } from 'node:fs';
import { rm, stat } from 'node:fs/promises';
import { resolve } from 'node:path';
import { text } from 'node:stream/consumers';
import type { Logger } from 'pino';
import { locate, nameOf } from '../db/location.js';
import { closeToOthers, filesOfDatabase } from '../db/private-files.js';
import { packageFile } from '../support/package-file.js';
import { type Clocks, DAY, HOUR, MINUTE } from '../support/time.js';
import { messageOf } from '../support/user-error.js';
import { BackupFolder, KEPT_BACKUPS } from './backup-folder.js';

const RETRY_MS = HOUR;
/** A copy that hangs, as on a lost network disk, must not hold up all later ones. */
const COPY_LIMIT_MS = HOUR;

/** A backup a day. What is due is read from the folder, so a restart neither skips nor repeats one. */
export class BackupSchedule {
  private readonly folder: BackupFolder;
  private timer: NodeJS.Timeout | undefined;
  private running: Promise<void> | undefined;
  private killCopy: (() => void) | undefined;
  private retryAt = Number.NEGATIVE_INFINITY;
  private isStopped = false;

  constructor(
    private readonly databaseUrl: string,
    folder: string,
    private readonly log: Logger,
    private readonly clocks: Clocks,
  ) {
    this.folder = new BackupFolder(databaseUrl, resolve(folder));
  }

  start(): void {
    this.timer = setInterval(() => void this.check(), MINUTE);
    void this.check();
  }

  /** Makes a backup if one is due, or joins the one under way. It never rejects. */
  check(): Promise<void> {
    this.running ??= this.attempt().finally(() => {
      this.running = undefined;
    });
    return this.running;
  }

  /** Ends a copy that is under way, and clears it away. It is due again at the next start. */
  async stop(): Promise<void> {
    this.isStopped = true;
    clearInterval(this.timer);
    this.killCopy?.();
    await this.running;
  }

  private async attempt(): Promise<void> {
    if (this.clocks.steady() < this.retryAt) return;
    try {
      await this.backUpIfDue();
    } catch (error) {
      this.retryAt = this.clocks.steady() + RETRY_MS;
      if (!this.isStopped)
        this.log.error(
          { folder: this.folder.path, reason: messageOf(error) },
          'The backup failed, and is tried again in an hour',
        );
    }
  }

  private async backUpIfDue(): Promise<void> {
    const { folder, log, clocks } = this;
    await folder.removeUnfinished();
    const made = await folder.backups();
    closeToOthers(made.map(({ file }) => file));
    const now = clocks.now();
    // Either side of now, so that one dated years ahead by a wrong clock does not put off the rest.
    const isFresh = made.some(({ madeAt }) => Math.abs(now - madeAt) < DAY);
    if (isFresh || this.isStopped) return;

    const file = folder.fileFor(now);
    const began = clocks.steady();
    await this.copy(file).finally(() => folder.removeUnfinished());
    log.info({ file, bytes: (await stat(file)).size, milliseconds: clocks.steady() - began }, 'Backed up');
    try {
      const files = [...(await folder.prune(now)), ...(await this.pruneUpgradeCopies())];
      if (files.length > 0) log.info({ files }, 'Removed old backups');
    } catch (error) {
      log.warn({ reason: messageOf(error) }, 'Old backups could not be removed');
    }
  }

  /** Nobody asked for such a copy, and it would hold erased members for good. So it lasts as long as a backup does. */
  private async pruneUpgradeCopies(): Promise<string[]> {
    const backups = await this.folder.backups();
    const isOld = (file: string): boolean =>
      backups.filter(({ madeAt }) => madeAt > statSync(file).mtimeMs).length >= KEPT_BACKUPS;
    const copies = filesOfDatabase(nameOf(locate(this.databaseUrl)));
    const old = copies.filter((file) => /\.before-\d{14}_\w+$/.test(file) && isOld(file));
    for (const file of old) await rm(file, { force: true });
    return old;
  }

  /** In a process of its own, since libsql would hold the event loop for the whole copy. */
  private async copy(file: string): Promise<void> {
    const child = spawn(process.execPath, [packageFile('dist/cli/main.js'), 'backup', file], {
      env: { ...process.env, DATABASE_URL: this.databaseUrl },
      stdio: ['ignore', 'ignore', 'pipe'],
      timeout: COPY_LIMIT_MS,
      killSignal: 'SIGKILL',
    });
    this.killCopy = () => child.kill('SIGKILL');
    const [, complaint] = await Promise.all([once(child, 'close'), text(child.stderr)]);
    if (child.exitCode !== 0)
      throw new Error(complaint.trim() || `The copy was ended by ${child.signalCode ?? 'an error'}.`);
  }
}
