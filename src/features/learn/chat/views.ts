import type { APIButtonComponent } from 'discord.js';
import { button, buttonRows, menuRow } from '../../../discord/kit/components.js';
import { customId } from '../../../discord/kit/custom-id.js';
import { lines } from '../../../discord/kit/markup.js';
import type { Message, Row } from '../../../discord/kit/message.js';
import { HUMAN_RATINGS } from '../../../human/ratings.js';
import { sentences } from '../../../text/phrases.js';
import type { Reader } from '../../../text/reader.js';
import { PLAY_WEAKEST } from '../../computer/chat/views.js';
import { type Attempt, movesMade } from '../../exercises/exercise.js';
import type { ExerciseWords } from '../../exercises/source.js';
import { COURSE, type LessonStep, lessonOf, STEPS } from '../course.js';

export const LEARN = customId('learn', {});
export const CHOOSE_LESSON = customId('lesson', {});

export function learnButton(reader: Reader): APIButtonComponent {
  return button(reader.say('learn-button'), LEARN.make({}));
}

/** `solved` is all that the member has solved, and is given once this one is over. */
export function lessonWords(
  reader: Reader,
  step: LessonStep,
  { board }: Attempt,
  solved: ReadonlySet<number> | undefined,
): ExerciseWords {
  const { place, par, exercise } = step;
  const lesson = lessonOf(step);
  const size = lesson.steps.length;
  const heading = reader.say('learn-heading', { title: reader.say(lesson.title), place, size });
  const moves = movesMade(exercise, board);
  const { goal } = exercise;
  const isRace = goal.kind === 'collect' || (goal.kind === 'play-out' && goal.aim !== 'draw');
  if (!solved) {
    const footer = isRace
      ? reader.say('learn-footer-par', { moves, par })
      : goal.kind === 'play-out'
        ? reader.say('learn-footer-held', { moves, par })
        : reader.say('learn-footer', { lesson: COURSE.indexOf(lesson) + 1, lessons: COURSE.length });
    return { heading, task: reader.say(step.task), footer };
  }
  return {
    heading,
    about: sentences(
      board.position.isCheckmate() && reader.say('learn-checkmate'),
      goal.kind === 'play-out' && goal.aim === 'draw' && reader.say('learn-draw-held'),
      isRace && reader.say(moves <= par ? 'learn-in-par' : 'learn-over-par', { moves, par }),
      place === size && lesson.steps.every(({ id }) => solved.has(id)) && reader.say('learn-lesson-done'),
    ),
    footer: progressText(reader, solved),
    rows: [lessonMenu(reader, solved)],
  };
}

export function endOfCourseMessage(reader: Reader, solved: ReadonlySet<number>): Message {
  const left = STEPS.filter(({ id }) => !solved.has(id)).length;
  return {
    content: lines(
      left > 0 ? reader.say('learn-end-with-gaps', { left }) : reader.say('learn-end'),
      reader.say('learn-first-game', { rating: String(HUMAN_RATINGS.least) }),
    ),
    rows: [
      ...buttonRows([button(reader.say('learn-game-button'), PLAY_WEAKEST.make({}), 'primary')]),
      lessonMenu(reader, solved),
    ],
  };
}

export function lessonMenu(reader: Reader, solved: ReadonlySet<number>): Row {
  const options = COURSE.map(({ name, title, steps }, index) => ({
    label: `${index + 1}. ${reader.say(title)}`,
    value: name,
    description: reader.say('learn-solved-of', {
      solved: steps.filter(({ id }) => solved.has(id)).length,
      size: steps.length,
    }),
  }));
  return menuRow(reader.say('learn-choose-lesson'), CHOOSE_LESSON.make({}), options);
}

function progressText(reader: Reader, solved: ReadonlySet<number>): string {
  return reader.say('learn-progress', {
    solved: STEPS.filter(({ id }) => solved.has(id)).length,
    size: STEPS.length,
  });
}
