import type { History } from '../../../chess/history.js';
import { numberedSan } from '../../../chess/notation/san.js';
import type { Upload } from '../../../discord/kit/message.js';
import { drawChart } from '../../../render/chart.js';
import { listed } from '../../../text/phrases.js';
import type { Analysis, Flaw } from '../analysis.js';
import { MARKS } from '../annotate.js';
import { type Judgement, winPercent } from '../formulas.js';

const INKS: Record<Judgement, string> = { inaccuracy: '#56b4e9', mistake: '#e69f00', blunder: '#e5484d' };

export async function graph(
  history: History,
  { evaluations, whyWithheld }: Analysis,
  flaws: readonly Flaw[],
): Promise<Upload> {
  const values = evaluations.map(({ score }) => winPercent('white', score));
  const moveAt = (index: number): number => history.positions[index]!.fullmoves;
  const everyMoves = 5 * Math.ceil(history.length / 80);
  const data = await drawChart({
    title: `White's winning chances, by move${whyWithheld ? ' (flat where left out)' : ''}`,
    values,
    range: [0, 100],
    levels: [0, 50, 100].map((value) => ({ value, label: `${value}%` })),
    ticks: history
      .plies()
      .flatMap(({ before }, index) =>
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
  const stops = [...new Set([0.25, 0.5, 0.75].map((share) => Math.round(share * history.length)))];
  const course = stops.map((index) => `${values[index]!.toFixed(0)}% at move ${moveAt(index)}`);
  const blunders = flaws.filter(({ judgement }) => judgement === 'blunder').map(numberedSan);
  const description = `A graph of White's winning chances: ${listed([`${values[0]!.toFixed(0)}% at the start`, ...course, `${values.at(-1)!.toFixed(0)}% at the end`])}. Blunders: ${blunders.join(', ') || 'none'}.`;
  return { name: 'review.png', data, description };
}
