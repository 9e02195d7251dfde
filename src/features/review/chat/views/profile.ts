import { lines } from '../../../../discord/kit/markup.js';
import type { Reader } from '../../../../text/reader.js';
import { LAST_OPENING_MOVE, type Weakness, type Weaknesses } from '../../weaknesses.js';

const MOST_NAMED = 3;

/** For `/profile`. */
export function weaknessLines(reader: Reader, { games, kinds, openings }: Weaknesses): string {
  const list = <Name>(some: readonly Weakness<Name>[], text: (name: Name) => string): string =>
    some
      .slice(0, MOST_NAMED)
      .map(({ name, mistakes }) => `${text(name)} (${reader.count(mistakes, 'move')})`)
      .join(', ');
  return lines(
    kinds.length > 0 &&
      reader.say('review-costliest-mistakes', {
        games,
        list: list(kinds, (kind) => reader.say(`cause-kind-${kind}`)),
      }),
    openings.length > 0 &&
      reader.say('review-costliest-openings', { limit: LAST_OPENING_MOVE, list: list(openings, String) }),
  );
}
