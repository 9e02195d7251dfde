import { type Now, SECOND } from '../../../support/time.js';

/** A running rush is stored at least this often, so a crash gives back no more than this beyond the downtime. */
export const CHECKPOINT = SECOND;
/** A longer gap between two writes means that the process or the database stood still. */
const STALL = 3 * CHECKPOINT;

/** When each running rush's time was last stored. It is kept in memory, so only time that this process has served counts. */
export class Timekeeper {
  private readonly marks = new Map<number, { steadyAt: number; awakeAt: number } | undefined>();

  constructor(
    private readonly steady: Now,
    private readonly stopwatch: Now,
  ) {}

  /** The rushes whose time is due to be stored. */
  get due(): number[] {
    return [...this.marks.keys()].filter((id) => (this.since(id) ?? CHECKPOINT) >= CHECKPOINT);
  }

  /** The time that has passed since the last write. Undefined after an outage, for which nobody is charged. */
  since(id: number, now = this.steady()): number | undefined {
    const mark = this.marks.get(id);
    return mark && this.stopwatch() - mark.awakeAt <= STALL ? now - mark.steadyAt : undefined;
  }

  mark(id: number, steadyAt: number): void {
    this.marks.set(id, { steadyAt, awakeAt: this.stopwatch() });
  }

  /** For one that was running before this process began. */
  adopt(id: number): void {
    if (!this.marks.has(id)) this.marks.set(id, undefined);
  }

  drop(id: number): void {
    this.marks.delete(id);
  }
}
