import { setTimeout as sleep } from 'node:timers/promises';
import type { Database } from '../../src/db/database.js';
import { linkIn } from '../live-client.js';
import { SolveClient, solutionOf } from '../solve-client.js';
import type { Table } from '../table.js';

/** A member who plays Storms without a mistake, so that their run counts the moves that were stored. */
export class SoakStorm {
  private link = '';
  private readonly tally = { moves: 0, lost: 0, doubled: 0 };
  /** What the run may be: a move that had no answer may have been stored. */
  private run = { least: 0, most: 0 };

  constructor(
    private readonly table: Table,
    private readonly pick: (bound: number) => number,
  ) {}

  async start(): Promise<this> {
    const { white, channel } = this.table;
    this.link = linkIn(await white.slash(channel, 'puzzle', { mode: 'storm' }));
    return this;
  }

  async play(goesOn: () => boolean): Promise<void> {
    let page = new SolveClient(this.link);
    while (goesOn()) {
      await sleep(300 + this.pick(1000));
      if (page.closeCode) page = new SolveClient(this.link);
      else await this.act(page);
    }
    page.socket.terminate();
  }

  async audit(db: Database): Promise<Record<'done' | 'failures', Record<string, number>>> {
    const { run } = await db.rushPlayer.findFirstOrThrow({ where: { userId: this.table.white.id } });
    this.check(run);
    const { moves, lost, doubled } = this.tally;
    return {
      done: { 'storm moves stored': moves },
      failures: { 'storm moves lost': lost, 'storm moves doubled': doubled },
    };
  }

  private async act(page: SolveClient): Promise<void> {
    const { state } = page;
    if (!state) return;
    if (state.phase !== 'running') {
      this.run.least = 0;
      await page.do('start');
    } else if (state.task) {
      this.check(state.run);
      const move = solutionOf(state.task)[0]!;
      this.run.most++;
      const answers = await Promise.all([page.move(move, state.seen), page.move(move, state.seen)]);
      if (!answers.includes('done')) return;
      this.run.least++;
      this.tally.moves++;
    }
  }

  private check(run: number): void {
    this.tally.lost += Math.max(0, this.run.least - run);
    this.tally.doubled += Math.max(0, run - this.run.most);
    this.run = { least: run, most: run };
  }
}
