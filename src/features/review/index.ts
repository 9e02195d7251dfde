import type { Database } from '../../db/database.js';
import type { ExerciseSource, Present } from '../../discord/games/sitting.js';
import type { Audience } from '../../service/audience.js';
import { Focus } from '../../service/focus.js';
import type { GameService } from '../../service/game-service.js';
import type { MemberData } from '../../service/member-data.js';
import { OwnGames } from '../../service/own-games.js';
import { joinPersonalData } from '../../service/personal-data.js';
import { Settings } from '../../service/settings.js';
import type { Now } from '../../support/time.js';
import type { Reader } from '../../text/reader.js';
import type { Feature } from '../feature.js';
import { Desk, type DeskParts } from './commands/desk.js';
import { Mistakes } from './commands/retry.js';
import { reviewCommands } from './commands/review.js';
import { LastReviews } from './last-reviews.js';
import { Retries } from './retries.js';
import { ReviewStore } from './review-store.js';
import type { ReviewerParts } from './reviewer.js';
import { Reviewer } from './reviewer.js';
import { weaknessLines } from './views/profile.js';
import { reviewButtons, viewedGameButtons } from './views/summary.js';
import { weaknessesOf } from './weaknesses.js';

export interface ReviewsNeeds extends Omit<ReviewerParts & DeskParts, 'store' | 'reviewer'> {
  readonly db: Database;
  readonly memberData: MemberData;
  readonly games: GameService;
  readonly ownGames: OwnGames;
  readonly settings: Settings;
  readonly focus: Focus;
  readonly present: Present;
  readonly now: Now;
}

export interface Reviews extends Feature {
  readonly mistakes: ExerciseSource;
  readonly viewedGameButtons: typeof viewedGameButtons;
  readonly profileLines: (reader: Reader, audience: Audience, memberId: string) => Promise<string>;
}

/** `/review`: what the engine makes of a finished game. */
export function reviews(needs: ReviewsNeeds): Reviews {
  const store = new ReviewStore(needs.db, needs.ownGames, needs.now);
  const retries = new Retries(needs.db, needs.memberData);
  const desk = new Desk({ ...needs, store, reviewer: new Reviewer({ ...needs, store }) });
  const mistakes = new Mistakes({ ...needs, store, retries, desk });
  const lastReviews = new LastReviews(needs);
  const stored = store.personalData();
  return {
    ...reviewCommands({ ...needs, desk, mistakes, lastReviews }),
    help: ['review-help'],
    topic: { name: 'games' },
    epilogue: (record, reader) => ({ buttons: reviewButtons(reader, record) }),
    expiry: (shards) => store.clearExpired(shards),
    personalData: {
      ...stored,
      ...joinPersonalData(stored, retries.personalData(), lastReviews.personalData()),
    },
    mistakes,
    viewedGameButtons,
    profileLines: async (reader, audience, memberId) =>
      weaknessLines(reader, await weaknessesOf(reader, { ...needs, store }, audience, memberId)),
  };
}
