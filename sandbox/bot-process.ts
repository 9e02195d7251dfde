import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { packageFile } from '../src/support/package-file.js';
import { NO_SITES } from './sites/off.js';

/** Waits for something that another process or a timer will bring about. */
export async function until<T>(
  what: string,
  probe: () => T | Promise<T>,
  limitMs = 15_000,
): Promise<NonNullable<T>> {
  for (const end = Date.now() + limitMs; Date.now() < end; await sleep(10)) {
    const value = await probe();
    if (value) return value;
  }
  throw new Error(`Timed out waiting for ${what}`);
}

/** The built `rookery start`, in a process of its own that can be killed. */
export class BotProcess {
  output = '';
  readonly child: ChildProcess;
  readonly exited: Promise<number | null>;

  /** It sees only the settings given here, and makes backups if BACKUP_DIR is one of them, empty or not. `folder` is its working directory. */
  constructor(
    folder: string,
    settings: Record<string, string>,
    command = [process.execPath, packageFile('dist/cli/main.js')],
  ) {
    const [program = '', ...rest] = command;
    this.child = spawn(program, [...rest, 'start'], {
      cwd: folder,
      // A backup's process would outlive a bot that is killed, and write in a folder that is being removed.
      env: { PATH: process.env.PATH, BACKUP_DIR: 'off', ...NO_SITES, ...settings },
    });
    for (const stream of [this.child.stdout, this.child.stderr]) {
      stream?.on('data', (chunk: Buffer) => {
        this.output = (this.output + chunk.toString()).slice(-100_000);
      });
    }
    this.exited = once(this.child, 'close').then(([code]) => code as number | null);
  }

  async ready(): Promise<this> {
    await until(
      'the bot to start',
      () => {
        if (this.child.exitCode !== null) throw new Error(`The bot exited: ${this.output}`);
        return this.output.includes('"msg":"Ready"');
      },
      60_000,
    );
    return this;
  }

  kill(signal: NodeJS.Signals = 'SIGKILL'): Promise<number | null> {
    this.child.kill(signal);
    return this.exited;
  }
}
