import type { History } from '../../../../chess/history.js';
import type { Reader } from '../../../../text/reader.js';
import type { Analysis } from '../../analysis.js';
import { isJudged } from '../../verdict.js';

/** Beyond this many stretches, the first and last move are enough. */
const MOST_STRETCHES = 3;

/** Anyone may read it, so it does not say whose the game or the homework is. */
export function withheldText(
  reader: Reader,
  history: History,
  { evaluations, whyWithheld }: Analysis,
): string | undefined {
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
  return reader.say('review-moves-left-out', {
    areMany: stretches.length > MOST_STRETCHES,
    first: moves[0]!,
    last: moves.at(-1)!,
    stretches: !(stretches.length > MOST_STRETCHES) ? reader.list(stretches) : '',
    isHomeworkHelp: whyWithheld.code === 'homework-help',
  });
}
