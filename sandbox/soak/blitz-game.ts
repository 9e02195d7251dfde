import { setTimeout as sleep } from 'node:timers/promises';
import type { Message } from '../discord/model.js';
import { SoakGame } from './soak-game.js';
import { TICK_MS, TOLERANCE_MS, UNTIMED_PLIES } from './stopwatch.js';
import type { Weather } from './weather.js';

export const BLITZ_TIME = '0.25+0';
const ALLOWANCE_MS = 15_000;

/** A game that is played until a flag falls, by players who keep their own time with a stopwatch. */
export class BlitzGame extends SoakGame {
  isFlagged = false;
  /** By side, White first: the time from seeing a board to sending the move, with outages left out. */
  private readonly thought = [0, 0];

  /** Whether the flag fell on a player who had time left by their own stopwatch. `plies` is as stored. */
  isUnfair(plies: number): boolean {
    return this.isFlagged && this.thought[plies % 2]! < ALLOWANCE_MS - TOLERANCE_MS;
  }

  /** How much more than their own stopwatch the player who did not flag was charged. `left` is as stored, by side. */
  overcharge(plies: number, left: readonly bigint[]): number {
    const side = (plies + 1) % 2;
    return ALLOWANCE_MS - Number(left[side]) - this.thought[side]!;
  }

  override notice(message: Message): void {
    super.notice(message);
    this.isFlagged ||= message.content.includes('ran out of time');
  }

  /** Once `movesOn` is false, the player to move sits and waits for their flag. */
  async playToTheFlag(weather: Weather, movesOn: () => boolean, waits: () => boolean): Promise<void> {
    while (!this.isFlagged && waits()) {
      const ply = this.seen;
      const thinking = 500 + this.pick(4000);
      let [spent, sentAt, isSentInFairWeather] = [0, 0, false];
      for (let last = Date.now(); this.seen === ply && !this.isFlagged && waits(); await sleep(TICK_MS)) {
        const tick = Date.now() - last;
        last += tick;
        // A move that an outage may have swallowed has to be sent again, and that takes the player's time.
        if (!weather.isPlayable) isSentInFairWeather = false;
        else if (!isSentInFairWeather) {
          spent += tick;
          if (ply >= UNTIMED_PLIES) this.thought[ply % 2]! += tick;
        }
        const isReady = ply < UNTIMED_PLIES || (spent >= thinking && movesOn());
        if (!isReady || !this.isResendDue(sentAt)) continue;
        sentAt = last;
        isSentInFairWeather ||= weather.isPlayable;
        this.send(ply);
      }
    }
  }
}
