import { boardImage, boardStyle } from '../../../discord/board/board-image.js';
import { naming } from '../../../discord/games/resolver.js';
import type { ExerciseWords } from '../../../discord/games/sitting.js';
import { lineText, type Reading } from '../../../discord/games/written-moves.js';
import { button, buttonRows } from '../../../discord/kit/components.js';
import {
  boldName,
  inert,
  lines,
  localTime,
  playerName,
  relativeTime,
  roleMention,
  smallPrint,
} from '../../../discord/kit/markup.js';
import type { Message } from '../../../discord/kit/message.js';
import { type Paged, pagingRows } from '../../../discord/kit/paging.js';
import { solverOf } from '../../../service/exercise.js';
import { DEFAULT_MEMBER_SETTINGS } from '../../../service/settings.js';
import { counted, sideName } from '../../../text/phrases.js';
import type { Answer } from '../answers.js';
import type { Homework, Item } from '../homework-store.js';
import { solvedIn } from '../report.js';
import { exerciseOf, HOMEWORK_LIMITS, type Task } from '../task.js';
import { CANCEL_HOMEWORK, HOMEWORK_PAGE, SOLVE_HOMEWORK } from './ids.js';

export const TOO_MANY_SETS = `You keep ${HOMEWORK_LIMITS.sets} homeworks in this server, which is the limit. Make room with \`/homework cancel\`.`;
export const CLASS_FULL = `That homework has ${HOMEWORK_LIMITS.pupils} pupils, which is the limit. Ask the coach to set it again.`;
export const HOMEWORK_GONE =
  'That homework is not there any more, or not in a channel that you can see. `/homework list` shows what is.';

/** In plies: enough for the coach to see that each position was read as it was meant. */
const KEY_PLIES = { few: HOMEWORK_LIMITS.plies, many: 3 };
const FEW_POSITIONS = 5;

export function audienceOf({ guildId, roleId }: Homework): string {
  return roleId === guildId ? 'everyone' : roleMention(roleId);
}

export function cardMessage(homework: Homework, first: Task, notifiesRole: boolean): Message {
  const { id, size, dueAt, roleId } = homework;
  const { line, lead } = exerciseOf(first);
  const { position, lastPly } = line.upTo(lead);
  return {
    content: lines(
      `Homework for ${audienceOf(homework)}: ${boldName(homework)}`,
      `${counted(size, 'position')}, due ${localTime(dueAt)} (${relativeTime(dueAt)})`,
      smallPrint(
        `Homework ${id} · Press Solve, or use \`/homework solve ${naming('homework', homework)}\`. Only the coach and arbiters see your tries.`,
      ),
    ),
    files: [
      boardImage({ position, lastPly, ...boardStyle(DEFAULT_MEMBER_SETTINGS, position.turn, position) }),
    ],
    rows: buttonRows([button('Solve', SOLVE_HOMEWORK.make({ homework: id }), 'primary')]),
    notifyRole: notifiesRole ? roleId : undefined,
  };
}

/** For the coach alone. */
export function answerKeyText(homework: Homework, tasks: readonly Task[], reading: Reading): string {
  const most = KEY_PLIES[tasks.length <= FEW_POSITIONS ? 'few' : 'many'];
  const keys = tasks.map((task, index) => {
    const exercise = exerciseOf(task);
    const plies = exercise.line.plies().slice(exercise.lead);
    const solution = lineText(plies.slice(0, most), {
      ...reading,
      words: reading.words && tasks.length === 1,
    });
    return `**${index + 1}** ${sideName(solverOf(exercise))}: ${solution}${plies.length > most ? '…' : ''}`;
  });
  return lines(
    `Only you see the solutions. \`/homework report ${naming('homework', homework)}\` shows how the class is doing.`,
    ...keys,
  );
}

export function itemWords(homework: Homework, { number, task }: Item, now: number): ExerciseWords {
  const due = now > homework.dueAt ? 'past its due date' : `due ${relativeTime(homework.dueAt)}`;
  return {
    title: `Your homework, position ${number} of ${homework.size}`,
    heading: lines(
      `${boldName(homework)} · position ${number} of ${homework.size}`,
      task.note && `> ${inert(task.note)}`,
    ),
    footer: `Homework, ${due} · your coach sees your tries and hints`,
    beforeGivingUp:
      'See the solution? You cannot solve this position afterwards. Press Give up, or use `/solve give up`.',
  };
}

export function notForYouText(homework: Homework): string {
  return `That homework is for ${audienceOf(homework)}, and you do not have that role. \`/homework list\` shows yours.`;
}

export function nothingLeftText({ id, size }: Homework, answers: readonly Answer[]): string {
  const isAllOver = answers.filter(({ outcome }) => outcome).length === size;
  return isAllOver
    ? `This homework is over for you: you solved ${solvedIn(answers).length} of ${size}. \`/homework solve ${naming('homework', { id })} position:1\` shows a solution again.`
    : 'You have already finished every other position. Solve this one, or press Solution.';
}

export function listMessage(
  { items, page, pages }: Paged<Homework>,
  own: readonly Answer[],
  now: number,
): Message {
  if (items.length === 0)
    return { content: 'There is no homework for you. A coach sets some with `/homework set`.' };
  const entries = items.map((homework) => {
    const { id, size, dueAt, ownerName } = homework;
    const solved = solvedIn(own.filter(({ homeworkId }) => homeworkId === id)).length;
    return `**${id}** · ${playerName(homework)} by ${playerName({ name: ownerName })}, for ${audienceOf(homework)} · ${dueAt < now ? 'was due' : 'due'} ${relativeTime(dueAt)} · you solved ${solved} of ${size}`;
  });
  return {
    content: lines('**Homework**', ...entries),
    rows: [
      ...buttonRows(items.map(({ id }) => button(`Solve ${id}`, SOLVE_HOMEWORK.make({ homework: id })))),
      ...pagingRows(page, pages, (to) => HOMEWORK_PAGE.make({ page: to })),
    ],
  };
}

export function homeworkLabel(homework: Homework): string {
  return `${playerName(homework)} by ${playerName({ name: homework.ownerName })}, due ${relativeTime(homework.dueAt)}`;
}

export function cancelQuestion(homework: Homework): Message {
  return {
    content: `Cancel ${boldName(homework)}? Every pupil's answers are deleted with it. Press the button, or use \`/homework cancel ${naming('homework', homework)} confirm:True\`.`,
    rows: buttonRows([button('Delete it', CANCEL_HOMEWORK.make({ homework: homework.id }), 'danger')]),
  };
}
