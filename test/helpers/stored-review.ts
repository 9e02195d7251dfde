import type { History } from '../../src/chess/history.js';
import { HumanModel } from '../../src/engine/human-model.js';
import type { Score } from '../../src/engine/score.js';
import { ReviewStore } from '../../src/features/review/review-store.js';
import type { Reviewed } from '../../src/features/review/reviewed.js';
import type { OtherMoves } from '../../src/features/review/verdict.js';
import { OwnGames } from '../../src/service/own-games.js';
import { MINUTE } from '../../src/support/time.js';
import { played } from './chess.js';
import type { Club } from './club.js';

/** Stores a review as if an engine had made it: of the game with this number, or of these moves from elsewhere. */
export async function storeReview(
  club: Club,
  game: number | History,
  scores: (number | Score)[],
  lines: string[],
  others: Record<number, OtherMoves> = {},
) {
  const evaluations = scores.map((score, ply) => ({
    score: typeof score === 'number' ? { cp: score } : score,
    line: lines[ply] ?? '',
    others: others[ply],
  }));
  const reviewed = (typeof game === 'number' ? { record: { id: game } } : { history: game }) as Reviewed;
  // Making a review loads the human model. Else a busy machine would have to defer the first answer that shows it.
  const human = new HumanModel(MINUTE);
  await human.chances(played(''), [{ ply: 0, rating: 1500 }]);
  await human.stop();
  const { db } = club.bot;
  return new ReviewStore(db, new OwnGames(db), () => club.time).save(club.guild.id, reviewed, {
    engine: 'Fake',
    evaluations,
  });
}
