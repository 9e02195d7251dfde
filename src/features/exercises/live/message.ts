import { storeHistory } from '../../../chess/notation/stored-history.js';
import { makeCoordinates } from '../../../chess/notation/uci.js';
import { lines } from '../../../discord/kit/markup.js';
import type { Reader } from '../../../text/reader.js';
import { solverOf } from '../exercise.js';
import type { ExerciseWords, OpenExercise } from '../source.js';
import { solutionText } from '../text.js';
import { MOST_HINTS, type News } from '../tutor.js';
import type { ExerciseAction, ExerciseMessage, Verdict } from './protocol.js';

/** What a page shows beside the stored exercise. It lasts until the next action, here or in chat. */
export interface Remark {
  readonly verdict?: Verdict | undefined;
  readonly news?: News | undefined;
  readonly asksToGiveUp?: boolean;
}

type Shown = Pick<
  ExerciseMessage,
  'subject' | 'task' | 'verdict' | 'heading' | 'instruction' | 'about' | 'footer' | 'hinted' | 'actions'
>;

/** Until it is over, this holds no more of an exercise than is on its board. */
export function shownOf(reader: Reader, open: OpenExercise | undefined, remark: Remark): Shown {
  const { verdict = null, news } = remark;
  const none = { verdict, heading: '', instruction: '', about: '', footer: '', hinted: null };
  if (!open) return { ...none, subject: '', task: null, actions: [] };
  const { exercise, attempt } = open;
  const { goal } = exercise;
  const words = open.words(reader);
  const ending = news?.kind === 'solved' ? news.ending : undefined;
  return {
    ...none,
    subject: `${open.kind} ${open.id}`,
    task: { shown: storeHistory(ending ?? attempt.board), side: solverOf(exercise), isOpen: !attempt.isOver },
    heading: words.heading ?? '',
    instruction: words.task ?? '',
    about: attempt.isOver
      ? lines(goal.kind === 'line' && solutionText(reader, goal, ending), words.about)
      : '',
    footer: words.footer,
    hinted: news?.kind === 'hint' && news.level >= MOST_HINTS ? makeCoordinates(news.ply.move) : null,
    actions: remark.asksToGiveUp ? ['give-up', 'back'] : actionsOf(open, words),
  };
}

function actionsOf(
  { exercise: { goal, start }, attempt, isRepeatable }: OpenExercise,
  words: ExerciseWords,
): ExerciseAction[] {
  if (attempt.isOver && goal.kind === 'line') return ['earlier', 'forward', 'next'];
  if (attempt.isOver) return isRepeatable ? ['restart', 'next'] : ['next'];
  if (words.cannotSkip) return ['solution'];
  if (goal.kind === 'line') return goal.isOneTry ? ['solution', 'skip'] : ['hint', 'solution', 'next'];
  if (attempt.board.length > start.length) return ['hint', 'restart', 'skip'];
  return words.beforeGivingUp ? ['hint', 'solution', 'skip'] : ['hint', 'skip'];
}
