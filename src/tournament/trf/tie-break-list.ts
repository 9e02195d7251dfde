import { isTieBreak, type TieBreak } from '../tie-breaks.js';

export interface TieBreakList {
  /** As far as it can be followed. */
  readonly order: readonly TieBreak[];
  /** The code at which it stops. Those after it are not used, since they would decide what that one should. */
  readonly unknown: string | undefined;
}

/** A `202` or `212` line. The points come first, unless the list gives them a place. */
export function readTieBreakList(text: string): TieBreakList {
  const codes = text
    .toUpperCase()
    .replace(/ +/g, ' ')
    .replace(/ ?[/#-] ?|(?<=[A-Z]) ?(?=[CM]\d)/g, '/')
    .split(/[,; ]/)
    .filter(Boolean)
    // The name of REP until 2024.
    .map((code) => (code === 'GE' ? 'REP' : code));
  const unknown = codes.find((code) => !isTieBreak(code));
  const known = codes.slice(0, unknown === undefined ? undefined : codes.indexOf(unknown)).filter(isTieBreak);
  return { order: known.includes('PTS') ? known : ['PTS', ...known], unknown };
}
