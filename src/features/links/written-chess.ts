// Finds chess that is written out, among links and other words.
import { withoutLinks } from '../../sites/links.js';

const TAG_PAIR = /\[\s{0,3}(?:Event|Site|Date|White|Black|Result|Variant|SetUp|FEN)\s{1,3}["“”„']/i;
const MOVE = String.raw`(?:[\p{Lu}♔-♟]?[a-h]?[1-8]?[x:@-]?[a-h][1-8](?:=?\p{Lu})?|[O0]-[O0](?:-[O0])?)[+#]?[!?]{0,2}(?!\w)`;
const FIRST_MOVE = new RegExp(String.raw`(?<![\w.])1\s{0,3}\.\s{0,3}${MOVE}`, 'u');
const TWO_MOVES = new RegExp(String.raw`(?<![\w/])${MOVE}\s{1,9}(?:\d{1,3}\.{1,3}\s?)?${MOVE}`, 'u');
const THREE_MOVES = new RegExp(String.raw`^\s*(?:${MOVE}\s+){2,}${MOVE}\s*$`, 'u');
/** A tag, or a numbered move with the moves, remarks and result that follow it. */
const PART_OF_PGN = new RegExp(
  String.raw`["“”']\s?\]|\d{1,3}\s?[.…]{1,3}\s{0,3}${MOVE}(?:\s{0,9}(?:${MOVE}|\{[^{}]*\}|\$\d+|\)|1-0|0-1|1/2-1/2|½-½|\*))*`,
  'gu',
);
const FEN =
  /(?<![\w/])(?:[1-8pnbrqk~]{1,16}\/){7}[1-8pnbrqk~]{1,16}(?:\[[a-z]*\]|\/[pnbrq]*)?(?: [wb](?: (?:-|[a-hkq]{1,4})(?: (?:-|[a-h][36])(?: \d\+\d)?(?: \d+ \d+)?)?)?(?!\w))?/gi;
const MARKUP = /```(?:\w+\n)?|`|\|\||\*\*|^>{1,3} /gm;

/** A PGN with tags. It names its game's address in one, and is still to be read as it stands. */
export function taggedPgnIn(text: string): string | undefined {
  return pgnFrom(TAG_PAIR, text.replace(MARKUP, ' '));
}

/** Moves that are numbered from the first, or a text that is nothing but moves. */
export function movesIn(text: string): string | undefined {
  const rest = withoutLinks(text.replace(MARKUP, ' '));
  return pgnFrom(FIRST_MOVE, rest) ?? THREE_MOVES.exec(rest)?.[0].trim();
}

export function fensIn(text: string): string[] {
  return [...new Set(withoutLinks(text).replaceAll('~~', ' ').match(FEN))];
}

/** For an option that takes a PGN or a FEN: whether it has been given one, whatever links come with it. */
export function isWrittenOut(text: string): boolean {
  return TAG_PAIR.test(text) || fensIn(text).length > 0 || TWO_MOVES.test(withoutLinks(text));
}

/** Only the words before and after it are dropped, so that a slip in the middle is reported and cuts nothing short. */
function pgnFrom(start: RegExp, text: string): string | undefined {
  const at = text.search(start);
  if (at < 0) return undefined;
  const rest = text.slice(at);
  const last = [...rest.matchAll(PART_OF_PGN)].at(-1);
  return rest.slice(0, last && last.index + last[0].length);
}
