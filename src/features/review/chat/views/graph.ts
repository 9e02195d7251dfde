import type { History } from '../../../../chess/history.js';
import { numberedSan } from '../../../../chess/notation/san.js';
import type { Upload } from '../../../../discord/kit/message.js';
import type { Score } from '../../../../engine/score.js';
import { drawChart } from '../../../../render/chart.js';
import { sentences } from '../../../../text/phrases.js';
import type { Reader } from '../../../../text/reader.js';
import type { Analysis, Flaw } from '../../analysis.js';
import { type Judgement, winPercent } from '../../formulas.js';
import { swingsIn } from '../../swings.js';
import { MARKS } from './annotate.js';

const INKS: Record<Judgement, string> = { inaccuracy: '#56b4e9', mistake: '#e69f00', blunder: '#e5484d' };

/** The formula for accuracy stops short of 100% for a mate, which a graph of chances must not. */
function whitesChances(score: Score): number {
  return 'mate' in score ? 100 * Number(score.winner === 'white') : winPercent('white', score);
}

export async function graph(
  reader: Reader,
  history: History,
  { evaluations, whyWithheld }: Analysis,
  flaws: readonly Flaw[],
): Promise<Upload> {
  const values = evaluations.map(({ score }) => whitesChances(score));
  const plies = history.plies();
  const everyMoves = 5 * Math.ceil(history.length / 80);
  const data = await drawChart({
    title: reader.say(whyWithheld ? 'review-graph-title-partial' : 'review-graph-title'),
    values,
    range: [0, 100],
    levels: [0, 50, 100].map((value) => ({ value, label: `${value}%` })),
    ticks: plies.flatMap(({ before }, index) =>
      before.turn === 'white' && before.fullmoves % everyMoves === 0
        ? { index: index + 1, label: String(before.fullmoves) }
        : [],
    ),
    marks: flaws.map(({ index, judgement }) => ({
      index: index + 1,
      color: INKS[judgement],
      label: judgement === 'blunder' ? MARKS.blunder : '',
    })),
    isFilled: true,
  });
  const course = swingsIn(values).map((index) =>
    reader.say('review-chances-after-move', {
      percent: values[index]!.toFixed(0),
      move: numberedSan(plies[index - 1]!),
    }),
  );
  const blunders = flaws.filter(({ judgement }) => judgement === 'blunder').map(numberedSan);
  const description = sentences(
    reader.say('review-graph-alt-text', {
      course: reader.list([
        reader.say('review-chances-at-start', { percent: values[0]!.toFixed(0) }),
        ...course,
        reader.say('review-chances-at-end', { percent: values.at(-1)!.toFixed(0) }),
      ]),
    }),
    blunders.length > 0
      ? reader.say('review-blunders', { blunders: blunders.join(', ') })
      : reader.say('review-blunders-none'),
  );
  return { name: 'review.png', data, description };
}
