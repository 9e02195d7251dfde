import { boldName, lines, playerName, relativeTime, smallPrint } from '../../../discord/kit/markup.js';
import type { Message } from '../../../discord/kit/message.js';
import { paged, pagingRows } from '../../../discord/kit/paging.js';
import { shortened } from '../../../support/shortened.js';
import { counted } from '../../../text/phrases.js';
import type { Answer } from '../answers.js';
import { isLate, type PupilsWork, type Report, solvedIn } from '../report.js';
import { audienceOf } from './homework.js';
import { REPORT_PAGE } from './ids.js';

export const COACH_FOOTER = 'Homework that you set · your own tries are not in its report';

/** A page holds ten entries, and the CSV has what is cut. */
const LONGEST_ENTRY = 170;
const MOST_COMMON = 4;

/** The pupils, and then the positions with what was tried in each. */
export function reportMessage(report: Report, csv: Buffer, wanted: number): Message {
  const { homework, positions, pupils } = report;
  const all = pupils.flatMap(({ answers }) => answers);
  const entries = [
    ...pupils.map((pupil) => () => pupilEntry(report, pupil)),
    ...positions.map((position) => () => positionEntry(position.number, all, pupils.length)),
  ];
  const { items, page, pages } = paged(entries, wanted);
  return {
    content: lines(
      `Report on ${boldName(homework)}, for ${audienceOf(homework)}, due ${relativeTime(homework.dueAt)}`,
      `${counted(pupils.length, 'pupil has', 'pupils have')} begun.`,
      ...items.map((entry) => shortened(entry(), LONGEST_ENTRY)),
      smallPrint(
        `${pages > 1 ? `Page ${page} of ${pages} · ` : ''}The CSV has every try. Who has not begun is not listed.`,
      ),
    ),
    files: [{ name: `rookery-homework-${homework.id}.csv`, data: csv }],
    rows: pagingRows(page, pages, (to) => REPORT_PAGE.make({ homework: homework.id, page: to })),
  };
}

function pupilEntry({ homework }: Report, { name, answers }: PupilsWork): string {
  const those = (label: string, some: readonly Answer[]): string | false =>
    some.length > 0 && `${label} ${some.map(({ number }) => `#${number}`).join(', ')}`;
  const solved = solvedIn(answers);
  const tries = answers
    .filter(({ wrong }) => wrong.length > 0)
    .map(({ number, wrong }) => `${wrong.join(', ')} in #${number}`);
  return [
    `${playerName({ name })}: ${solved.length} of ${homework.size}`,
    solved.length < homework.size && those('solved', solved),
    those(
      'gave up',
      answers.filter(({ outcome }) => outcome === 'revealed'),
    ),
    those(
      'hints in',
      answers.filter(({ hintsUsed }) => hintsUsed > 0),
    ),
    those(
      'late in',
      answers.filter((answer) => isLate(homework, answer)),
    ),
    tries.length > 0 && `tried ${tries.join('; ')}`,
  ]
    .filter(Boolean)
    .join(' · ');
}

function positionEntry(number: number, all: readonly Answer[], pupils: number): string {
  const answers = all.filter((answer) => answer.number === number);
  const counts = new Map<string, number>();
  for (const move of answers.flatMap(({ wrong }) => wrong)) counts.set(move, (counts.get(move) ?? 0) + 1);
  const common = [...counts]
    .sort((a, b) => b[1] - a[1])
    .slice(0, MOST_COMMON)
    .map(([move, count]) => `${move} (${count})`);
  const wrong = common.length > 0 ? ` · wrong moves: ${common.join(', ')}` : '';
  return `Position #${number}: solved by ${solvedIn(answers).length} of ${pupils}${wrong}`;
}
