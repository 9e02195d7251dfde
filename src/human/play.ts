// Draws a move as a person of some rating might make it.
import type { History } from '../chess/history.js';
import type { Move } from '../chess/move.js';

import { huntProgress, isHunt } from './finish.js';
import { foresee } from './foresight.js';
import { logSoftmax } from './layers.js';
import type { Model } from './model.js';
import { LEAST_MATE } from './search.js';
import { temperamentAt } from './temperament.js';

export interface Decision {
  readonly move: Move;
  /** How open the choice was, as its entropy in nats: 0 for a forced move, and about 2.5 among a dozen as good. */
  readonly doubt: number;
  /** In centipawns for the mover, by a shallow search. */
  readonly value: number;
}

/** A move that is this many times less likely than the likeliest, once sharpened, is not considered. */
const UNTHINKABLE = 100;
/** Unless it is within this before sharpening: when the likeliest move fails, there must be others to turn to. */
const THINKABLE = 20;
/** In plies: people of every strength vary their openings, so sharpening sets in over these. */
const OPENING = 12;
/** In pawns: no loss weighs more than this. */
const GREATEST_LOSS = 6;
/** In centipawns. */
const WON = 300;
const HUNT_NODES = 6000;

/** `ticket` is a random number from 0 up to 1. */
export function decide(model: Model, history: History, rating: number, ticket: number): Decision {
  const { scene } = model;
  const chances = model.chances(history, rating);
  const { sharpness, care, technique, nodes } = temperamentAt(rating);
  const hunts = isHunt(scene.board);
  const power = hunts ? 1 : 1 + (sharpness - 1) * Math.min(1, (2 * history.position.fullmoves - 2) / OPENING);
  const least = hunts ? 0 : Math.max(...chances) / Math.max(UNTHINKABLE ** (1 / power), THINKABLE);
  const considered = scene.options
    .map((option, index) => ({ option, chance: chances[index]! }))
    .filter(({ chance }) => chance >= least)
    .sort((a, b) => b.chance - a.chance);
  const options = considered.map(({ option }) => option);

  const values = hunts ? foresee(scene, options, HUNT_NODES, huntProgress) : foresee(scene, options, nodes);
  const value = Math.max(...values);
  const logits = considered.map(({ chance }, index) => {
    const spoilsWin = value >= WON && values[index] === 0;
    return power * Math.log(chance) - (hunts || spoilsWin ? technique : care) * loss(value, values[index]!);
  });
  let left = ticket;
  const drawn = logSoftmax(logits).findIndex((log) => (left -= Math.exp(log)) < 0);
  return {
    move: options[Math.max(0, drawn)]!.move,
    doubt: chances.reduce((sum, chance) => sum - chance * Math.log(chance), 0),
    value,
  };
}

/** In pawns. A slower mate costs half a pawn a ply, or a mate that is seen might be put off for ever. */
function loss(best: number, value: number): number {
  return Math.min((best - value) / (value > LEAST_MATE ? 2 : 100), GREATEST_LOSS);
}
