import { boldName, lines, playerName, relativeTime, smallPrint } from '../../../../discord/kit/markup.js';
import type { Message } from '../../../../discord/kit/message.js';
import { paged, pagingRows } from '../../../../discord/kit/paging.js';
import { shortened } from '../../../../support/shortened.js';
import { dotted } from '../../../../text/phrases.js';
import type { Reader } from '../../../../text/reader.js';
import type { Answer } from '../../answers.js';
import { isLate, type PupilsWork, type Report, solvedIn } from '../../report.js';
import { audienceOf } from './homework.js';
import { REPORT_PAGE } from './ids.js';

/** A page holds ten entries, and the CSV has what is cut. */
const LONGEST_ENTRY = 170;
const MOST_COMMON = 4;

/** The pupils, and then the positions with what was tried in each. */
export function reportMessage(reader: Reader, report: Report, csv: Buffer, wanted: number): Message {
  const { homework, positions, pupils } = report;
  const all = pupils.flatMap(({ answers }) => answers);
  const entries = [
    ...pupils.map((pupil) => () => pupilEntry(reader, report, pupil)),
    ...positions.map((position) => () => positionEntry(reader, position.number, all, pupils.length)),
  ];
  const { items, page, pages } = paged(entries, wanted);
  return {
    content: lines(
      reader.say('homework-report-heading', {
        homework: boldName(homework),
        audience: audienceOf(reader, homework),
        when: relativeTime(homework.dueAt),
      }),
      reader.say('homework-pupils-begun', { pupils: pupils.length }),
      ...items.map((entry) => shortened(entry(), LONGEST_ENTRY)),
      smallPrint(
        pages > 1
          ? reader.say('homework-report-footer-paged', { page, pages })
          : reader.say('homework-report-footer'),
      ),
    ),
    files: [{ name: `rookery-homework-${homework.id}.csv`, data: csv }],
    rows: pagingRows(reader, page, pages, (to) => REPORT_PAGE.make({ homework: homework.id, page: to })),
  };
}

function pupilEntry(reader: Reader, { homework }: Report, { name, answers }: PupilsWork): string {
  const those = (what: 'solved' | 'gave-up' | 'hints' | 'late', some: readonly Answer[]): string | false =>
    some.length > 0 &&
    reader.say(`homework-pupil-${what}`, { positions: some.map(({ number }) => `#${number}`).join(', ') });
  const solved = solvedIn(answers);
  const tries = answers
    .filter(({ wrong }) => wrong.length > 0)
    .map(({ number, wrong }) => reader.say('homework-wrong-moves-in', { wrong: wrong.join(', '), number }));
  return dotted(
    reader.say('homework-pupil-score', {
      pupil: playerName({ name }),
      solved: solved.length,
      size: homework.size,
    }),
    solved.length < homework.size && those('solved', solved),
    those(
      'gave-up',
      answers.filter(({ outcome }) => outcome === 'revealed'),
    ),
    those(
      'hints',
      answers.filter(({ hintsUsed }) => hintsUsed > 0),
    ),
    those(
      'late',
      answers.filter((answer) => isLate(homework, answer)),
    ),
    tries.length > 0 && reader.say('homework-tried', { tries: tries.join('; ') }),
  );
}

function positionEntry(reader: Reader, number: number, all: readonly Answer[], pupils: number): string {
  const answers = all.filter((answer) => answer.number === number);
  const counts = new Map<string, number>();
  for (const move of answers.flatMap(({ wrong }) => wrong)) counts.set(move, (counts.get(move) ?? 0) + 1);
  const common = [...counts]
    .sort((a, b) => b[1] - a[1])
    .slice(0, MOST_COMMON)
    .map(([move, count]) => `${move} (${count})`);
  return common.length > 0
    ? reader.say('homework-position-solved-wrong', {
        number,
        solved: solvedIn(answers).length,
        pupils,
        common: common.join(', '),
      })
    : reader.say('homework-position-solved', { number, solved: solvedIn(answers).length, pupils });
}
