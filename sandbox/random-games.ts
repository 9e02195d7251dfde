import { boardEnding } from '../src/chess/ending.js';
import { History } from '../src/chess/history.js';
import { makeSan } from '../src/chess/notation/san.js';
import type { Position } from '../src/chess/position.js';
import { STANDARD_START } from '../src/chess/variant.js';

/** A repeatable source of whole numbers below a bound (xorshift32). */
export function seeded(seed: number): (bound: number) => number {
  let state = Math.imul(seed + 1, 0x9e3779b1) || 1;
  return (bound) => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return (state >>> 0) % bound;
  };
}

/** Random legal moves, until the game ends or has this many plies. */
export function randomGame(seed: number, plies: number, start: Position = STANDARD_START): History {
  const pick = seeded(seed);
  let history = History.from(start);
  while (history.length < plies && !boardEnding(history)) {
    const moves = history.position.legalMoves();
    history = history.play(moves[pick(moves.length)]!);
  }
  return history;
}

/** The first random game, from this seed on, that is still going after so many plies. */
export function unfinishedGame(seed: number, plies: number): History {
  for (let attempt = seed * 1000; ; attempt++) {
    const history = randomGame(attempt, plies);
    if (!boardEnding(history)) return history;
  }
}

/** A random game that keeps clear of every ending, for so many plies or as long as it can. */
export function drawnOutGame(seed: number, plies: number, start: Position): History {
  const pick = seeded(seed);
  let history = History.from(start);
  while (history.length < plies) {
    const moves = history.position.legalMoves();
    const first = pick(moves.length);
    const sofar = history;
    const move = [...moves.slice(first), ...moves.slice(0, first)].find(
      (one) => !boardEnding(sofar.play(one)),
    );
    if (!move) break;
    history = history.play(move);
  }
  return history;
}

export function sansOf(history: History): string[] {
  return history.plies().map(({ before, move }) => makeSan(before, move));
}
