import { makeFen } from '../../chess/notation/fen.js';
import { lineSan } from '../../chess/notation/san.js';
import { backgroundStep } from '../../support/background-step.js';
import { chunks } from '../../support/chunks.js';
import { spreadsheet, textCell } from '../../support/spreadsheet.js';
import type { Answer, Answers } from './answers.js';
import type { Homework, HomeworkStore } from './homework-store.js';
import { lineOf } from './task.js';

export interface PupilsWork {
  readonly name: string;
  /** By position. One that they have not opened has none. */
  readonly answers: readonly Answer[];
}

export interface Report {
  readonly homework: Homework;
  readonly positions: readonly { readonly number: number; readonly fen: string; readonly solution: string }[];
  /** Those who have begun, but for the coach, the one who has solved most first. */
  readonly pupils: readonly PupilsWork[];
}

const HEADER = [
  'Pupil',
  'Position',
  'Result',
  'Wrong moves',
  'Hints',
  'Late',
  'Finished (UTC)',
  'FEN',
  'Solution',
  'Pupil id',
];
const PUPILS_A_STEP = 20;

export async function reportOf(store: HomeworkStore, answers: Answers, homework: Homework): Promise<Report> {
  const byPupil = new Map<string, Answer[]>();
  for await (const answer of answers.to(homework.id))
    if (answer.userId !== homework.ownerId)
      byPupil.set(answer.userId, [...(byPupil.get(answer.userId) ?? []), answer]);
  const items = await store.items(homework.id);
  const positions = await backgroundStep(() =>
    items.map(({ number, task }) => {
      const { line, lead } = lineOf(task);
      return { number, fen: makeFen(line.positions[lead]!), solution: lineSan(line.plies().slice(lead)) };
    }),
  );
  const pupils = [...byPupil.values()]
    .map((own) => ({ name: own.at(-1)!.name, answers: own }))
    .sort((a, b) => solvedIn(b.answers).length - solvedIn(a.answers).length || a.name.localeCompare(b.name));
  return { homework, positions, pupils };
}

export function solvedIn(answers: readonly Answer[]): Answer[] {
  return answers.filter(({ outcome }) => outcome === 'solved');
}

export function isLate({ dueAt }: Homework, { endedAt }: Answer): boolean {
  return endedAt !== null && endedAt > dueAt;
}

/** A row for each pupil and position. */
export async function reportCsv({ homework, positions, pupils }: Report): Promise<Buffer> {
  const rowsOf = ({ name, answers }: PupilsWork): unknown[][] =>
    positions.map(({ number, fen, solution }) => {
      const answer = answers.find((one) => one.number === number);
      return [
        textCell(name),
        number,
        answer
          ? { solved: 'solved', revealed: 'gave up', open: 'unsolved' }[answer.outcome ?? 'open']
          : 'not opened',
        answer?.wrong.join(', '),
        answer?.hintsUsed,
        answer && isLate(homework, answer) ? 'late' : '',
        answer?.endedAt && new Date(answer.endedAt).toISOString().slice(0, 16).replace('T', ' '),
        fen,
        solution,
        textCell(answers[0]!.userId),
      ];
    });
  const parts = [spreadsheet([HEADER])];
  for (const some of chunks(pupils, PUPILS_A_STEP))
    parts.push(await backgroundStep(() => spreadsheet(some.flatMap(rowsOf), 'continued')));
  return Buffer.from(parts.join(''));
}
