import type { APIButtonComponent } from 'discord.js';
import { exerciseImage } from '../../../../discord/board/board-image.js';
import { naming } from '../../../../discord/games/resolver.js';
import { button, buttonRows } from '../../../../discord/kit/components.js';
import {
  boldName,
  inert,
  lines,
  localTime,
  messageLink,
  playerName,
  relativeTime,
  roleMention,
  smallPrint,
} from '../../../../discord/kit/markup.js';
import type { Message } from '../../../../discord/kit/message.js';
import { type Paged, pagingRows } from '../../../../discord/kit/paging.js';
import { sentences } from '../../../../text/phrases.js';
import type { Reader } from '../../../../text/reader.js';
import { lineText } from '../../../../text/written-moves.js';
import type { ExerciseWords } from '../../../exercises/source.js';
import type { Answer } from '../../answers.js';
import type { Homework, Item } from '../../homework-store.js';
import { solvedIn } from '../../report.js';
import {
  exerciseOf,
  HOMEWORK_LIMITS,
  isPuzzleTask,
  isRepertoireTask,
  lineOf,
  type Task,
} from '../../task.js';
import { CANCEL_HOMEWORK, HOMEWORK_PAGE, KEEP_REPERTOIRE, SOLVE_HOMEWORK, STOP_REPEATING } from './ids.js';
import { kindText } from './task.js';

export const classFullText = (reader: Reader): string =>
  reader.say('homework-class-full', { mostPupils: HOMEWORK_LIMITS.pupils });

/** In plies: enough for the coach to see that each position was read as it was meant. */
const KEY_PLIES = { few: HOMEWORK_LIMITS.plies, many: 3 };
const FEW_POSITIONS = 5;

export function audienceOf(reader: Reader, { guildId, roleId }: Homework): string {
  return roleId === guildId ? reader.say('homework-everyone') : roleMention(roleId);
}

export function cardMessage(reader: Reader, homework: Homework, first: Task, notifiesRole: boolean): Message {
  const { id, size, dueAt, roleId } = homework;

  return {
    content: lines(
      reader.say('homework-card-heading', {
        audience: audienceOf(reader, homework),
        homework: boldName(homework),
      }),
      kindText(reader, first, size),
      sentences(
        reader.say('homework-due', { size, date: localTime(dueAt), when: relativeTime(dueAt) }),
        homework.isRepeating && reader.say('homework-is-weekly'),
      ),
      smallPrint(reader.say('homework-card-footer', { id, naming: naming('homework', homework) })),
    ),
    files: [exerciseImage(reader, exerciseOf(first).start, !('lesson' in first))],
    rows: buttonRows([
      solveButton(reader, homework),
      ...(isRepertoireTask(first)
        ? [button(reader.say('homework-keep-button'), KEEP_REPERTOIRE.make({ homework: id }))]
        : []),
    ]),
    notifyRole: notifiesRole ? roleId : undefined,
  };
}

function solveButton(reader: Reader, { id }: Homework): APIButtonComponent {
  return button(reader.say('homework-solve-button'), SOLVE_HOMEWORK.make({ homework: id }), 'primary');
}

export function reminderMessage(reader: Reader, homework: Homework, finished: number): Message {
  const { guildId, placeId, size, dueAt, ownerName } = homework;
  return {
    content: lines(
      reader.say('homework-reminder', {
        homework: boldName(homework),
        coach: playerName({ name: ownerName }),
        when: relativeTime(dueAt),
        finished,
        size,
      }),
      smallPrint(
        reader.say('homework-reminder-footer', {
          naming: naming('homework', homework),
          link: messageLink({ guildId, channelId: placeId ?? guildId }),
        }),
      ),
    ),
    rows: buttonRows([solveButton(reader, homework)]),
  };
}

