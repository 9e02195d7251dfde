import { COLORS } from '../../../chess/color.js';
import { storeHistory } from '../../../chess/notation/stored-history.js';
import { placed } from '../../../discord/games/audiences.js';
import { naming } from '../../../discord/games/resolver.js';
import { FEN_VARIANT_OPTION, LINK_OPTION } from '../../../discord/games/start-options.js';
import { zoneForMoments, zoneOption } from '../../../discord/games/zone-option.js';
import { type Command, command } from '../../../discord/kit/command.js';
import type { Context } from '../../../discord/kit/invocation.js';
import { lines, localTime } from '../../../discord/kit/markup.js';
import { choice, file, flag, integer, role, shortText, text } from '../../../discord/kit/options.js';
import { backgroundStep } from '../../../support/background-step.js';
import { ok, type Result, refuse } from '../../../support/result.js';
import { shortened } from '../../../support/shortened.js';
import { DAY } from '../../../support/time.js';
import { readMoment } from '../../../text/moment.js';
import { momentFaults } from '../../../text/moment-fault.js';
import { dotted } from '../../../text/phrases.js';
import { word } from '../../../text/wording.js';
import type { Edge } from '../../edge-parts.js';
import { AIMS } from '../../exercises/exercise.js';
import type { Focus } from '../../focus/focus.js';
import { lessonOption } from '../../learn/chat/lesson-option.js';
import { themeOption } from '../../puzzles/chat/themes.js';
import { reminderTime } from '../homework-store.js';
import { EMPTY_WEEKS } from '../series.js';
import { exerciseOf, HOMEWORK_LIMITS } from '../task.js';
import { type TaskParts, taskReader, USUAL_PUZZLES } from './tasks.js';
import { answerKeyText, cardMessage } from './views/homework.js';

export interface SetParts extends TaskParts, Edge<'gameLinks' | 'settings' | 'now'> {
  readonly focus: Focus;
}

const USUAL_DAYS = 7;

export function setCommand(parts: SetParts): Command {
  const { store, settings, focus, picker, studyChoice, gameLinks, now } = parts;
  const readTasks = taskReader(parts);

  async function dueDate(
    context: Context,
    due?: string,
    typedZone?: string,
  ): Promise<Result<{ at: number; zone: string }, string>> {
    const found = await zoneForMoments(settings, context, typedZone);
    if (!found.ok) return found;
    const zone = found.value ?? 'UTC';
    if (due === undefined) return ok({ at: now() + USUAL_DAYS * DAY, zone });
    const read = await readMoment(due, found.value, now(), true);
    return read.ok
      ? ok({ at: read.value.at, zone })
      : refuse(word(context.reader, momentFaults('due-date'), read.refusal));
  }

  return command({
    name: 'homework set',
    description: 'homework-set-command',
    guard: 'by-time',
    options: {
      name: shortText('homework-set-name-option', HOMEWORK_LIMITS.nameLength),
      role: role('homework-set-role-option'),
      due: text((reader) => reader.say('homework-set-due-option', { days: USUAL_DAYS })),
      fen: text('homework-set-fen-option'),
      solution: text('homework-set-solution-option'),
      pgn: text('homework-set-pgn-option'),
      link: LINK_OPTION,
      file: file('homework-set-file-option'),
      study: text('homework-set-study-option', studyChoice.suggest),
      theme: themeOption(picker, 'puzzle-supply-theme-option', []),
      rating: integer(
        (reader) => reader.say('homework-set-rating-option', { rating: USUAL_PUZZLES.rating }),
        100,
        4000,
      ),
      count: integer(
        (reader) => reader.say('homework-set-count-option', { count: USUAL_PUZZLES.count }),
        1,
        HOMEWORK_LIMITS.positions,
      ),
      note: shortText('homework-set-note-option', HOMEWORK_LIMITS.noteLength),
      zone: zoneOption('homework-set-zone-option'),
      variant: FEN_VARIANT_OPTION,
      lesson: lessonOption('homework-set-lesson-option'),
      goal: choice('homework-set-goal-option', AIMS),
      moves: integer('homework-set-moves-option', 1, HOMEWORK_LIMITS.moves),
      repertoire: choice('homework-set-repertoire-option', COLORS),
      repeat: flag('homework-set-repeat-option'),
      remind: flag('homework-set-remind-option'),
    },
    async run(context, options) {
      const { reader, reply, guildId, channelId } = context;
      const due = await dueDate(context, options.due, options.zone);
      if (!due.ok) return reply.tell(due.refusal);
      const wantsPosition = (options.solution ?? options.goal) !== undefined;
      const given = await gameLinks[wantsPosition ? 'asPosition' : 'inOptions'](context, options);
      if (!given) return;
      const roleId = given.role?.id ?? guildId;
      const read = await readTasks(context, given, roleId);
      if (!read.ok) return reply.tell(read.refusal);
      const { puzzles, remarks } = read.value;
      const tasks = read.value.tasks.map((task) => ({
        ...task,
        note: dotted(given.note, task.note) || undefined,
      }));
      const next = puzzles ? 'puzzles' : given.lesson ? 'lesson' : 'same';
      // A series of lessons outlasts the first one's title.
      const usualName =
        given.repeat && next === 'lesson' ? reader.say('homework-name-of-course') : read.value.name;
      const name = shortened(
        given.name || usualName || reader.say('homework-usual-name'),
        HOMEWORK_LIMITS.nameLength,
      );
      const notifiesRole = roleId !== guildId && Boolean(given.role?.isMentionable);
      const reminds = given.remind ?? false;
      const series = given.repeat
        ? { channelId, zone: due.value.zone, notifiesRole, reminds, puzzles }
        : undefined;
      const homework = await store.set(
        placed(context),
        { name, roleId, dueAt: due.value.at, series, reminds },
        tasks,
      );
      if (!homework)
        return reply.tell(reader.say('homework-too-many-sets', { mostSets: HOMEWORK_LIMITS.sets }));

      const history = storeHistory(exerciseOf(tasks[0]!).start);
      await focus.note(context, { what: { kind: 'first-of-homework' }, history }, true);
      await reply.post(cardMessage(reader, homework, tasks[0]!, notifiesRole));
      await reply.confirm(
        lines(
          ...remarks,
          notifiesRole && context.place.thread && reader.say('game-role-in-thread'),
          series &&
            reader.say('homework-will-repeat', {
              next,
              weeks: EMPTY_WEEKS,
              naming: naming('homework', homework),
            }),
          reminds && reader.say('homework-will-remind', { date: localTime(reminderTime(homework)) }),
          await backgroundStep(() => answerKeyText(homework, tasks, reader)),
        ),
      );
    },
  });
}
