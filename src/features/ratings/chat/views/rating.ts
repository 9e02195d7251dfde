import { byColor, COLORS } from '../../../../chess/color.js';
import type { Rating, RatingEntry } from '../../../../db/generated/sqlite/client.js';
import type { ShownRatings } from '../../../../discord/board/board-image.js';
import { boldName } from '../../../../discord/kit/markup.js';
import type { Game } from '../../../../game/game.js';
import { afterIdling, changeText, ratingText } from '../../../../support/glicko.js';
import { capitalised } from '../../../../text/phrases.js';
import type { Reader } from '../../../../text/reader.js';
import { isPaceKind, RATING_KIND, type RatingKind } from '../../rating-kind.js';
import { GAMES_A_DAY_FOR_A_PAIR } from '../../standings.js';

/** For the start of a label or a title. */
export function kindTitle(reader: Reader, kind: RatingKind): string {
  return capitalised(reader.noun(kind));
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

export function pairLimitText(reader: Reader, kind: RatingKind): string {
  return reader.say('rating-pair-limit', { limit: GAMES_A_DAY_FOR_A_PAIR, kind });
}

/** For a finished game's board. */
export function ratingRemarks(reader: Reader, { players }: Game, entries: readonly RatingEntry[]): string[] {
  if (entries.length === 0) return [];
  const kind = RATING_KIND.parse(entries[0]?.kind);
  if (!entries[0]?.counts)
    return [reader.say('rating-not-rated', { pairLimit: pairLimitText(reader, kind) })];
  const changes = COLORS.flatMap((color) => {
    const entry = entries.find(({ userId }) => userId === players[color].id);
    if (!entry) return [];
    return `${boldName(players[color])} ${ratingText({ rating: entry.after, deviation: entry.deviation })} (${changeText(entry.before, entry.after)})`;
  });
  return [
    reader.say(isPaceKind(kind) ? 'rating-changes' : 'rating-changes-in-variant', {
      changes: changes.join(' · '),
      kind,
    }),
  ];
}
