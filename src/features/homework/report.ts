import { makeFen } from '../../chess/notation/fen.js';
import { lineSan } from '../../chess/notation/san.js';
import { backgroundStep } from '../../support/background-step.js';
import { chunks } from '../../support/chunks.js';
import { spreadsheet, textCell } from '../../support/spreadsheet.js';
import type { Answer, Answers } from './answers.js';
import type { Homework, HomeworkStore } from './homework-store.js';
import { seriesIdOf } from './series.js';
import { exerciseOf } from './task.js';

export interface PupilsWork {
  readonly userId: string;
  readonly name: string;
  /** By position. One that they have not opened has none. */
  readonly answers: readonly Answer[];
  /** How many they solved in each of the report's earlier weeks. Undefined for one that they did not begin. */
  readonly earlier: readonly (number | undefined)[];
}

/** One pupil's work on one homework. */
export interface Week {
  readonly homework: Homework;
  readonly answers: readonly Answer[];
}

export interface Report {
  readonly homework: Homework;
  readonly positions: readonly { readonly number: number; readonly fen: string; readonly solution: string }[];
  /** The last few weeks before it, if it repeats, oldest first. */
  readonly earlier: readonly Homework[];
  /** Those who have begun it or one of those, but for the coach, the one who has solved most first. */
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
const PUPILS_A_STEP = 10;
const EARLIER_WEEKS = 4;

export async function reportOf(store: HomeworkStore, answers: Answers, homework: Homework): Promise<Report> {
  const byPupil = new Map<string, Answer[]>();
  for await (const answer of answers.to(homework.id))
    if (answer.userId !== homework.ownerId)
      byPupil.set(answer.userId, [...(byPupil.get(answer.userId) ?? []), answer]);
  const items = await store.items(homework.id);
  const positions = await backgroundStep(() =>
    items.map(({ number, task }) => {
      const { start, goal } = exerciseOf(task);
      const solution = goal.kind === 'line' ? lineSan(goal.line.plies().slice(goal.lead)) : '';
      return { number, fen: makeFen(start.position), solution };
    }),
  );
  const earlier = (await store.weeksOf(homework)).slice(-1 - EARLIER_WEEKS, -1);
  const scores = await answers.scores(earlier);
  const solved = new Map(scores.map((score) => [`${score.homeworkId} ${score.userId}`, score.solved]));
  const names = new Map(
    [...scores, ...[...byPupil.values()].flat()].map(({ userId, name }) => [userId, name]),
  );
  const pupils = [...names]
    .map(([userId, name]) => ({
      userId,
      name,
      answers: byPupil.get(userId) ?? [],
      earlier: earlier.map(({ id }) => solved.get(`${id} ${userId}`)),
    }))
    .sort((a, b) => solvedIn(b.answers).length - solvedIn(a.answers).length || a.name.localeCompare(b.name));
  return { homework, positions, earlier, pupils };
}

/** Of these homeworks, each that the pupil has begun, and each week that they have missed of a series that they are in. */
export async function weeksOfPupil(
  answers: Answers,
  homeworks: readonly Homework[],
  pupilId: string,
): Promise<Week[]> {
  const sets = homeworks.filter(({ ownerId }) => ownerId !== pupilId);
  const all = await answers.of(
    pupilId,
    sets.map(({ id }) => id),
  );
  const weeks = sets.map((homework) => ({
    homework,
    answers: all.filter(({ homeworkId }) => homeworkId === homework.id),
  }));
  const begun = new Set(
    weeks.filter((week) => week.answers.length > 0).map(({ homework }) => seriesIdOf(homework)),
  );
  return weeks.filter(({ homework }) => begun.has(seriesIdOf(homework)));
}

export function solvedIn(answers: readonly Answer[]): Answer[] {
  return answers.filter(({ outcome }) => outcome === 'solved');
}

export function isLate({ dueAt }: Homework, { endedAt }: Answer): boolean {
  return endedAt !== null && endedAt > dueAt;
}

/** A row for each pupil and position. */
export async function reportCsv({ homework, positions, pupils }: Report): Promise<Buffer> {
  const rowsOf = ({ userId, name, answers }: PupilsWork): unknown[][] =>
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
        textCell(userId),
      ];
    });
  const parts = [spreadsheet([HEADER])];
  for (const some of chunks(pupils, PUPILS_A_STEP))
    parts.push(await backgroundStep(() => spreadsheet(some.flatMap(rowsOf), 'continued')));
  return Buffer.from(parts.join(''));
}
