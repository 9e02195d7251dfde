import type { APIButtonComponent } from 'discord.js';
import { squareName } from '../../../../chess/square.js';
import { movablePieces, pieceLabel, pieceMenus, targetRows } from '../../../../discord/board/move-picker.js';
import type { Origin } from '../../../../discord/board/reach.js';
import { BUTTONS_IN_A_ROW, button, buttonRows } from '../../../../discord/kit/components.js';
import { customId, type ValuesOf } from '../../../../discord/kit/custom-id.js';
import type { Row } from '../../../../discord/kit/message.js';
import type { PlainKey, Reader } from '../../../../text/reader.js';
import type { PuzzleFilter } from '../../exercise.js';
import { type ExerciseWords, type OpenExercise, seenOf } from '../../source.js';

// `theme` and `rating` carry what the member asked for on to the next puzzle.
const AT = { kind: 'text', puzzle: 'number', seen: 'number', theme: 'text', rating: 'number' } as const;
/** `from` is a button's square, or else the number of a menu. */
export const PUZZLE_PIECE = customId('puzzle-piece', { ...AT, from: 'text' });
export const PUZZLE_MOVE = customId('puzzle-move', { ...AT, move: 'text' });
export const PUZZLE_ACTION = customId('puzzle', {
  ...AT,
  action: ['hint', 'solution', 'next', 'words', 'back', 'start', 'earlier', 'forward', 'give-up', 'restart'],
  hints: 'number',
});
export const OPEN_EXERCISE = customId('exercise-board', AT);
export const BACK_TO_CHAT = customId('exercise-here', {});

type Action = Parameters<typeof PUZZLE_ACTION.make>[0]['action'];

/** What decides the buttons under an exercise. */
export interface Controls {
  readonly open: OpenExercise;
  readonly filter: PuzzleFilter;
  /** The piece that has been chosen. */
  readonly picked?: Origin | undefined;
  readonly asksToGiveUp?: boolean | undefined;
  readonly hasLiveBoard?: boolean;
}

export function whereIs({ open: { kind, id, attempt }, filter }: Controls): ValuesOf<typeof AT> {
  return { kind, puzzle: id, seen: seenOf(attempt), ...filter };
}

/** On the way to a goal there are many moves to make, so the only piece that can move needs no choosing. */
export function pickedIn({ open: { exercise, attempt }, picked }: Controls): Origin | undefined {
  if (picked !== undefined || attempt.isOver || exercise.goal.kind === 'line') return picked;
  const [only, other] = movablePieces(attempt.board.position);
  return other ? undefined : only?.square;
}

export function exerciseRows(reader: Reader, controls: Controls, words: ExerciseWords): Row[] {
  const { exercise, attempt } = controls.open;
  const { goal, start } = exercise;
  const { board, hints } = attempt;
  const at = whereIs(controls);
  const tap = (
    label: PlainKey,
    action: Action,
    style?: 'primary' | 'danger',
    isOff = false,
  ): APIButtonComponent =>
    button(reader.say(label), PUZZLE_ACTION.make({ ...at, action, hints }), style, isOff);

  if (attempt.isOver) {
    const next = tap('chat-next-button', 'next', 'primary');
    const buttons =
      goal.kind === 'line'
        ? [
            tap('board-start-button', 'start', undefined, board.length <= goal.lead),
            tap('board-back-button', 'earlier', undefined, board.length <= goal.lead),
            tap('puzzle-forward-button', 'forward', undefined, board.length >= goal.line.length),
            next,
          ]
        : [next, ...(controls.open.isRepeatable ? [tap('exercise-restart-button', 'restart')] : [])];
    return [...buttonRows(buttons), ...(words.rows ?? [])];
  }
  if (controls.asksToGiveUp)
    return buttonRows([tap('puzzle-give-up-button', 'give-up', 'danger'), tap('board-back-button', 'back')]);

  const isLine = goal.kind === 'line';
  const isOneTry = isLine && goal.isOneTry;
  const hasBegun = !isLine && board.length > start.length;
  const actions =
    controls.picked === undefined
      ? [
          ...(isOneTry ? [] : [tap('puzzle-hint-button', 'hint')]),
          ...(hasBegun ? [tap('exercise-restart-button', 'restart')] : []),
          ...(isLine ? [tap('puzzle-solution-button', 'solution')] : []),
          ...(!isLine && !hasBegun && words.beforeGivingUp ? [tap('puzzle-give-up-button', 'solution')] : []),
          tap('puzzle-in-words-button', 'words'),
          tap(
            isLine && !isOneTry ? 'chat-next-button' : 'exercise-skip-button',
            'next',
            undefined,
            words.cannotSkip,
          ),
          ...(controls.hasLiveBoard
            ? [button(reader.say('solvepage-open-button'), OPEN_EXERCISE.make(at))]
            : []),
        ]
      : [tap('board-back-button', 'back')];
  return [...moveRows(reader, controls), ...buttonRows(actions)];
}

function moveRows(reader: Reader, controls: Controls): Row[] {
  const { exercise, attempt } = controls.open;
  const { position } = attempt.board;
  const at = whereIs(controls);
  const picked = pickedIn(controls);
  if (picked !== undefined)
    return targetRows(reader, position, picked, (move) => PUZZLE_MOVE.make({ ...at, move }), 4);
  const pieces = movablePieces(position);
  if (exercise.goal.kind === 'line' || pieces.length > BUTTONS_IN_A_ROW)
    return pieceMenus(reader, position, (menu) => PUZZLE_PIECE.make({ ...at, from: String(menu) }));
  return buttonRows(
    pieces.map((piece) =>
      button(
        pieceLabel(reader, piece),
        PUZZLE_PIECE.make({ ...at, from: squareName(piece.square) }),
        'primary',
      ),
    ),
  );
}
