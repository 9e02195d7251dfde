import type { Audience } from '../../service/audience.js';
import { joinPersonalData } from '../../service/personal-data.js';
import type { Reader } from '../../text/reader.js';
import type { CoreParts } from '../core-parts.js';
import type { Edge } from '../edge-parts.js';
import { ExerciseSessions } from '../exercises/chat/session.js';
import type { ExerciseSource } from '../exercises/source.js';
import type { Feature } from '../feature.js';
import { Focus } from '../focus/focus.js';
import type { Puzzles } from '../puzzles/index.js';
import { ReviewFlow, type ReviewFlowParts } from './chat/flow.js';
import { reviewCommands } from './chat/review.js';
import { weaknessLines } from './chat/views/profile.js';
import { reviewButtons } from './chat/views/summary.js';
import { LastReviews } from './last-reviews.js';
import { Retries } from './retries.js';
import { ReviewStore } from './review-store.js';
import { Reviewer, type ReviewerParts } from './reviewer.js';
import { Mistakes } from './source.js';
import { type OwnGame, type Weaknesses, weaknessesAmong, weaknessesOf } from './weaknesses.js';

export interface ReviewsNeeds
  extends Omit<ReviewerParts & ReviewFlowParts, 'store' | 'reviewer' | 'onReviewed'>,
    CoreParts,
    Edge<'gameLinks'> {
  readonly focus: Focus;
  readonly sessions: ExerciseSessions;
  readonly puzzles: Puzzles;
}

export interface Reviews extends Feature {
  readonly mistakes: ExerciseSource;
  readonly weaknessesAmong: (games: readonly OwnGame[]) => Promise<Weaknesses>;
  readonly profileLines: (reader: Reader, audience: Audience, memberId: string) => Promise<string>;
}

/** `/review`: what the engine makes of a finished game. */
export function reviews(needs: ReviewsNeeds): Reviews {
  const store = new ReviewStore(needs.db, needs.ownGames, needs.now);
  const retries = new Retries(needs.db, needs.memberData);
  const reviewer = new Reviewer({
    ...needs,
    store,
    onReviewed: (record, { evaluations }, engine) =>
      needs.puzzles.mineGame(
        engine,
        record,
        evaluations.map(({ score, isWithheld }) => (isWithheld ? undefined : score)),
      ),
  });
  const flow = new ReviewFlow({ ...needs, store, reviewer });
  const mistakes = new Mistakes({ ...needs, store, retries, flow });
  const lastReviews = new LastReviews(needs);
  const stored = store.personalData();
  return {
    ...reviewCommands({ ...needs, flow, mistakes, lastReviews }),
    topic: { name: 'games' },
    epilogue: (record, reader) => ({ buttons: reviewButtons(reader, record) }),
    expiry: (shards) => store.clearExpired(shards),
    personalData: {
      ...stored,
      ...joinPersonalData(stored, retries.personalData(), lastReviews.personalData()),
    },
    mistakes,
    weaknessesAmong: (games) => weaknessesAmong(store, games),
    profileLines: async (reader, audience, memberId) =>
      weaknessLines(reader, await weaknessesOf({ ...needs, store }, audience, memberId)),
  };
}
