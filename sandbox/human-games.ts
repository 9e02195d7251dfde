// Games that the human model plays with itself, for its tests and its measurements.
import type { ByColor } from '../src/chess/color.js';
import { boardEnding, drawClaim } from '../src/chess/ending.js';
import { History } from '../src/chess/history.js';
import type { Move } from '../src/chess/move.js';
import { parseFen } from '../src/chess/notation/fen.js';
import type { Position } from '../src/chess/position.js';
import { STANDARD_START } from '../src/chess/variant.js';
import type { HumanModel } from '../src/engine/human-model.js';
import { Model } from '../src/human/model.js';
import { decide } from '../src/human/play.js';
import { seeded } from './random-games.js';

export type Player = (history: History) => Move | Promise<Move>;

const TICKETS = 1 << 24;
let model: Model | undefined;

export function sharedModel(): Model {
  model ??= new Model();
  return model;
}

/** For scripts, which have no event loop to keep free. */
export const sameThread: Pick<HumanModel, 'chances'> = {
  chances: async (history, questions) =>
    questions.map(({ ply, rating }) => sharedModel().ranked(history.upTo(ply), rating)),
};

export function person(rating: number, seed: number): (history: History) => Move {
  const pick = seeded(seed);
  return (history) => decide(sharedModel(), history, rating, pick(TICKETS) / TICKETS).move;
}

export function isOver(history: History): boolean {
  return Boolean(boardEnding(history) ?? drawClaim(history));
}

/** To a result on the board. A draw is claimed as soon as it can be. */
export async function playOut(players: ByColor<Player>, start = STANDARD_START): Promise<History> {
  let history = History.from(start);
  while (!isOver(history)) history = history.play(await players[history.position.turn](history));
  return history;
}

/** White is to move, with a king and this piece against a bare king, on random squares. */
export function bareKingPosition(letter: string, seed: number): Position {
  const pick = seeded(seed);
  for (;;) {
    const squares = Array.from({ length: 64 }, () => '1');
    for (const piece of ['K', 'k', letter]) squares[pick(64)] = piece;
    const rows = squares.join('').match(/.{8}/g)!;
    const placement = rows.join('/').replace(/1+/g, ({ length }) => String(length));
    const position = parseFen(`${placement} w - - 0 60`);
    if (position.ok && placement.includes(letter)) return position.value;
  }
}
