import type { Logger } from 'pino';
import type { EngineDoor } from '../../engine/door.js';
import { ENGINE_QUEUE_LIMIT, type Engine } from '../../engine/engine.js';
import { valueFor } from '../../engine/score.js';
import type { PlayerAction } from '../../game/action.js';
import { awaitedPlayer, colorOf, type Game, openOffer } from '../../game/game.js';
import { computerSeat } from '../../game/seat.js';
import type { AwaitedTurn, GameRecord } from '../../service/game-record.js';
import { GameService } from '../../service/game-service.js';
import { originOf } from '../../service/live-positions.js';
import type { Requester } from '../../support/fair-queue.js';
import { nextTurn } from '../../support/next-turn.js';
import { recent } from '../../support/recent.js';
import type { Shards } from '../../support/shards.js';
import { Tasks } from '../../support/tasks.js';
import type { Now } from '../../support/time.js';
import { SECOND } from '../../support/time.js';
import { chooseMove, LEVELS } from './levels.js';

/** The computer takes a draw unless it is further ahead than this, in centipawns. */
const DRAW_MARGIN = 30;
const DRAW_THINKING_MS = 400;
/** After a failure, or a refusal at the engine's door. */
const PAUSE = 10 * SECOND;

/** The most of one member's games that wait at the engine, so that the queue has room for everyone's. */
const MOST_IN_THOUGHT = 5;

/** Why the computer is not thinking, though it is its turn. */
export type Wait = 'live-game' | 'homework' | 'failed';

export interface OpponentParts {
  readonly games: GameService;
  readonly door: EngineDoor;
  readonly showBoard: (record: GameRecord) => Promise<void>;
  /** Tells the game's channel that the computer may not move yet. */
  readonly sayWaiting: (record: GameRecord, wait: Wait) => Promise<unknown>;
  readonly quietGames: () => readonly number[];
  readonly tasks: Tasks;
  readonly log: Logger;
  readonly now: Now;
}

/** Plays the computer's side. A game that awaits it is found by a query, so a restart in mid-thought loses nothing. */
export class Opponent {
  /** The opponent in each game that is in thought. */
  private readonly thinking = new Map<number, string>();
  private readonly pausedUntil = new Map<number, number>();
  /** The position version at which each game was last told of a wait. */
  private readonly toldAt = recent<number, number>(10_000);
  private readonly waits = recent<number, { positionVersion: number; wait: Wait }>(10_000);

  constructor(private readonly parts: OpponentParts) {}

  waitIn({ id, positionVersion }: GameRecord): Wait | undefined {
    const known = this.waits.get(id);
    return known?.positionVersion === positionVersion ? known.wait : undefined;
  }

  async answerAll(shards: Shards): Promise<void> {
    const { games, quietGames, tasks, now } = this.parts;
    for (const [id, until] of this.pausedUntil) if (until <= now()) this.pausedUntil.delete(id);
    const turns = await games.awaiting(LEVELS.map(computerSeat), shards, {
      quiet: quietGames(),
      except: [...this.pausedUntil.keys()],
    });
    for (const turn of turns) {
      const { id, opponentId } = turn;
      if (this.thinking.has(id) || this.pausedUntil.has(id) || this.thinking.size >= ENGINE_QUEUE_LIMIT)
        continue;
      if ([...this.thinking.values()].filter((one) => one === opponentId).length >= MOST_IN_THOUGHT) continue;
      this.thinking.set(id, opponentId);
      tasks.run("The computer's move", this.answer(turn));
    }
  }

  private async answer({ id, positionVersion, guildId, opponentId }: AwaitedTurn): Promise<void> {
    const { games, door, showBoard, log } = this.parts;
    try {
      await nextTurn();
      const found = await games.find({ id, positionVersion });
      if (!found.ok) return;
      const turn = { gameId: id, guildId, member: { id: opponentId } };
      const engine = await door.admit(turn, found.value.game.history, 'last', originOf(found.value));
      if (!engine.ok)
        return await this.wait(
          found.value,
          engine.refusal.code === 'homework-help' ? 'homework' : 'live-game',
        );
      const action = await this.decide(engine.value, found.value.game, turn);
      // If a takeback came during the thought, the position's version has moved on and this is dropped.
      const result = action && (await games.act({ id, positionVersion }, action));
      this.waits.delete(id);
      if (result?.ok) await showBoard(result.value);
    } catch (error) {
      log.warn({ err: error, game: id }, 'The computer could not move, and will try again');
      this.pause(id, positionVersion, 'failed');
    } finally {
      this.thinking.delete(id);
    }
  }

  private pause(id: number, positionVersion: number, wait: Wait): void {
    this.pausedUntil.set(id, this.parts.now() + PAUSE);
    this.waits.set(id, { positionVersion, wait });
  }

  private async wait(record: GameRecord, wait: Wait): Promise<void> {
    const { id, positionVersion } = record;
    this.pause(id, positionVersion, wait);
    if (this.toldAt.get(id) === positionVersion) return;
    this.toldAt.set(id, positionVersion);
    await this.parts
      .sayWaiting(record, wait)
      .catch((error: unknown) => this.parts.log.warn({ err: error, game: id }, 'A wait was not told'));
  }

  private async decide(
    engine: Engine,
    game: Game,
    turn: Requester & { gameId: number },
  ): Promise<PlayerAction | undefined> {
    const { history, variant } = game;
    const seat = awaitedPlayer(game);

    const color = seat && colorOf(game, seat.id);
    if (seat?.kind !== 'computer' || !color) return undefined;

    if (openOffer(game, 'draw')) {
      const [{ score }] = await engine.search(
        'play',
        {
          history,
          variant,
          milliseconds: DRAW_THINKING_MS,
        },
        turn,
      );
      return {
        type: valueFor(color, score) <= DRAW_MARGIN ? 'accept' : 'decline',
        offer: 'draw',
        by: seat.id,
      };
    }
    return {
      type: 'move',
      by: seat.id,
      move: await chooseMove(engine, history, variant, seat.level, Math.random, turn),
    };
  }
}
