import type { Logger } from 'pino';
import { TRANSIT_ALLOWANCE } from '../../game/clock.js';
import { isClockWaiting, turnOf } from '../../game/game.js';
import type { GameRecord } from '../../service/game-record.js';
import { GameService } from '../../service/game-service.js';
import { Uptime } from '../../service/uptime.js';
import { KeyedQueues } from '../../support/keyed-queues.js';
import { nextTurn } from '../../support/next-turn.js';
import type { Shards } from '../../support/shards.js';
import { Tasks } from '../../support/tasks.js';
import type { Now } from '../../support/time.js';
import { AT_ONCE, DAY, SECOND } from '../../support/time.js';
import type { Tally } from './tally.js';
import { actionsOf } from './tally.js';
import { TurnoutEdits } from './turnout.js';
import { VoteStore } from './vote-store.js';
import { closingTime } from './window.js';

export interface TellerParts {
  readonly store: VoteStore;
  readonly games: GameService;
  readonly uptime: Uptime;
  /** One for each game, which its ballots pass through too. */
  readonly lanes: KeyedQueues;
  readonly turnout: TurnoutEdits;
  readonly showBoard: (record: GameRecord) => Promise<void>;
  readonly tasks: Tasks;
  readonly log: Logger;
  readonly steady: Now;
}

/** A window that has run out, in time that has yet to be proved. */
interface Unproved {
  readonly guildId: string;
  readonly until: number;
}

const PAUSE_AFTER_FAILURE = 5 * SECOND;

/** Closes each vote when its time has come, and plays its result. All of it is found by a query, so a restart loses nothing. */
export class Teller {
  private readonly busy = new Set<number>();

  constructor(private readonly parts: TellerParts) {}

  async attendToDue(shards: Shards): Promise<void> {
    const { store, tasks, steady } = this.parts;
    for (const gameId of await store.due(steady(), shards)) {
      if (this.busy.has(gameId)) continue;
      this.busy.add(gameId);
      tasks.run(
        'A vote',
        this.attend(gameId).finally(() => this.busy.delete(gameId)),
      );
      await nextTurn();
    }
  }

  /** The game has changed. If this is lost in a crash, the next start looks at every vote. */
  wake(gameId: number): void {
    const { store, lanes, tasks } = this.parts;
    tasks.run(
      'Waking a vote',
      lanes.add(String(gameId), () => store.lookAt(gameId, AT_ONCE)),
    );
  }

  private async attend(gameId: number): Promise<void> {
    const { store, lanes, uptime, log, steady } = this.parts;
    try {
      // A probe is a request, so ballots do not wait for it.
      for (;;) {
        const unproved = await lanes.add(String(gameId), () => this.step(gameId));
        if (!unproved) return;
        await uptime.account(unproved.guildId, unproved.until);
      }
    } catch (error) {
      log.warn({ err: error, game: gameId }, 'A vote could not be attended to, and will be again');
      await store.lookAt(gameId, steady() + PAUSE_AFTER_FAILURE).catch(() => {});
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
    const { store, games, showBoard, tasks } = this.parts;
    const { id, positionVersion, game } = record;
    let changed: GameRecord | undefined;
    for (const action of actionsOf(tally, game)) {
      const result = await games.act({ id, positionVersion }, action);
      if (result.ok) changed = result.value;
    }
    if (!tally.played && !changed?.game.outcome) await store.reopen(record);
    if (changed) tasks.run('A board', showBoard(changed));
  }
}
