import type { History } from '../../src/chess/history.js';
import { makeFen } from '../../src/chess/notation/fen.js';
import { makeSan, moveNumber } from '../../src/chess/notation/san.js';
import { STANDARD_START } from '../../src/chess/variant.js';

type Pick = (bound: number) => number;
type Spelling = (san: string) => string;

const MARKS = ['*', '**', '***', '_', '__', '||', '`', '"'];
const pieces =
  (signs: string, gap: string): Spelling =>
  (san) =>
    san.replace(/[KQRBN]/g, (letter, at) => signs['KQRBN'.indexOf(letter)] + (at === 0 ? gap : ''));
const PIECES = [pieces('KQRBN', ''), pieces('♔♕♖♗♘', ''), pieces('♚♛♜♝♞', ' '), pieces('¢£¦¥¤', '')];
const PROMOTIONS = ['=$1', '$1', '($1)', ' ($1)', '/$1', ' = $1', '=($1)'];
const REMARKS = [
  ' {a 1. d4 remark}',
  ' (1. d4 (1. c4) d5)',
  ' [Better is c5]',
  ' [3. Nf3 Nc6]',
  '!?',
  ' ±',
  '+-',
  ' $14',
];
const DOUBTFUL_REMARKS = [' N', ' D', ' 🔥', '\nWhat a move\n', ' nice'];
const RESULTS = ['', '', ' *', ' 1-0', '0-1', ' ½–½', '1/2-1/2', ' **1-0**'];
const TITLES = ['', '', '#2\nA short one\n\n', 'Next game:\n', '**Round 3**\n'];

/** Writes games as people paste them. Doubtful habits are those that a reader may refuse. */
export function paste(games: readonly History[], pick: Pick, withDoubtful: boolean): string {
  const oneOf = <Item>(items: readonly Item[]): Item => items[pick(items.length)]!;
  const sometimes = (odds: number, text: string): string => (pick(odds) === 0 ? text : '');
  const marked = (odds: number, text: string): string => {
    const mark = sometimes(odds, oneOf(withDoubtful ? [...MARKS, '~~'] : MARKS));
    return mark + text + mark;
  };

  function movetext(game: History): string {
    const spacesLetters = withDoubtful && pick(5) === 0;
    const spell = spacesLetters ? pieces('KQRBN', ' ') : oneOf(PIECES);
    const [promotion, castling, gap] = [oneOf(PROMOTIONS), oneOf(['O', '0']), oneOf(['', ' '])];
    // Nobody who writes `N f3` could also mark a novelty with `N`.
    const remarks = withDoubtful && !spacesLetters ? [...REMARKS, ...DOUBTFUL_REMARKS] : REMARKS;
    const plies = game.plies().map(({ before, move }, index) => {
      const san = spell(makeSan(before, move)).replace(/=(.)/, promotion).replaceAll('O', castling);
      const isNumbered = index === 0 || before.turn === 'white' || pick(6) === 0;
      const number = moveNumber(before).replace('...', oneOf(['...', '. ...', '…']));
      const ply = marked(8, (isNumbered ? marked(12, number) + gap : '') + marked(8, san));
      return index === 0
        ? ply
        : `${sometimes(6, oneOf(remarks))}${oneOf([' ', ' ', ' ', '\n', '\n\n'])}${ply}`;
    });
    return marked(5, plies.join('') + oneOf(RESULTS));
  }

  function header({ start }: History): string {
    const tags = sometimes(2, '[Event "Club night"]\n[White "Ada"]\n');
    if (start === STANDARD_START) return tags;
    const fen = makeFen(start);
    return tags + oneOf([`[FEN "${fen}"]\n`, `[FEN "${fen};"]\n`, `${fen}\n`, `FEN: \`${fen}\`\n`]);
  }

  const text = games.map((game) => oneOf(TITLES) + header(game) + movetext(game)).join(oneOf(['\n', '\n\n']));
  return oneOf([
    text,
    text,
    text.replace(/^/gm, '> '),
    text.replaceAll('\n', ' '),
    text.replaceAll('\n', '\r\n'),
  ]);
}
