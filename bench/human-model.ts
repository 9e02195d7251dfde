import { isOver } from '../sandbox/human-games.js';
import { seeded } from '../sandbox/random-games.js';
import { History } from '../src/chess/history.js';
import { storeHistory } from '../src/chess/notation/stored-history.js';
import { STANDARD_START } from '../src/chess/variant.js';
import answer from '../src/human/human-worker.js';
import type { Decision } from '../src/human/play.js';
import { TEMPERAMENTS } from '../src/human/temperament.js';
import { cpuMs, type Finding, median, ms, percentile, times } from './measure.js';

const MOVES = 1000;
const TICKETS = 1000;

/** All that the model's thread does for a move, through whole games, beside the chances alone. */
export async function* humanMove(): AsyncGenerator<Finding> {
  // Until the code is compiled, a move takes several times as long.
  await costs(1800);
  for (const { rating } of TEMPERAMENTS) {
    const { moves, chances } = await costs(rating);
    yield {
      work: `The computer's move at ${rating}, beside the model's chances alone`,
      rookery: `${ms(median(moves))} (99%: ${ms(percentile(moves, 99))}, at most ${ms(Math.max(...moves))})`,
      baseline: ms(median(chances)),
      ratio: times(median(moves) / median(chances)),
      target: 'at most 20 ms',
    };
  }
}

async function costs(rating: number): Promise<Record<'moves' | 'chances', number[]>> {
  const pick = seeded(rating);
  const moves: number[] = [];
  const chances: number[] = [];
  let history = History.from(STANDARD_START);
  while (moves.length < MOVES) {
    if (isOver(history)) history = History.from(STANDARD_START);
    const game = storeHistory(history);
    chances.push(await cpuMs(() => answer({ game, questions: [{ ply: history.length, rating }] })));
    moves.push(
      await cpuMs(() => {
        const { move } = answer({ game, rating, ticket: pick(TICKETS) / TICKETS }) as Decision;
        history = history.play(move);
      }),
    );
  }
  return { moves, chances };
}
