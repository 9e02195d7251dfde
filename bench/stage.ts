import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { BotProcess } from '../sandbox/bot-process.js';
import { DiscordDouble } from '../sandbox/discord/double.js';
import { Table } from '../sandbox/table.js';
import type { History } from '../src/chess/history.js';
import { makeSan } from '../src/chess/notation/san.js';

export function sansOf(history: History): string[] {
  return history.plies().map(({ before, move }) => makeSan(before, move));
}

/** A bot in its own process, with a double of its own. Its CPU and memory are read from Linux's `/proc`. */
export class Stage {
  readonly folder = mkdtempSync(join(tmpdir(), 'rookery-bench-'));
  readonly guild;
  databaseUrl = `file:${this.folder}/rookery.db`;
  private bot: BotProcess | undefined;

  private constructor(readonly double: DiscordDouble) {
    double.world.keepsFiles = false;
    this.guild = double.world.addGuild();
  }

  static async prepare(): Promise<Stage> {
    return new Stage(await DiscordDouble.start());
  }

  async start(settings: Record<string, string> = {}, command?: string[]): Promise<this> {
    this.bot = await new BotProcess(
      this.folder,
      { ...this.double.environment, DATABASE_URL: this.databaseUrl, ...settings },
      command,
    ).ready();
    return this;
  }

  games(count: number): Promise<Table[]> {
    return Promise.all(Array.from({ length: count }, () => Table.in(this.double, this.guild).start()));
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

  async close(): Promise<void> {
    await this.bot?.kill();
    this.double.close();
    rmSync(this.folder, { recursive: true, force: true });
  }
}
