// What the computer makes of a position, at either kind of strength.

import type { Color } from '../../chess/color.js';
import type { Engine } from '../../engine/engine.js';
import { valueFor } from '../../engine/score.js';
import { type Game, turnOf } from '../../game/game.js';
import type { Strength } from '../../game/seat.js';
import type { Requester } from '../../support/fair-queue.js';
import { chooseMove } from './levels.js';
import { type Thought, USUAL_DOUBT } from './thinking-time.js';

/** The computer takes a draw unless it is further ahead than this, in centipawns. */
const DRAW_MARGIN = 30;
/** A person has come for a game, and in its first moves takes a draw only when well behind. */
const EARLY = { moves: 20, margin: -200 };
const DRAW_THINKING_MS = 400;

export interface Thinker {
  readonly engine: Engine;
  readonly strength: Strength;
  readonly turn: Requester & { readonly gameId: number };
}

export async function think(
  { engine, strength, turn }: Thinker,
  { history, variant }: Game,
): Promise<Thought> {
  if ('rating' in strength) return engine.human.decide(history, strength.rating, Math.random());
  return {
    move: await chooseMove(engine, history, variant, strength.level, Math.random, turn),
    doubt: history.position.legalMoves().length === 1 ? 0 : USUAL_DOUBT,
  };
}

export async function takesDraw(thinker: Thinker, game: Game, color: Color): Promise<boolean> {
  const isEarly = 'rating' in thinker.strength && game.history.length < 2 * EARLY.moves;
  return (await lead(thinker, game, color)) <= (isEarly ? EARLY.margin : DRAW_MARGIN);
}

async function lead({ engine, strength, turn }: Thinker, game: Game, color: Color): Promise<number> {
  const { history, variant } = game;
  if ('rating' in strength) {
    const { value } = await engine.human.decide(history, strength.rating, 0);
    return color === turnOf(game) ? value : -value;
  }
  const [{ score }] = await engine.search('play', { history, variant, milliseconds: DRAW_THINKING_MS }, turn);
  return valueFor(color, score);
}