/** For the coach alone. */
export function answerKeyText(homework: Homework, tasks: readonly Task[], reader: Reader): string {
  const most = KEY_PLIES[tasks.length <= FEW_POSITIONS ? 'few' : 'many'];
  const keys = tasks.filter(isPuzzleTask).map((task, index) => {
    const exercise = lineOf(task);
    const plies = exercise.line.plies().slice(exercise.lead);
    const solution = lineText(
      reader.with({ words: reader.words && tasks.length === 1 }),
      plies.slice(0, most),
    );
    return `**${index + 1}** ${reader.side(exercise.line.positions[exercise.lead]!.turn)}: ${solution}${plies.length > most ? '…' : ''}`;
  });
  return lines(
    reader.say(keys.length > 0 ? 'homework-answer-key' : 'homework-is-set', {
      naming: naming('homework', homework),
    }),
    ...keys,
  );
}

export function itemWords(
  reader: Reader,
  homework: Homework,
  { number, task }: Item,
  now: number,
): ExerciseWords {
  return {
    heading: lines(
      reader.say('homework-heading', { homework: boldName(homework), number, size: homework.size }),
      task.note && `> ${inert(task.note)}`,
    ),
    footer:
      now > homework.dueAt
        ? reader.say('homework-footer-late')
        : reader.say('homework-footer', { when: relativeTime(homework.dueAt) }),
    beforeGivingUp: reader.say('homework-give-up-question'),
  };
}

export function notForYouText(reader: Reader, homework: Homework): string {
  return reader.say('homework-not-your-role', { audience: audienceOf(reader, homework) });
}

export function nothingLeftText(reader: Reader, { id, size }: Homework, answers: readonly Answer[]): string {
  const isAllOver = answers.filter(({ outcome }) => outcome).length === size;
  return isAllOver
    ? reader.say('homework-all-done', {
        solved: solvedIn(answers).length,
        size,
        naming: naming('homework', { id }),
      })
    : reader.say('homework-last-one-left');
}

export function listMessage(
  reader: Reader,
  { items, page, pages }: Paged<Homework>,
  own: readonly Answer[],
  now: number,
): Message {
  if (items.length === 0) return { content: reader.say('homework-list-empty') };
  const entries = items.map((homework) => {
    const { id, size, dueAt, ownerName } = homework;
    const solved = solvedIn(own.filter(({ homeworkId }) => homeworkId === id)).length;
    return reader.say(dueAt < now ? 'homework-list-entry-past' : 'homework-list-entry', {
      id,
      homework: playerName(homework),
      coach: playerName({ name: ownerName }),
      audience: audienceOf(reader, homework),
      when: relativeTime(dueAt),
      solved,
      size,
    });
  });
  return {
    content: lines(reader.say('homework-list-heading'), ...entries),
    rows: [
      ...buttonRows(
        items.map(({ id }) =>
          button(reader.say('homework-solve-number-button', { id }), SOLVE_HOMEWORK.make({ homework: id })),
        ),
      ),
      ...pagingRows(reader, page, pages, (to) => HOMEWORK_PAGE.make({ page: to })),
    ],
  };
}

export function homeworkLabel(reader: Reader, homework: Homework): string {
  return reader.say('homework-label', {
    homework: playerName(homework),
    coach: playerName({ name: homework.ownerName }),
    when: relativeTime(homework.dueAt),
  });
}

export function cancelQuestion(reader: Reader, homework: Homework): Message {
  const values = { homework: boldName(homework), naming: naming('homework', homework) };
  return {
    content: lines(
      reader.say('homework-cancel-question', values),
      homework.isRepeating && reader.say('homework-cancel-ends-series', { naming: values.naming }),
    ),
    rows: buttonRows([
      ...(homework.isRepeating
        ? [button(reader.say('homework-stop-button'), STOP_REPEATING.make({ homework: homework.id }))]
        : []),
      button(reader.say('homework-delete-button'), CANCEL_HOMEWORK.make({ homework: homework.id }), 'danger'),
    ]),
  };
}
