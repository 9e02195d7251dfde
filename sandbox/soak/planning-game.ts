import type { Message } from '../discord/model.js';
import { answerWithin } from './answers.js';
import { SoakGame } from './soak-game.js';

const STORED = /^Stored/;

/** A game in which the player who waits often stores the next moves as a conditional line. */
export class PlanningGame extends SoakGame {
  /** The plies, from 0, that a line was confirmed to answer with. */
  private readonly promised = new Set<number>();
  private readonly asked = new Set<number>();
  /** The plies that the boards said were conditional. */
  private readonly automatic = new Set<number>();

  get conditionalMoves(): number {
    return this.automatic.size;
  }

  /** Replies that were promised and then had to be played by hand, or were never played. `plies` is as stored. */
  lost(plies: number): number {
    return [...this.promised].filter((ply) => ply <= plies && !this.automatic.has(ply)).length;
  }

  /** Conditional moves that no line had asked for. */
  get unasked(): number {
    return [...this.automatic].filter((ply) => !this.asked.has(ply)).length;
  }

  override notice(message: Message): void {
    const before = this.seen;
    super.notice(message);
    const run = /^Played at once: `(.+?)`/m.exec(message.content)?.[1];
    if (!run || this.seen === before) return;
    const count = run.split(' ').filter((word) => !word.endsWith('.')).length - 1;
    // A run has one board, which shows its last move.
    for (let ply = this.seen - count; ply < this.seen; ply++) {
      this.automatic.add(ply);
      this.boards.set(ply, 1);
    }
  }

  override async advance(keepsTrying: () => boolean): Promise<boolean> {
    const ply = this.seen;
    // The second is the mover's own, which may run on against the first.
    if (this.pick(2) === 0) await this.storeLine(ply, 2 + 2 * this.pick(2));
    if (this.pick(4) === 0) await this.storeLine(ply, 3);
    return super.advance(keepsTrying);
  }

  private async storeLine(from: number, length: number): Promise<void> {
    if (from + length >= this.sans.length) return;
    const replies = [from + length - 1, from + length - 3].filter((ply) => ply > from);
    for (const ply of replies) this.asked.add(ply);
    const line = this.sans.slice(from, from + length).join(' ');
    const answer = await answerWithin(
      this.moverAfter(from + length - 1).send(this.table.channel, 'premove', { line }),
    );
    if (STORED.test(answer)) for (const ply of replies) this.promised.add(ply);
  }
}
