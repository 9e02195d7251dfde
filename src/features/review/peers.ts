// Whom a review compares each player with.
import { type ByColor, byColor, opposite } from '../../chess/color.js';
import { statedRating } from '../../chess/notation/pgn-tags.js';
import type { PgnRecord } from '../../chess/notation/pgn-writer.js';
import { ratingOf } from '../../game/seat.js';
import { HUMAN_RATINGS, USUAL_RATING } from '../../human/ratings.js';
import type { GameRecord } from '../../service/game-record.js';
import { clamp } from '../../support/clamp.js';
import type { Reviewed } from './reviewed.js';

/** The players of about one rating. */
export interface Peers {
  readonly rating: number;
  /** It is assumed where no rating is known. */
  readonly source: 'player' | 'assumed';
}

/** Members' ratings, where they have any. */
export interface MemberRatings {
  /** Those that the players took into a rated game, and else those that they have now. */
  inGame(record: GameRecord): Promise<ByColor<number | undefined>>;
  present(guildId: string, userId: string): Promise<number | undefined>;
}

const ROUNDED_TO = 100;

/** The nearest rating that the model knows, and no more exact than it can be. */
function peersAt(rating: number | undefined, assumed = USUAL_RATING): Peers {
  const rounded = Math.round((rating ?? assumed) / ROUNDED_TO) * ROUNDED_TO;
  return {
    rating: clamp(rounded, HUMAN_RATINGS.least, HUMAN_RATINGS.most),
    source: rating === undefined ? 'assumed' : 'player',
  };
}

export function peersInFile(tags: PgnRecord['tags'], otherwise?: number): ByColor<Peers> {
  return byColor((color) => peersAt(statedRating(tags, color) ?? otherwise));
}

/** A computer that plays at a level is like no person, and has no peers. */
export async function peersOf(
  ratings: MemberRatings,
  guildId: string,
  { record, pgn, ownerIds }: Reviewed,
): Promise<ByColor<Peers | undefined>> {
  // It is not known which side of a file's game was the member's.
  if (!record) return peersInFile(pgn().tags, await ratings.present(guildId, ownerIds[0]!));
  const known = await ratings.inGame(record);
  return byColor((color) => {
    const seat = record.game.players[color];
    // A member picks a computer that suits them.
    if (seat.kind !== 'computer')
      return peersAt(known[color], ratingOf(record.game.players[opposite(color)]));
    const rating = ratingOf(seat);
    return rating === undefined ? undefined : peersAt(rating);
  });
}
