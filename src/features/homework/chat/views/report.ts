import { menuRow } from '../../../../discord/kit/components.js';
import {
  boldName,
  lines,
  localDate,
  playerName,
  relativeTime,
  smallPrint,
} from '../../../../discord/kit/markup.js';
import type { Message } from '../../../../discord/kit/message.js';
import { paged, pagingRows } from '../../../../discord/kit/paging.js';
import { shortened } from '../../../../support/shortened.js';
import { dotted } from '../../../../text/phrases.js';
import type { Reader } from '../../../../text/reader.js';
import type { Answer } from '../../answers.js';
import { isLate, type PupilsWork, type Report, solvedIn, type Week } from '../../report.js';
import { audienceOf } from './homework.js';
import { FOLLOW_PUPIL, PUPIL_PAGE, REPORT_PAGE } from './ids.js';

/** A page holds ten entries, and the CSV has what is cut. */
const LONGEST_ENTRY = 170;
const MOST_COMMON = 4;

/** The pupils, and then the positions with what was tried in each. */
export function reportMessage(reader: Reader, report: Report, csv: Buffer, wanted: number): Message {
  const { homework, positions, pupils } = report;
  const all = pupils.flatMap(({ answers }) => answers);
  const begun = pupils.filter(({ answers }) => answers.length > 0).length;
  const { items, page, pages } = paged<PupilsWork | Report['positions'][number]>(
    [...pupils, ...positions],
    wanted,
  );
  const entries = items.map((item) =>
    'userId' in item ? pupilEntry(reader, report, item) : positionEntry(reader, item.number, all, begun),
  );
  const listed = items.flatMap((item) =>
    'userId' in item ? { label: item.name || '?', value: item.userId } : [],
  );
  return {
    content: lines(
      reader.say('homework-report-heading', {
        homework: boldName(homework),
        audience: audienceOf(reader, homework),
        when: relativeTime(homework.dueAt),
      }),
      reader.say('homework-pupils-begun', { pupils: begun }),
      ...entries.map((entry) => shortened(entry, LONGEST_ENTRY)),
      smallPrint(
        pages > 1
          ? reader.say('homework-report-footer-paged', { page, pages })
          : reader.say('homework-report-footer'),
      ),
    ),
    files: [{ name: `rookery-homework-${homework.id}.csv`, data: csv }],
    rows: [
      ...(listed.length > 0
        ? [menuRow(reader.say('homework-follow-menu'), FOLLOW_PUPIL.make({}), listed)]
        : []),
      ...pagingRows(reader, page, pages, (to) => REPORT_PAGE.make({ homework: homework.id, page: to })),
    ],
  };
}

/** One pupil's homeworks, newest first. */
export function pupilMessage(
  reader: Reader,
  pupilId: string,
  weeks: readonly Week[],
  wanted: number,
): Message {
  const all = weeks.flatMap(({ answers }) => answers);
  if (all.length === 0) return { content: reader.say('homework-pupil-has-none') };
  const { items, page, pages } = paged(weeks, wanted);
  const entries = items.map(({ homework, answers }) =>
    dotted(
      reader.say('homework-week', { date: localDate(homework.dueAt), homework: playerName(homework) }),
      answers.length === 0
        ? reader.say('homework-not-begun')
        : reader.say('homework-week-work', {
            solved: solvedIn(answers).length,
            size: homework.size,
            wrong: answers.flatMap(({ wrong }) => wrong).length,
            hints: answers.reduce((sum, { hintsUsed }) => sum + hintsUsed, 0),
          }),
      answers.some((answer) => isLate(homework, answer)) && reader.say('homework-week-late'),
    ),
  );
  return {
    content: lines(
      reader.say('homework-pupil-heading', {
        pupil: playerName(all.at(-1)!),
        solved: solvedIn(all).length,
        size: weeks.reduce((sum, { homework }) => sum + homework.size, 0),
      }),
      ...entries,
    ),
    rows: pagingRows(reader, page, pages, (to) => PUPIL_PAGE.make({ pupil: pupilId, page: to })),
  };
}

function pupilEntry(reader: Reader, report: Report, { name, answers, earlier }: PupilsWork): string {
  const { homework } = report;
  const scores = earlier.map((solved, week) =>
    solved === undefined ? '–' : `${solved}/${report.earlier[week]!.size}`,
  );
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
    answers.length === 0 && reader.say('homework-not-begun'),
    scores.length > 0 && reader.say('homework-earlier-weeks', { scores: scores.join(', ') }),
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
