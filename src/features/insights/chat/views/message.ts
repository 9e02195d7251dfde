import type { APIButtonComponent } from 'discord.js';
import { button, buttonRows } from '../../../../discord/kit/components.js';
import { lines } from '../../../../discord/kit/markup.js';
import type { Message } from '../../../../discord/kit/message.js';
import { drawShares } from '../../../../render/shares-chart.js';
import { backgroundStep } from '../../../../support/background-step.js';
import { sentences } from '../../../../text/phrases.js';
import type { Reader } from '../../../../text/reader.js';
import { STAGE_ENDS } from '../../../elsewhere/outline.js';
import { NEW_STORM } from '../../../puzzles/chat/views/rush.js';
import { PRACTISE } from '../../../puzzles/chat/views/themes.js';
import { DRILL } from '../../../repertoire/chat/views/ids.js';
import type { Figures, Group, Score } from '../../figures.js';
import type { Report } from '../../insights.js';
import type { Training } from '../../training.js';
import { panelsOf } from './picture.js';
import { MOST_MISTAKES, percent, scoreText, shownOpenings } from './shown.js';

const [OPENING_END, MIDDLE_END] = STAGE_ENDS;

/** `who` and `notes` are markup. */
export async function insightsMessage(
  reader: Reader,
  report: Report,
  who: string,
  notes: string,
): Promise<Message> {
  const { figures, training } = report;
  const { games } = figures.all;
  const sources = figures.sources.map(([source, count]) =>
    source === 'here' || source === 'file'
      ? reader.say(`insights-from-${source}`, { games: count })
      : reader.say('insights-from-site', { games: count, site: source }),
  );
  const verdict = verdictText(reader, report);
  const scores = (key: 'colors' | 'openings' | 'speeds', some: readonly Score[]): string | false =>
    some.length > 0 &&
    reader.say(`insights-by-${key}`, {
      list: reader.list(
        some.map((score) =>
          reader.say('insights-score', {
            group: groupText(reader, score.group),
            score: scoreText(reader, score),
          }),
        ),
      ),
    });
  // The picture is only painted in the step. Its encoding has a thread of its own.
  const { data } = await backgroundStep(() => ({ data: drawShares(panelsOf(reader, report)) }));
  return {
    content: lines(
      reader.say('insights-heading', { who, sources: reader.list(sources) }),
      verdict,
      scores('colors', figures.colors),
      scores('openings', shownOpenings(report)),
      scores('speeds', figures.speeds),
      endingsText(reader, figures),
      timeText(reader, figures),
      mistakesText(reader, report),
      notes,
      trainingText(reader, training),
    ),
    files: [
      {
        name: 'insights.png',
        data: await data,
        description: sentences(reader.say('insights-alt', { games }), verdict),
      },
    ],
    rows: buttonRows([trainingButton(reader, training)]),
  };
}

function groupText(reader: Reader, { color, opening, speed }: Group): string {
  if (speed) return reader.say(`insights-speed-${speed}`);
  return opening ? reader.say('insights-opening-as', { opening, color: color! }) : reader.side(color!);
}

function verdictText(reader: Reader, { verdict }: Report): string {
  if (typeof verdict === 'string') return reader.say(`insights-${verdict}`);
  if (verdict.kind === 'slow-start')
    return reader.say('insights-slow-start', {
      slower: verdict.slower,
      games: verdict.games,
      last: OPENING_END,
    });
  if (verdict.kind === 'flags') {
    const { lost, won } = verdict;
    return reader.say('insights-flags', {
      lost: lost.onTime,
      losses: lost.games,
      won: won.onTime,
      wins: won.games,
    });
  }
  const { group } = verdict.score;
  const scores = {
    group: groupText(reader, group),
    score: scoreText(reader, verdict.score),
    rest: scoreText(reader, verdict.rest),
  };
  return reader.say(group.opening ? 'insights-weak-opening' : 'insights-weak-score', scores);
}

function endingsText(reader: Reader, { all, endings }: Figures): string {
  const ways = (result: 'win' | 'loss'): string =>
    reader.list(endings[result].map(([ending, count]) => reader.say(`insights-ended-${ending}`, { count })));
  return sentences(
    all.wins > 0 && reader.say('insights-won', { list: ways('win') }),
    all.losses > 0 && reader.say('insights-lost', { list: ways('loss') }),
    all.draws > 0 && reader.say('insights-drawn', { draws: all.draws }),
  );
}

function timeText(reader: Reader, { time }: Figures): string | undefined {
  const stages = ([early = 0, middle = 0, late = 0]: readonly number[]): Record<
    'early' | 'middle' | 'late',
    number
  > => ({
    early: percent(early),
    middle: percent(middle),
    late: percent(late),
  });
  return (
    time &&
    sentences(
      reader.say('insights-time', {
        ...stages(time.own),
        games: time.games,
        first: OPENING_END,
        second: MIDDLE_END,
      }),
      time.theirs && reader.say('insights-their-time', stages(time.theirs)),
    )
  );
}

function mistakesText(reader: Reader, { figures, mistakes: { games, kinds } }: Report): string {
  const [source = 'here'] = figures.sources[0] ?? [];
  if (games === 0) return reader.say('insights-no-reviews', { source });
  if (kinds.length === 0) return reader.say('insights-no-mistakes', { games });
  const named = kinds
    .slice(0, MOST_MISTAKES)
    .map(({ name, mistakes }) =>
      reader.say('insights-mistake', { kind: reader.say(`cause-kind-${name}`), mistakes }),
    );
  return reader.say('insights-mistakes', { games, list: reader.list(named) });
}

function trainingText(reader: Reader, training: Training): string {
  const { kind } = training;
  if (kind === 'puzzles') return reader.say(`insights-train-${training.aim}`, { theme: training.theme });
  if (kind !== 'mistakes') return reader.say(`insights-train-${kind}`);
  return reader.say('insights-train-mistakes', {
    kind: reader.say(`cause-kind-${training.cause}`),
    theme: training.theme,
  });
}

/** They are the buttons of the features that do the training. */
function trainingButton(reader: Reader, training: Training): APIButtonComponent {
  if ('theme' in training)
    return button(reader.say('insights-puzzles-button'), PRACTISE.make({ theme: training.theme }), 'primary');
  const id = training.kind === 'storm' ? NEW_STORM : DRILL;
  return button(reader.say(`insights-${training.kind}-button`), id.make({}), 'primary');
}
