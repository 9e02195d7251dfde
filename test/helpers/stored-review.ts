import type { History } from '../../src/chess/history.js';
import type { Score } from '../../src/engine/score.js';
import { ReviewStore } from '../../src/features/review/review-store.js';
import type { Reviewed } from '../../src/features/review/reviewed.js';
import { OwnGames } from '../../src/service/own-games.js';
import type { Club } from './club.js';

/** Stores a review as if an engine had made it: of the game with this number, or of these moves from elsewhere. */
export function storeReview(club: Club, game: number | History, scores: (number | Score)[], lines: string[]) {
  const evaluations = scores.map((score, ply) => ({
    score: typeof score === 'number' ? { cp: score } : score,
    line: lines[ply] ?? '',
  }));
  const reviewed = (typeof game === 'number' ? { record: { id: game } } : { history: game }) as Reviewed;
  const { db } = club.bot;
  return new ReviewStore(db, new OwnGames(db), () => club.time).save(club.guild.id, reviewed, {
    engine: 'Fake',
    evaluations,
  });
}
