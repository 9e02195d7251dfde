import { opposite } from '../../../../chess/color.js';
import type { History } from '../../../../chess/history.js';
import { localSan, notationFor } from '../../../../chess/notation/language.js';
import { numberedSan } from '../../../../chess/notation/san.js';
import { boardImage, boardStyle } from '../../../../discord/board/board-image.js';
import { pieceMenus, targetRows } from '../../../../discord/board/move-picker.js';
import { type Origin, reachImage } from '../../../../discord/board/reach.js';
import { button, buttonRows } from '../../../../discord/kit/components.js';
import { customId } from '../../../../discord/kit/custom-id.js';
import { lines, smallPrint } from '../../../../discord/kit/markup.js';
import type { Message, Row } from '../../../../discord/kit/message.js';
import { type Arrow, boardWithArrows } from '../../../../render/arrows.js';
import type { MemberSettings } from '../../../../service/settings.js';
import { sentences } from '../../../../text/phrases.js';
import { positionLines } from '../../../../text/position.js';
import type { Reader } from '../../../../text/reader.js';
import { spokenMove } from '../../../../text/spoken-move.js';
import { holdingsLines, rulesLines } from '../../../../text/variant.js';
import { lineText } from '../../../../text/written-moves.js';
import { type PuzzleFilter, solverOf } from '../../exercise.js';
import type { OpenExercise } from '../source.js';

// `theme` and `rating` carry what the member asked for on to the next puzzle.
const AT = { puzzle: 'number', plies: 'number', theme: 'text', rating: 'number' } as const;
export const PUZZLE_PIECE = customId('puzzle-piece', { ...AT, menu: 'number', kind: 'text' });
export const PUZZLE_MOVE = customId('puzzle-move', { ...AT, move: 'text', kind: 'text' });
export const PUZZLE_ACTION = customId('puzzle', {
  ...AT,
  action: ['hint', 'solution', 'next', 'words', 'back', 'start', 'earlier', 'forward', 'give-up'],
  kind: 'text',
  hints: 'number',
});

type Action = Parameters<typeof PUZZLE_ACTION.make>[0]['action'];

export interface ExerciseView {
  readonly openExercise: OpenExercise;
  readonly filter: PuzzleFilter;
  readonly settings: MemberSettings;
  readonly news?: string | undefined;
  /** The line as it was played, where it was solved by another move than the exercise's own. */
  readonly ending?: History | undefined;
  /** A wrong move, and the answer to it. */
  readonly arrows?: readonly Arrow[] | undefined;
  /** The piece that has been chosen. */
  readonly picked?: Origin | undefined;
  readonly asksToGiveUp?: boolean | undefined;
  readonly inWords?: boolean | undefined;
}

export function onBoard({ openExercise: { exercise, attempt }, ending }: ExerciseView): History {
  return ending ?? exercise.line.upTo(attempt.plies);
}

/** Not while the solution is being stepped through. */
export function isAtTheEnd({ openExercise: { exercise, attempt }, ending }: ExerciseView): boolean {
  return attempt.isOver && (ending !== undefined || attempt.plies >= exercise.line.length);
}

export async function exerciseMessage(reader: Reader, view: ExerciseView): Promise<Message> {
  const { openExercise, settings, news, ending, arrows, picked, inWords = settings.words } = view;
  const { exercise, attempt } = openExercise;
  const words = openExercise.words(reader.with({ words: inWords }));
  const { position, lastPly } = onBoard(view);
  const side = solverOf(exercise);
  const played =
    lastPly &&
    reader.say('puzzle-played', {
      color: opposite(position.turn),
      move: localSan(numberedSan(lastPly), notationFor(settings.notation)),
    });
  const solution = (ending?.position.end()?.winner ? ending : exercise.line).plies().slice(exercise.lead);

  const body = attempt.isOver
    ? [
        reader.say('puzzle-solution', { line: lineText(reader.with({ words: inWords }), solution) }),
        words.about,
        !isAtTheEnd(view) &&
          (attempt.plies > exercise.lead
            ? sentences(
                reader.say('puzzle-on-the-board'),
                played,
                inWords && reader.say('puzzle-that-is', { spoken: spokenMove(reader, lastPly!) }),
              )
            : reader.say('puzzle-at-the-start')),
      ]
    : [
        sentences(played, reader.say('puzzle-find-best-move', { side })),
        ...(inWords
          ? []
          : [...rulesLines(reader, position.rules.name, '**'), ...holdingsLines(reader, position)]),
        ...(inWords ? positionLines(reader, position, lastPly) : []),
      ];
  const scene = { position, lastPly, isOver: isAtTheEnd(view), ...boardStyle(settings, side, position) };
  return {
    content: lines(
      news,
      words.heading,
      ...body,
      smallPrint(attempt.isOver ? words.footer : reader.say('puzzle-footer-open', { footer: words.footer })),
    ),
    files: [
      picked === undefined
        ? boardImage(reader, scene, arrows && (await boardWithArrows(reader, scene, arrows)))
        : reachImage(reader, scene, picked),
    ],
    rows: rowsOf(reader, view),
  };
}

function rowsOf(
  reader: Reader,
  { openExercise: { kind, id, exercise, attempt }, filter, picked, asksToGiveUp }: ExerciseView,
): Row[] {
  const { plies, hints } = attempt;
  const at = { kind, puzzle: id, plies, ...filter };
  const idOf = (action: Action): string => PUZZLE_ACTION.make({ ...at, action, hints });
  if (attempt.isOver)
    return buttonRows([
      button(reader.say('board-start-button'), idOf('start'), 'plain', plies <= exercise.lead),
      button(reader.say('board-back-button'), idOf('earlier'), 'plain', plies <= exercise.lead),
      button(reader.say('puzzle-forward-button'), idOf('forward'), 'plain', plies >= exercise.line.length),
      button(reader.say('chat-next-button'), idOf('next'), 'primary'),
    ]);
  if (asksToGiveUp)
    return buttonRows([
      button(reader.say('puzzle-give-up-button'), idOf('give-up'), 'danger'),
      button(reader.say('board-back-button'), idOf('back')),
    ]);
  const position = exercise.line.positions[plies]!;
  if (picked !== undefined) {
    return [
      ...targetRows(reader, position, picked, (move) => PUZZLE_MOVE.make({ ...at, move }), 4),
      ...buttonRows([button(reader.say('board-back-button'), idOf('back'))]),
    ];
  }
  return [
    ...pieceMenus(reader, position, (menu) => PUZZLE_PIECE.make({ ...at, menu })),
    ...buttonRows([
      button(reader.say('puzzle-hint-button'), idOf('hint')),
      button(reader.say('puzzle-solution-button'), idOf('solution')),
      button(reader.say('puzzle-in-words-button'), idOf('words')),
      button(reader.say('chat-next-button'), idOf('next')),
    ]),
  ];
}
