import { restoreHistory, restoreMove } from '../../../chess/notation/stored-history.js';
import type { ExerciseAction, ExerciseMessage, Verdict } from '../../../features/exercises/live/protocol.js';
import { sentences } from '../../../text/phrases.js';
import { positionLines } from '../../../text/position.js';
import type { PlainKey } from '../../../text/reader.js';
import { extrasLines } from '../../../text/variant.js';
import { reader } from '../reader.js';
import type { Sound } from '../sounds.js';
import { withoutMarkup } from '../wording/markup.js';
import { lastMoveTold, type Scene } from './scene.js';

const LABELS: Record<ExerciseAction, PlainKey> = {
  hint: 'puzzle-hint-button',
  solution: 'puzzle-solution-button',
  'give-up': 'puzzle-give-up-button',
  back: 'chat-cancel-button',
  restart: 'exercise-restart-button',
  skip: 'exercise-skip-button',
  earlier: 'board-back-button',
  forward: 'puzzle-forward-button',
  next: 'chat-next-button',
};

const TONES: Record<Verdict['kind'], readonly [Scene['tone'], Sound?]> = {
  right: ['good', 'move'],
  solved: ['good', 'offer'],
  wrong: ['warning', 'refusal'],
  told: ['result'],
};

/** `before` is the scene that it replaces. A screen reader is given the whole position only of a new exercise. */
export function exerciseScene(message: ExerciseMessage, before: Scene | undefined): Scene {
  const { seen, subject, task, verdict, hinted, actions } = message;
  const [said = '', heading = '', instruction = '', about = '', footer = ''] = [
    verdict?.text ?? '',
    message.heading,
    message.instruction,
    message.about,
    message.footer,
  ].map(withoutMarkup);
  const toDo = !task
    ? reader.say('solvepage-none-open')
    : task.isOpen
      ? instruction || reader.say('solvepage-to-move', { side: task.side })
      : reader.say('solvepage-finished');
  const tone = verdict && said ? TONES[verdict.kind][0] : task?.isOpen ? 'turn' : 'result';
  const board = task && restoreHistory(task.shown);
  const isNew = subject !== before?.subject;
  const hasMoved = task?.shown.moves !== before?.task?.shown.moves;
  const told = isNew
    ? [heading, toDo, ...(board ? positionLines(reader, board.position, board.lastPly) : [])]
    : // The end of a line that was missed is its solution, which nobody has played.
      board && hasMoved && (task.isOpen || verdict?.kind === 'solved' || !before?.task?.isOpen)
      ? [...lastMoveTold(board), ...extrasLines(reader, board.position)]
      : [];
  return {
    look: message,
    seen,
    subject,
    task,
    title: reader.say('solvepage-title'),
    status: said || toDo,
    tone,
    about: [heading, said && (task?.isOpen ?? true) && toDo, about, footer].filter(Boolean).join('\n'),
    hinted: hinted ? restoreMove(hinted) : undefined,
    actions: actions.map((action) => ({
      action,
      label: reader.say(LABELS[action]),
      isPrimary: action === 'next' && !task?.isOpen,
      repeats: action === 'earlier' || action === 'forward',
    })),
    news: {
      key: seen,
      lines: [
        said,
        ...told,
        task?.isOpen === false && (isNew || before?.task?.isOpen) ? sentences(about, footer) : '',
      ],
      sound: verdict ? TONES[verdict.kind][1] : undefined,
    },
  };
}
