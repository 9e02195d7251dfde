import type { Color } from '../../../chess/color.js';
import type { ExerciseWords } from '../../../discord/games/sitting.js';
import { plyWriter, type Reading } from '../../../discord/games/written-moves.js';
import { listed, sideName } from '../../../text/phrases.js';
import type { Retry } from '../retries.js';
import type { Reviewed } from '../reviewed.js';

export const ALL_RETRIED = 'There is no mistake to retry any more: that was the last in this game.';
export const RETRY_GONE =
  'That is no longer the mistake that you are retrying. Use its latest board, or `/review retry:`.';

export function retryWords({ title, played, number, total }: Retry, reading: Reading): ExerciseWords {
  return {
    title: `A mistake of ${title}, tried again`,
    heading: `In the game, ${sideName(played.before.turn)} went wrong here with **${plyWriter(reading)(played)}**.`,
    footer: `Mistake ${number + 1} of ${total} in ${title} · any good move counts · unrated`,
  };
}

export function noMistakeText({ title }: Reviewed, sides: readonly Color[]): string {
  return `The engine found no mistake by ${listed(sides.map(sideName), 'or')} in ${title}.`;
}
