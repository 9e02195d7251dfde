import { seeded } from '../sandbox/random-games.js';
import { boardEnding } from '../src/chess/ending.js';
import { History } from '../src/chess/history.js';
import type { Move } from '../src/chess/move.js';
import type { Position } from '../src/chess/position.js';
import { STANDARD_START } from '../src/chess/variant.js';

/** Seeded games that look more like play than random moves do: captures and centre moves are favoured. */
export function sampleGame(seed: number, plies: number): History {
  const pick = seeded(seed);
  const appeal = (position: Position, move: Move): number =>
    (position.capturedBy(move) ? 3 : 0) +
    (position.isCastling(move) ? 9 : position.mover(move).role === 'king' ? -4 : 0) +
    pick(12);
  for (;;) {
    let history = History.from(STANDARD_START);
    while (history.length < plies && !boardEnding(history)) {
      const { position } = history;
      const scored = position
        .legalMoves()
        .map((move) => ({ move, score: appeal(position, move) + pick(100) / 100 }));
      history = history.play(scored.reduce((best, next) => (next.score > best.score ? next : best)).move);
    }
    if (!boardEnding(history)) return history;
  }
}
