import { recent } from '../../support/recent.js';
import { MINUTE, type Now } from '../../support/time.js';

/** Discord publishes no figure. This one is from other bots' logs, and is taken to be by server. */
const LIMIT = { threads: 50, within: 5 * MINUTE };
const KEPT_FOR_MEMBERS = 5;

/** Counts the threads made in each server, so that work in bulk leaves some for what members ask for. */
export class ThreadAllowance {
  private readonly madeAt = recent<string, number[]>(10_000);
  private readonly closedUntil = recent<string, number>(10_000);

  constructor(private readonly now: Now) {}

  hasSpare(guildId: string): boolean {
    const isOpen = (this.closedUntil.get(guildId) ?? 0) <= this.now();
    return isOpen && this.counted(guildId).length < LIMIT.threads - KEPT_FOR_MEMBERS;
  }

  noteMade(guildId: string): void {
    this.madeAt.set(guildId, [...this.counted(guildId), this.now()]);
  }

  /** The count can be wrong, as after a restart. */
  noteRefused(guildId: string, retryAfter: number): void {
    this.closedUntil.set(guildId, this.now() + retryAfter);
  }

  private counted(guildId: string): number[] {
    return this.madeAt.get(guildId)?.filter((time) => time > this.now() - LIMIT.within) ?? [];
  }
}
