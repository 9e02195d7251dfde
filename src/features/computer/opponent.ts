import type { Move } from '../../chess/move.js';
import { ENGINE_QUEUE_LIMIT, type Engine } from '../../engine/engine.js';
import type { PlayerAction } from '../../game/action.js';
import { awaitedPlayer, colorOf, openOffer } from '../../game/game.js';
import type { AwaitedTurn, GameRecord } from '../../service/game-record.js';
import { originOf } from '../../service/ongoing-positions.js';
import { recent } from '../../support/recent.js';
import type { Shards } from '../../support/shards.js';
import { SECOND } from '../../support/time.js';
import type { Runner } from '../../work/runner.js';
import type { Core } from '../core-parts.js';
import { type Thinker, takesDraw, think } from './choices.js';
import { thinkingTime } from './thinking-time.js';

/** After a refusal by the fair-play guard. */
const PAUSE = 10 * SECOND;

/** The most of one member's games that wait at the engine, so that the queue has room for everyone's. */
const MOST_IN_THOUGHT = 5;

/** Why the computer is not thinking, though it is its turn. */
export type Wait = 'live-game' | 'homework' | 'failed';

/** A move that is chosen, and waits for as long as a person would have thought. */
interface Plan {
  /** Any change to the game, such as an offer, is looked at without waiting. */
  readonly version: number;
  readonly positionVersion: number;
  readonly move: Move;
  readonly took: number;
  readonly dueAt: number;
}

export interface OpponentParts extends Core<'games' | 'fairPlay' | 'work' | 'steady'> {
  /** Tells the game's channel that the computer may not move yet. */
  readonly sayWaiting: (record: GameRecord, wait: Wait) => unknown;
  readonly quietGames: () => readonly number[];
}

/** Plays the computer's side. A game that awaits it is found by a query, so a restart in mid-thought loses nothing. */
export class Opponent {
  readonly runner: Runner<number>;
  /** The opponent in each game that is in thought. */
  private readonly thinking = new Map<number, string>();
  /** What the last poll has found. */
  private awaited = new Map<number, AwaitedTurn>();
  /** A game that has one is not in thought, so it takes no other's place. */
  private readonly plans = recent<number, Plan>(10_000);
  /** The position version at which each game was last told of a wait. */
  private readonly toldAt = recent<number, number>(10_000);
  private readonly waits = recent<number, { positionVersion: number; wait: Wait }>(10_000);

  constructor(private readonly parts: OpponentParts) {
    this.runner = parts.work.runner<number>({
      name: "computer's move",
      mostAtOnce: ENGINE_QUEUE_LIMIT,
      longestPause: PAUSE,
      // An engine that has crashed is replaced, and logged for itself.
      judge: () => ({ isRefusal: true }),
      due: (shards, except) => this.due(shards, except),
      pay: (id) => this.answer(this.awaited.get(id)!),
    });
  }

  waitIn({ id, positionVersion }: GameRecord): Wait | undefined {
    const known = this.waits.get(id);
    return known?.positionVersion === positionVersion ? known.wait : undefined;
  }

  private async due(shards: Shards, except: readonly number[]): Promise<number[]> {
    const { games, quietGames, steady } = this.parts;
    const turns = await games.awaitingComputer(shards, {
      quiet: quietGames(),
      except,
      spare: this.plans.size,
    });
    const opponents = [...this.thinking.values()];
    this.awaited = new Map();
    for (const turn of turns) {
      if (opponents.length >= ENGINE_QUEUE_LIMIT) break;
      const plan = this.plans.peek(turn.id);
      if (plan?.version === turn.version && steady() < plan.dueAt) continue;
      if (opponents.filter((one) => one === turn.opponentId).length >= MOST_IN_THOUGHT) continue;
      opponents.push(turn.opponentId);
      this.awaited.set(turn.id, turn);
    }
    return [...this.awaited.keys()];
  }

  private async answer({ id, positionVersion, guildId, opponentId }: AwaitedTurn): Promise<void> {
    const { games, fairPlay } = this.parts;
    this.thinking.set(id, opponentId);
    try {
      const found = await games.find({ id, positionVersion });
      if (!found.ok) return;
      const turn = { gameId: id, guildId, channelId: found.value.channelId, member: { id: opponentId } };
      const engine = await fairPlay.admit(turn, found.value.game.history, 'last', originOf(found.value));
      if (!engine.ok)
        return this.wait(found.value, engine.refusal.code === 'homework-help' ? 'homework' : 'live-game');
      const action = await this.decide(engine.value, found.value, turn);
      // If a takeback came during the thought, the position's version has moved on and this is dropped.
      if (action) await games.act({ id, positionVersion }, action);
      this.waits.delete(id);
    } catch (error) {
      this.waits.set(id, { positionVersion, wait: 'failed' });
      throw error;
    } finally {
      this.thinking.delete(id);
    }
  }

  private wait(record: GameRecord, wait: Wait): void {
    const { id, positionVersion } = record;
    this.runner.pause(id, PAUSE);
    this.waits.set(id, { positionVersion, wait });
    if (this.toldAt.get(id) === positionVersion) return;
    this.toldAt.set(id, positionVersion);
    this.parts.sayWaiting(record, wait);
  }

  /** Undefined while a move is chosen and its time has not come. */
  private async decide(
    engine: Engine,
    { id, version, positionVersion, game }: GameRecord,
    turn: Thinker['turn'],
  ): Promise<PlayerAction | undefined> {
    const { steady } = this.parts;
    const seat = awaitedPlayer(game);
    const color = seat && colorOf(game, seat.id);
    if (seat?.kind !== 'computer' || !color) return undefined;
    const thinker = { engine, strength: seat, turn };
    if (openOffer(game, 'draw'))
      return {
        type: (await takesDraw(thinker, game, color)) ? 'accept' : 'decline',
        offer: 'draw',
        by: seat.id,
      };

    let plan = this.plans.get(id);
    if (plan?.positionVersion !== positionVersion) {
      // The system's clock may have been set back since the last run.
      const since = Math.min(game.clock.turnStartedAt, steady());
      const thought = await think(thinker, game);
      const took = thinkingTime(game, thought, Math.random);
      plan = { version, positionVersion, move: thought.move, took, dueAt: since + took };
    }
    if (steady() < plan.dueAt) {
      this.plans.set(id, { ...plan, version });
      return undefined;
    }
    this.plans.delete(id);
    return { type: 'move', by: seat.id, move: plan.move, took: plan.took };
  }
}
