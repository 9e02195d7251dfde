import { boardEnding } from '../../chess/ending.js';
import type { History } from '../../chess/history.js';
import { storeMoves } from '../../chess/notation/stored-history.js';
import type { Variant } from '../../chess/variant.js';
import type { Engine } from '../../engine/engine.js';
import { onLichessScale } from '../../engine/score.js';
import { emptiness } from './doubt.js';
import { type Evaluation, LINE_LENGTH } from './verdict.js';

/** Of the last position of `line`, which is a part of the game or branches from it. */
export type Evaluate = (line: History, nodes: number) => Promise<Evaluation>;

/** A native engine is faster, and is given this many times the nodes. */
const NATIVE_SPEED = 1.5;
const SEARCH_LIMIT_MS = 5000;

/** Searches for the review of one game. They share the engine's hash table. */
export function evaluator(engine: Engine, game: History, variant: Variant): Evaluate {
  const series = Symbol('review');
  return async (history, nodes) => {
    const { position } = history;
    const winner = position.end()?.winner;
    if (winner) return { score: { mate: 0, winner }, line: '' };
    // Other sites play on in a dead position, where an engine still counts the material.
    const wasPlayedOn = history.length < game.length && position === game.positions[history.length];
    if (wasPlayedOn ? position.rules.isDead(position) : boardEnding(history))
      return { score: { cp: 0 }, line: '' };
    const isBundled = engine.isBundled('analysis', variant);
    // A node takes about half the time on an empty board.
    const speed = (1 + emptiness(position)) * (isBundled ? 1 : NATIVE_SPEED);
    const [{ score, moves }] = await engine.search('analysis', {
      history,
      variant,
      series,
      nodes: Math.round(nodes * speed),
      milliseconds: SEARCH_LIMIT_MS,
    });
    return {
      score: isBundled ? onLichessScale(score, position) : score,
      line: storeMoves(moves.slice(0, LINE_LENGTH)),
    };
  };
}
