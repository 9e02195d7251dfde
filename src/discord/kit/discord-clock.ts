import { SnowflakeUtil } from 'discord.js';
import { type Clocks, isSystemClockSet, type Now, SECOND, systemOffset } from '../../support/time.js';

/** An interaction that took longer than this came through an outage, which is given back by other means. */
const LONGEST_TRANSIT = 5 * SECOND;
/** Two clocks never run at quite the same rate, so an old estimate slowly loses its weight. */
const DRIFT = 0.002;

/** Relates Discord's clock, which its ids carry, to the steady one. The id that came soonest gives the best estimate. */
export class DiscordClock {
  private estimate: { readonly offset: number; readonly at: number; readonly system: number } | undefined;

  readonly steady: Now;

  constructor(private readonly clocks: Clocks) {
    this.steady = clocks.steady;
  }

  /** When the member sent the interaction that has just arrived, by the steady clock. */
  sentAt(interactionId: string): number {
    return this.steady() - Math.min(this.learnFrom(interactionId), LONGEST_TRANSIT);
  }

  /** When Discord made an id, by the steady clock, however long ago. */
  timeOf(id: string): number {
    return SnowflakeUtil.timestampFrom(id) + (this.estimate?.offset ?? -systemOffset(this.clocks));
  }

  /** Takes an id that has just arrived. Returns how much longer it was on its way than the quickest. */
  learnFrom(id: string): number {
    const at = this.steady();
    const system = systemOffset(this.clocks);
    const seen = at - SnowflakeUtil.timestampFrom(id);
    // A proxy or a stand-in on this machine shares its system clock, and is set with it.
    const known =
      this.estimate && !isSystemClockSet(this.estimate.system, system) ? this.estimate : undefined;
    const offset = known ? Math.min(seen, known.offset + (at - known.at) * DRIFT) : seen;
    this.estimate = { offset, at, system };
    return Math.round(seen - offset);
  }

  /** A steady time as members' devices have it, which holds even while the system's clock is wrong. */
  epochOf(time: number): number {
    return Math.round(time - (this.estimate?.offset ?? -systemOffset(this.clocks)));
  }
}
