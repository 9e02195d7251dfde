import { byColor, COLORS } from '../../../chess/color.js';
import { VARIANT_NAMES } from '../../../chess/variant.js';
import type { Rating, RatingEntry } from '../../../db/generated/sqlite/client.js';
import type { ShownRatings } from '../../../discord/board/board-image.js';
import { boldName, smallPrint } from '../../../discord/kit/markup.js';
import type { Game } from '../../../game/game.js';
import { afterIdling, changeText, ratingText } from '../../../support/glicko.js';
import { isPaceKind, type PaceKind, RATING_KIND, type RatingKind } from '../rating-kind.js';
import { GAMES_A_DAY_FOR_A_PAIR } from '../standings.js';

export const RECALCULATING = smallPrint(
  'A result has changed, and the ratings are being worked out again. Ask again in a moment.',
);

export const RATINGS_WILL_FOLLOW = 'The ratings are being worked out again, with this result.';

const PACE_TITLES: Readonly<Record<PaceKind, string>> = { correspondence: 'Correspondence', live: 'Live' };

/** For the start of a label or a title. */
export function kindTitle(kind: RatingKind): string {
  return isPaceKind(kind) ? PACE_TITLES[kind] : VARIANT_NAMES[kind];
}

/** For within a sentence. */
export function kindName(kind: RatingKind): string {
  return isPaceKind(kind) ? kind : VARIANT_NAMES[kind];
}

export function presentRating(row: Rating, now: number): string {
  return ratingText(afterIdling(row, now - Number(row.ratedAt)));
}

export function withChanges(
  shown: ShownRatings,
  { players }: Game,
  entries: readonly RatingEntry[],
): ShownRatings {
  return byColor((color) => {
    const entry = entries.find(({ userId, counts }) => counts && userId === players[color].id);
    return entry ? `${shown[color]} (${changeText(entry.before, entry.after)})` : shown[color];
  });
}

export function pairLimitText(kind: RatingKind): string {
  return `only ${GAMES_A_DAY_FOR_A_PAIR} games a day between the same players count for their ${kindName(kind)} ratings`;
}

/** For a finished game's board. */
export function ratingRemarks({ players }: Game, entries: readonly RatingEntry[]): string[] {
  if (entries.length === 0) return [];
  const kind = RATING_KIND.parse(entries[0]?.kind);
  if (!entries[0]?.counts) return [`Not rated: ${pairLimitText(kind)}.`];
  const changes = COLORS.flatMap((color) => {
    const entry = entries.find(({ userId }) => userId === players[color].id);
    if (!entry) return [];
    return `${boldName(players[color])} ${ratingText({ rating: entry.after, deviation: entry.deviation })} (${changeText(entry.before, entry.after)})`;
  });
  return [`Ratings: ${changes.join(' · ')} · in ${kindName(kind)}${isPaceKind(kind) ? ' chess' : ''}`];
}
