import type { Color } from '../chess/color.js';
import type { History } from '../chess/history.js';
import { attackersAnswer } from './describe/attackers.js';
import { capturesAnswer } from './describe/captures.js';
import { diagonalsAnswer } from './describe/diagonals.js';
import { legalMovesAnswer } from './describe/legal-moves.js';
import { rankOrFileAnswer } from './describe/lines.js';
import { overviewAnswer } from './describe/overview.js';
import { pageOf } from './describe/pages.js';
import { piecesAnswer, squareAnswer } from './describe/pieces.js';
import { playedMovesAnswer } from './describe/played-moves.js';
import { type Answerer, plainQuestion } from './describe/question.js';
import { variantAnswer } from './describe/variant.js';
import { quoted } from './phrases.js';
import type { Reader } from './reader.js';

export const DESCRIBE_EXAMPLES = [
  'all',
  'last moves',
  'all moves',
  'move 12',
  'legal moves',
  'clocks',
  'my pieces',
  'their pieces',
  'knights',
  'black pawns',
  'captured',
  'e4',
  'attackers of e1',
  'attackers of my king',
  'defenders of f7',
  'rank 1',
  'file e',
  'diagonal a1 h8',
  'diagonals of e4',
  'rules',
  'pockets',
  'checks',
  'hill',
  'finish',
  'explosion',
];

/** A history has no clocks, so a caller whose game has them answers this itself. */
const clocksAnswer: Answerer = (text, { reader }) =>
  /^(clocks?|time( left)?)$/.test(text) ? [reader.say('describe-no-clock-running')] : undefined;

// A lone `b` is the file, so files come before pieces.
const ANSWERERS: readonly Answerer[] = [
  overviewAnswer,
  playedMovesAnswer,
  legalMovesAnswer,
  capturesAnswer,
  variantAnswer,
  attackersAnswer,
  diagonalsAnswer,
  squareAnswer,
  rankOrFileAnswer,
  piecesAnswer,
  clocksAnswer,
];

/**
 * Answers a question about a game in words. Undefined unless all of the question is understood.
 * `side` is the asker's colour, which an onlooker lacks.
 */
export function describe(
  reader: Reader,
  history: History,
  question: string,
  isOver: boolean,
  side?: Color,
): string | undefined {
  const [, text = '', page = '1'] = /^(.*?)(?: page (\d{1,4}))?$/.exec(plainQuestion(question)) ?? [];
  for (const answerer of ANSWERERS) {
    const answer = answerer(text, { reader, history, isOver, side });
    if (answer) return pageOf(reader, answer, Number(page), text);
  }
  return undefined;
}

export function notUnderstoodText(reader: Reader, what: string): string {
  return reader.say('describe-not-understood', {
    what: quoted(what),
    examples: reader.list(DESCRIBE_EXAMPLES.map(quoted), 'or'),
  });
}
