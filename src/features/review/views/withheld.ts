import type { History } from '../../../chess/history.js';
import { listed } from '../../../text/phrases.js';
import type { Analysis } from '../analysis.js';
import { isJudged } from '../verdict.js';

/** Beyond this many stretches, the first and last move are enough. */
const MOST_STRETCHES = 3;

/** Anyone may read it, so it does not say whose the game or the homework is. */
export function withheldText(history: History, { evaluations, whyWithheld }: Analysis): string | undefined {
  if (!whyWithheld) return undefined;
  const numbers = history
    .plies()
    .flatMap(({ before }, ply) => (isJudged(evaluations, ply) ? [] : before.fullmoves));
  const moves = [...new Set(numbers)];
  const firsts = moves.filter((move) => !moves.includes(move - 1));
  const lasts = moves.filter((move) => !moves.includes(move + 1));
  const stretches = firsts.map((first, index) =>
    first === lasts[index] ? `${first}` : `${first}–${lasts[index]}`,
  );
  const which =
    stretches.length > MOST_STRETCHES ? `some from ${moves[0]} to ${moves.at(-1)}` : listed(stretches);
  const why =
    whyWithheld.code === 'homework-help'
      ? 'homework that is still open. Ask again once it is done'
      : 'a game that is being played. Ask again once that is over, or has moved on';
  return `Moves left out for now: ${which}. They are too close to ${why}.`;
}
