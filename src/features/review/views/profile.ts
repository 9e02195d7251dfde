import { lines } from '../../../discord/kit/markup.js';
import { CAUSE_NOUNS } from '../../../text/cause.js';
import { counted } from '../../../text/phrases.js';
import { LAST_OPENING_MOVE, type Weakness, type Weaknesses } from '../weaknesses.js';

const MOST_NAMED = 3;

/** For `/profile`. */
export function weaknessLines({ games, kinds, openings }: Weaknesses): string {
  const list = <Name>(some: readonly Weakness<Name>[], text: (name: Name) => string): string =>
    some
      .slice(0, MOST_NAMED)
      .map(({ name, mistakes }) => `${text(name)} (${counted(mistakes, 'move')})`)
      .join(', ');
  return lines(
    kinds.length > 0 &&
      `Costliest mistakes, in ${counted(games, 'reviewed game')}: ${list(kinds, (kind) => CAUSE_NOUNS[kind])}`,
    openings.length > 0 && `Costliest openings, up to move ${LAST_OPENING_MOVE}: ${list(openings, String)}`,
  );
}
