import type { Color } from '../../../chess/color.js';
import { CHECKS_TO_WIN } from '../../../chess/extras.js';
import type { Position } from '../../../chess/position.js';
import { make, setAttribute } from '../dom.js';
import { reader } from '../reader.js';

/** The checks that a side has given, where they are counted: a pip for each that it needs. */
export function showChecks(tally: HTMLElement, { extras }: Position, color: Color): void {
  const given = extras.checks?.[color];
  tally.hidden = given === undefined;
  if (given === undefined) return;
  const title = reader.say('page-checks', { side: reader.side(color) });
  const pips = Array.from({ length: CHECKS_TO_WIN }, (_, index) =>
    make('span', index < given ? 'pip given' : 'pip'),
  );
  setAttribute(tally, 'aria-label', reader.say('page-checks-given', { title, given, all: CHECKS_TO_WIN }));
  tally.replaceChildren(title, make('span', 'pips', ...pips));
}
