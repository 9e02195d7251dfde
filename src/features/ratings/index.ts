import type { RatingsShown } from '../../discord/board/board-image.js';
import { smallPrint } from '../../discord/kit/markup.js';
import type { GameRecord } from '../../service/game-record.js';
import type { Glicko } from '../../support/glicko.js';
import { NO_SERVER } from '../../support/shards.js';
import type { Core } from '../core-parts.js';
import type { Feature } from '../feature.js';
import { type RatingCommandParts, ratingCommands } from './chat/commands.js';
import { ratingRemarks, withChanges } from './chat/views/rating.js';
import { settleRatings } from './ledger.js';
import { type PastTheLimit, pastPairLimit } from './pair-limit.js';
import { ratingData } from './personal-data.js';
import type { RatingsOf } from './rating-kind.js';
import { ratingKindOf } from './rating-kind.js';
import { RatingStore } from './rating-store.js';
import { Recalculator } from './recalculation.js';
import { shownRatings } from './shown-ratings.js';

export type RatingsNeeds = RatingCommandParts & Core<'db' | 'archive'>;

export interface Ratings extends Feature {
  readonly shown: RatingsShown;
  /** As `shown`, with what a rated result has done to each. */
  readonly shownWithChanges: RatingsShown;
  readonly pastPairLimit: (record: GameRecord) => Promise<PastTheLimit | undefined>;
  readonly ratingsOf: RatingsOf;
  readonly surestOf: (guildId: string, userId: string) => Promise<Glicko | undefined>;
}

/** Glicko-2 ratings, for each server. */
export function ratings(needs: RatingsNeeds): Ratings {
  const { db, archive, now } = needs;
  const store = new RatingStore(db, archive);
  const recalculator = new Recalculator(db, now);
  const shown: RatingsShown = (record) => shownRatings(db, record, now());
  return {
    ...ratingCommands(store, needs),
    topic: { name: 'ratings', notes: ['rating-note-1', 'rating-note-2', 'rating-note-3'] },
    settler: settleRatings,
    shown,
    async shownWithChanges(record) {
      const { id, game, isRated } = record;
      return withChanges(await shown(record), game, isRated && game.outcome ? await store.entriesOf(id) : []);
    },
    pastPairLimit: (record) => pastPairLimit(db, record, now()),
    onEveryBoard: async (record) => ({ ratings: await shown(record) }),
    async epilogue({ id, clubId: guildId, isRated, game, notice }, reader) {
      if (!isRated) return {};
      const isInDoubt = notice.kind === 'corrected' && (await store.isBeingRecalculated(guildId));
      if (isInDoubt) return { remarks: [reader.say('rating-will-follow')] };
      const entries = await store.entriesOf(id);
      const whose =
        guildId === NO_SERVER && entries.length > 0 ? [smallPrint(reader.say('rating-are-open-ones'))] : [];
      return { remarks: [...ratingRemarks(reader, game, entries), ...whose] };
    },
    ratingsOf: (guildId, userIds, variant, timeControl) =>
      store.ratingsOf(guildId, userIds, ratingKindOf(variant, timeControl), now()),
    surestOf: (guildId, userId) => store.surestOf(guildId, userId, now()),
    debts: [recalculator.debt],
    personalData: ratingData(db),
  };
}
