import { type Shards, sqlInShards } from '../../db/shards.js';
import type { Services } from '../../discord/services.js';
import { ENGINE_QUEUE_LIMIT, type Engine } from '../../engine/engine.js';
import { valueFor } from '../../engine/score.js';
import type { PlayerAction } from '../../game/action.js';
import { awaitedPlayer, colorOf, type Game, openOffer } from '../../game/game.js';
import { computerSeat } from '../../game/seat.js';
import { SECOND } from '../../support/time.js';
import { chooseMove, LEVELS } from './levels.js';

/** The computer takes a draw unless it is further ahead than this, in centipawns. */
const DRAW_MARGIN = 30;
const DRAW_THINKING_MS = 400;
const PAUSE_AFTER_FAILURE = 10 * SECOND;

/** Plays the computer's side. A game that awaits it is found by a query, so a restart in mid-thought loses nothing. */
export class Opponent {
  /** Games in thought, and games at rest after a failure, until the time given. */
  private readonly busyUntil = new Map<number, number>();

  constructor(
    private readonly services: Services,
    private readonly engine: Engine,
  ) {}

  async answerAll(shards: Shards): Promise<void> {
    const { db, tasks, now } = this.services;
    const seats = LEVELS.map((level) => `'${computerSeat(level).id}'`).join(', ');
    // The member's own board goes up first, so that the channel shows the moves in order.
    // COALESCE keeps the planner off that column's index, where nearly every row is null.
    const rows = await db.$queryRawUnsafe<{ id: unknown }[]>(
      `SELECT "id" FROM "Game" WHERE "awaitingId" IN (${seats}) AND ${sqlInShards(shards)} AND COALESCE("boardOwedAt", 0) = 0 ORDER BY "changedAt" LIMIT ${2 * ENGINE_QUEUE_LIMIT}`,
    );
    for (const [id, until] of this.busyUntil) if (until <= now()) this.busyUntil.delete(id);
    for (const id of rows.map((row) => Number(row.id))) {
      if (this.busyUntil.has(id) || this.busyUntil.size >= ENGINE_QUEUE_LIMIT) continue;
      this.busyUntil.set(id, Number.POSITIVE_INFINITY);
      tasks.run("The computer's move", this.answer(id));
    }
  }

  private async answer(id: number): Promise<void> {
    const { games, store, announcer, log, now } = this.services;
    try {
      const record = await store.byId(id);
      const action = record && (await this.decide(id, record.game));
      // If a takeback came during the thought, the position's version has moved on and this is dropped.
      const result = action && (await games.act({ id, positionVersion: record.positionVersion }, action));
      if (result?.ok) await announcer.post(result.value);
      this.busyUntil.delete(id);
    } catch (error) {
      log.warn({ err: error, game: id }, 'The computer could not move, and will try again');
      this.busyUntil.set(id, now() + PAUSE_AFTER_FAILURE);
    }
  }

  private async decide(id: number, game: Game): Promise<PlayerAction | undefined> {
    const { history, variant } = game;
    const seat = awaitedPlayer(game);

    const color = seat && colorOf(game, seat.id);
    if (seat?.kind !== 'computer' || !color) return undefined;

    if (openOffer(game, 'draw')) {
      const [{ score }] = await this.engine.search('play', {
        history,
        variant,
        milliseconds: DRAW_THINKING_MS,
      });
      return {
        type: valueFor(color, score) <= DRAW_MARGIN ? 'accept' : 'decline',
        offer: 'draw',
        by: seat.id,
      };
    }
    return {
      type: 'move',
      by: seat.id,
      move: await chooseMove(this.engine, history, variant, seat.level, Math.random, id),
    };
  }
}
