import { TRANSIT_ALLOWANCE } from '../../game/clock.js';
import { isClockWaiting, turnOf } from '../../game/game.js';
import type { GameRecord } from '../../service/game-record.js';
import { KeyedQueues } from '../../support/keyed-queues.js';
import { AT_ONCE, DAY, SECOND } from '../../support/time.js';
import type { Debt } from '../../work/runner.js';
import type { Core } from '../core-parts.js';
import { actionsOf, type Tally } from './tally.js';
import { TurnoutEdits } from './turnout.js';
import { VoteStore } from './vote-store.js';
import { closingTime } from './window.js';

export interface TellerParts extends Core<'games' | 'uptime' | 'tasks' | 'steady'> {
  readonly store: VoteStore;
  /** One for each game, which its ballots pass through too. */
  readonly lanes: KeyedQueues;
  readonly turnout: TurnoutEdits;
}

/** A window that has run out, in time that has yet to be proved. */
interface Unproved {
  readonly guildId: string;
  readonly until: number;
}

/** Closes each vote when its time has come, and plays its result. All of it is found by a query, so a restart loses nothing. */
export class VoteCounter {
  readonly debt: Debt<number> = {
    name: 'count of a vote',
    longestPause: 5 * SECOND,
    due: (shards, except) => this.parts.store.due(this.parts.steady(), shards, except),
    pay: (gameId) => this.attend(gameId),
  };

  constructor(private readonly parts: TellerParts) {}

  /** The game has changed. If this is lost in a crash, the next start looks at every vote. */
  wake(gameId: number): void {
    const { store, lanes, tasks } = this.parts;
    tasks.run(
      'Waking a vote',
      lanes.add(String(gameId), () => store.lookAt(gameId, AT_ONCE)),
    );
  }

  private async attend(gameId: number): Promise<void> {
    const { lanes, uptime } = this.parts;
    // A probe is a request, so ballots do not wait for it.
    for (;;) {
      const unproved = await lanes.add(String(gameId), () => this.step(gameId));
      if (!unproved) return;
      await uptime.account(unproved.guildId, unproved.until);
    }
  }

  private async step(gameId: number): Promise<Unproved | void> {
    const { store, games, uptime, turnout, steady } = this.parts;
    const record = await games.forBoard(gameId);
    const state = record && !record.game.outcome && (await store.stateOf(record));
    if (!state) return store.finish(gameId);
    const { game, guildId, positionVersion } = record;
    const now = steady();
    if (game.players[turnOf(game)].kind !== 'team') return store.lookAt(gameId, now + DAY);
    if (state.isClosed && state.tally && state.window.seen === positionVersion)
      return this.carryOut(record, state.tally);
    if (isClockWaiting(game)) return store.lookAt(gameId, now + SECOND);

    const { voters, tally } = state;
    const closesAt = closingTime(state.window, record, voters, now);
    // A ballot that was sent in time may be on its way.
    const countAt = closesAt === undefined ? now + DAY : closesAt + (voters > 0 ? TRANSIT_ALLOWANCE : 0);
    if (now >= countAt)
      return uptime.isProven(guildId, countAt)
        ? this.carryOut(record, await store.close(record))
        : { guildId, until: countAt };
    return store.lookAt(
      gameId,
      Math.min(countAt, turnout.update(record, { voters, closesAt, tally }) ?? countAt),
    );
  }

  /** Harmless to repeat: an offer that stands is refused, and a move makes the position stale. */
  private async carryOut(record: GameRecord, tally: Tally): Promise<void> {
    const { store, games } = this.parts;
    const { id, positionVersion, game } = record;
    let changed: GameRecord | undefined;
    for (const action of actionsOf(tally, game)) {
      const result = await games.act({ id, positionVersion }, action);
      if (result.ok) changed = result.value;
    }
    if (!tally.played && !changed?.game.outcome) await store.reopen(record);
  }
}
