import type { Logger } from 'pino';
import { ENGINE_QUEUE_LIMIT, type Engine } from '../../engine/engine.js';
import { valueFor } from '../../engine/score.js';
import type { PlayerAction } from '../../game/action.js';
import { awaitedPlayer, colorOf, type Game, openOffer } from '../../game/game.js';
import { computerSeat } from '../../game/seat.js';
import type { AwaitedTurn, GameRecord } from '../../service/game-record.js';
import { GameService } from '../../service/game-service.js';
import type { Requester } from '../../support/fair-queue.js';
import { nextTurn } from '../../support/next-turn.js';
import type { Shards } from '../../support/shards.js';
import { Tasks } from '../../support/tasks.js';
import type { Now } from '../../support/time.js';
import { SECOND } from '../../support/time.js';
import { chooseMove, LEVELS } from './levels.js';

/** The computer takes a draw unless it is further ahead than this, in centipawns. */
const DRAW_MARGIN = 30;
const DRAW_THINKING_MS = 400;
const PAUSE_AFTER_FAILURE = 10 * SECOND;

/** The most of one member's games that wait at the engine, so that the queue has room for everyone's. */
const MOST_IN_THOUGHT = 5;

export interface OpponentParts {
  readonly games: GameService;
  readonly engine: Engine;
  readonly showBoard: (record: GameRecord) => Promise<void>;
  readonly quietGames: () => readonly number[];
  readonly tasks: Tasks;
  readonly log: Logger;
  readonly now: Now;
}

/** Plays the computer's side. A game that awaits it is found by a query, so a restart in mid-thought loses nothing. */
export class Opponent {
  /** Games in thought, and games at rest after a failure, until the time given. */
  private readonly busy = new Map<number, { opponentId: string; until: number }>();

  constructor(private readonly parts: OpponentParts) {}

  async answerAll(shards: Shards): Promise<void> {
    const { games, quietGames, tasks, now } = this.parts;
    const turns = await games.awaiting(LEVELS.map(computerSeat), shards, quietGames());
    for (const [id, { until }] of this.busy) if (until <= now()) this.busy.delete(id);
    for (const turn of turns) {
      const { id, opponentId } = turn;
      if (this.busy.has(id) || this.busy.size >= ENGINE_QUEUE_LIMIT) continue;
      if ([...this.busy.values()].filter((game) => game.opponentId === opponentId).length >= MOST_IN_THOUGHT)
        continue;
      this.busy.set(id, { opponentId, until: Number.POSITIVE_INFINITY });
      tasks.run("The computer's move", this.answer(turn));
    }
  }

  private async answer({ id, positionVersion, guildId, opponentId }: AwaitedTurn): Promise<void> {
    const { games, showBoard, log, now } = this.parts;
    try {
      await nextTurn();
      const found = await games.find({ id, positionVersion });
      const action =
        found.ok &&
        (await this.decide(found.value.game, { gameId: id, guildId, member: { id: opponentId } }));
      // If a takeback came during the thought, the position's version has moved on and this is dropped.
      const result = action && (await games.act({ id, positionVersion }, action));
      if (result && result.ok) await showBoard(result.value);
      this.busy.delete(id);
    } catch (error) {
      log.warn({ err: error, game: id }, 'The computer could not move, and will try again');
      this.busy.set(id, { opponentId, until: now() + PAUSE_AFTER_FAILURE });
    }
  }

  private async decide(game: Game, turn: Requester & { gameId: number }): Promise<PlayerAction | undefined> {
    const { history, variant } = game;
    const seat = awaitedPlayer(game);

    const color = seat && colorOf(game, seat.id);
    if (seat?.kind !== 'computer' || !color) return undefined;

    if (openOffer(game, 'draw')) {
      const [{ score }] = await this.parts.engine.search(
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
      move: await chooseMove(this.parts.engine, history, variant, seat.level, Math.random, turn),
    };
  }
}
