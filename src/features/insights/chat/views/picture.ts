import type { Bar, Panel } from '../../../../render/shares-chart.js';
import { capitalised } from '../../../../text/phrases.js';
import type { Reader } from '../../../../text/reader.js';
import { ENDINGS, STAGE_ENDS } from '../../../elsewhere/outline.js';
import type { Score } from '../../figures.js';
import type { Report } from '../../insights.js';
import { isFew, MOST_MISTAKES, percent, scoreText, shownOpenings, weakScore } from './shown.js';

// Neighbours differ in lightness as well as in hue, for those who cannot tell colours apart.
const RESULT_INKS = ['#8fd0f5', '#a5a29c', '#f0955a'];
const ENDING_INKS = ['#d9b8f5', '#7fc4a4', '#f3dc7a', '#a5a29c'];
const STAGE_INKS = ['#dce8f2', '#93b9dc', '#5f8fc0'];
const MISTAKE_INK = '#f0955a';

export function panelsOf(reader: Reader, report: Report): Panel[] {
  const panels = [
    ...scorePanels(reader, report),
    endingsPanel(reader, report),
    timePanel(reader, report),
    mistakesPanel(reader, report),
  ];
  return panels.filter(({ bars }) => bars.length > 0);
}

function scorePanels(reader: Reader, report: Report): Panel[] {
  const barOf = (score: Score): Bar => {
    const { color, opening, speed } = score.group;
    return {
      label: speed ? capitalised(reader.say(`insights-speed-${speed}`)) : (opening ?? reader.side(color!)),
      side: color,
      parts: [score.wins, score.draws, score.losses].map(countPart),
      figure: scoreText(reader, score),
      isFaint: isFew(score),
      isMarked: score === weakScore(report),
    };
  };
  const key = (['won', 'drawn', 'lost'] as const).map((result) => reader.say(`insights-key-${result}`));
  const { colors, speeds } = report.figures;
  return [
    { title: reader.say('insights-title-colors'), key, inks: RESULT_INKS, bars: colors.map(barOf) },
    {
      title: reader.say('insights-title-openings'),
      inks: RESULT_INKS,
      bars: shownOpenings(report).map(barOf),
    },
    { title: reader.say('insights-title-speeds'), inks: RESULT_INKS, bars: speeds.map(barOf) },
  ];
}

function endingsPanel(reader: Reader, report: Report): Panel {
  const bars = (['win', 'loss'] as const).flatMap((result) => {
    const counts = new Map(report.figures.endings[result]);
    const games = [...counts.values()].reduce((a, b) => a + b, 0);
    if (games === 0) return [];
    return {
      label: reader.say(`insights-bar-${result}`),
      parts: ENDINGS.map((ending) => countPart(counts.get(ending) ?? 0)),
      figure: reader.count(games, 'game'),
      isFaint: isFew({ games }),
      isMarked: result === 'loss' && isFound(report, 'flags'),
    };
  });
  const key = ENDINGS.map((ending) => reader.say(`insights-key-${ending}`));
  return { title: reader.say('insights-title-endings'), key, inks: ENDING_INKS, bars };
}

function timePanel(reader: Reader, report: Report): Panel {
  const { time } = report.figures;
  const bars = (['own', 'theirs'] as const).flatMap((whose) =>
    time?.[whose]
      ? {
          label: reader.say(`insights-bar-${whose}`),
          parts: time[whose].map((value) => ({ value, text: `${percent(value)}%` })),
          figure: reader.count(time.games, 'game'),
          isFaint: isFew(time),
          isMarked: whose === 'own' && isFound(report, 'slow-start'),
        }
      : [],
  );
  const [first, second] = STAGE_ENDS;
  const key = [`1–${first}`, `${first + 1}–${second}`, `${second + 1}+`];
  return { title: reader.say('insights-title-time'), key, inks: STAGE_INKS, bars };
}

function mistakesPanel(reader: Reader, { mistakes: { games, kinds } }: Report): Panel {
  const bars = kinds.slice(0, MOST_MISTAKES).map(({ name, mistakes, cost }) => ({
    label: capitalised(reader.say(`cause-kind-${name}`)),
    parts: [{ value: cost, text: '' }],
    whole: kinds[0]!.cost,
    figure: reader.count(mistakes, 'move'),
    isFaint: isFew({ games }),
  }));
  return { title: reader.say('insights-title-mistakes', { games }), inks: [MISTAKE_INK], bars };
}

function countPart(value: number): Bar['parts'][number] {
  return { value, text: String(value) };
}

function isFound({ verdict }: Report, kind: 'flags' | 'slow-start'): boolean {
  return typeof verdict === 'object' && verdict.kind === kind;
}
