import { mayBeMove, type Word } from './pgn-words.js';

/** What came after a game's last word. */
export type GameEnd = 'result' | 'game' | 'game-on-its-line' | 'text';

export interface MainLine {
  readonly moves: readonly Word[];
  /** Prose below the last move. */
  readonly afterword: readonly Word[];
}

/** Takes out the lines of prose that cannot hide a move. Any other prose stays, to be refused as no move. */
export function withoutProse(words: readonly Word[], end: GameEnd): MainLine {
  const lastMove = words.findLastIndex(({ text }) => mayBeMove(text));
  const moves: Word[] = [];
  for (let index = 0; index < words.length; ) {
    const word = words[index]!;
    // A paste that is folded onto one line has the next game's title straight after the moves.
    const isFoldedTitle = end === 'game-on-its-line' && index > lastMove;
    if (!(index === 0 || word.breaks > 0 || isFoldedTitle) || !opensProse(word, index, end)) {
      moves.push(word);
      index++;
      continue;
    }
    let next = index + 1;
    while (next < words.length && !(isNumberedMove(words[next]!) && (index === 0 || words[next]!.breaks > 0)))
      next++;
    const passage = words.slice(index, next);
    const resumed = words[next];
    if (!resumed && index > 0 && isAfterword(passage)) return { moves, afterword: passage };
    // The number at which the moves resume will show whether one was lost. The first number of all shows nothing.
    // A sentence that runs on into moves may be about moves that were not played: "Weaker is 3. Bc4".
    const runsOn = index > 0 && passage.length > 1 && resumed?.breaks === 1 && !endsSentence(passage.at(-1)!);
    const isSafe =
      resumed &&
      !runsOn &&
      (index > 0 || resumed.number?.value === 1 || !passage.some(({ text }) => mayBeMove(text)));
    if (!isSafe) return { moves: [...moves, ...words.slice(index)], afterword: [] };
    index = next;
  }
  return { moves, afterword: [] };
}

function opensProse({ text, number, breaks }: Word, index: number, end: GameEnd): boolean {
  const isNumberedTitle = index > 0 && end.startsWith('game') && (breaks > 1 || number?.value === 1);
  return (!number || isNumberedTitle) && !mayBeMove(text);
}

/** A move has lost the full stop that followed it. */
function endsSentence({ text }: Word): boolean {
  return /[.!?]\W*$/.test(text) || mayBeMove(text);
}

function isNumberedMove({ number, text }: Word): boolean {
  return number !== undefined && mayBeMove(text);
}

/** Only a paragraph of its own may mention moves. */
function isAfterword(passage: readonly Word[]): boolean {
  return passage[0]!.breaks > 1
    ? !passage.some(isNumberedMove)
    : !passage.some(({ text }) => mayBeMove(text));
}
