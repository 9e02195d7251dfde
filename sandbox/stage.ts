import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { BotProcess } from './bot-process.js';
import { DiscordDouble } from './discord/double.js';
import type { OptionValues } from './discord/member.js';
import { createPostgresDatabase, type ScratchDatabase } from './postgres.js';
import { Table } from './table.js';

/**
 * A bot in its own process, with a double and a database of its own: on PostgreSQL if TEST_POSTGRES_URL is set.
 * Its CPU and memory are read from Linux's `/proc`.
 */
export class Stage {
  readonly folder = mkdtempSync(join(tmpdir(), 'rookery-bench-'));
  readonly guild;
  private bot: BotProcess | undefined;

  readonly databaseUrl: string;

  private constructor(
    readonly double: DiscordDouble,
    private readonly postgres: ScratchDatabase | undefined,
  ) {
    this.databaseUrl = postgres?.url ?? `file:${this.folder}/rookery.db`;
    double.world.keepsFiles = false;
    this.guild = double.world.addGuild();
  }

  static async prepare(): Promise<Stage> {
    const server = process.env.TEST_POSTGRES_URL;
    return new Stage(await DiscordDouble.start(), server ? await createPostgresDatabase(server) : undefined);
  }

  async start(settings: Record<string, string> = {}, command?: string[]): Promise<this> {
    this.bot = await new BotProcess(
      this.folder,
      { ...this.double.environment, DATABASE_URL: this.databaseUrl, ...settings },
      command,
    ).ready();
    return this;
  }

  /** Returns the exit status. */
  async kill(signal?: NodeJS.Signals): Promise<number | null | undefined> {
    return this.bot?.kill(signal);
  }

  /** The process stands still, as on a machine that is swapping or being migrated. */
  async stall(milliseconds: number): Promise<void> {
    this.bot?.child.kill('SIGSTOP');
    await sleep(milliseconds);
    this.bot?.child.kill('SIGCONT');
  }

  get hasExited(): boolean {
    return this.bot?.child.exitCode !== null;
  }

  get output(): string {
    return this.bot?.output ?? '';
  }

  games(count: number, options: OptionValues = {}): Promise<Table[]> {
    return Promise.all(Array.from({ length: count }, () => Table.in(this.double, this.guild).start(options)));
  }

  /** The bot's CPU time during the work, in milliseconds. */
  async cpuMs(work: () => Promise<unknown>): Promise<number> {
    const before = this.usage().cpuMs;
    await work();
    return this.usage().cpuMs - before;
  }

  usage(): { cpuMs: number; residentMb: number } {
    const fields =
      readFileSync(`/proc/${this.bot?.child.pid}/stat`, 'utf8').split(') ')[1]?.split(' ').map(Number) ?? [];
    return { cpuMs: (fields[11]! + fields[12]!) * 10, residentMb: (fields[21]! * 4096) / 1e6 };
  }

  /** The most that the bot has had resident since it started. */
  peakMb(): number {
    return (
      (Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${this.bot?.child.pid}/status`, 'utf8'))?.[1]) *
        1024) /
      1e6
    );
  }

  async close(): Promise<void> {
    await this.kill();
    this.double.close();
    await this.postgres?.drop();
    rmSync(this.folder, { recursive: true, force: true });
  }
}
