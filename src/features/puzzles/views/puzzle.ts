import { opposite } from '../../../chess/color.js';
import type { History } from '../../../chess/history.js';
import { localSan, notationFor } from '../../../chess/notation/language.js';
import { numberedSan } from '../../../chess/notation/san.js';
import { boardImage, boardStyle } from '../../../discord/board/board-image.js';
import { type Origin, pieceMenus, targetRows } from '../../../discord/board/move-picker.js';
import type { ExerciseWords, Sitting } from '../../../discord/games/sitting.js';
import { lineText } from '../../../discord/games/written-moves.js';
import { button, buttonRows } from '../../../discord/kit/components.js';
import { customId } from '../../../discord/kit/custom-id.js';
import { lines, messageLink, smallPrint } from '../../../discord/kit/markup.js';
import type { Message, Row } from '../../../discord/kit/message.js';
import { type Arrow, boardWithArrows } from '../../../render/arrows.js';
import { type PuzzleFilter, solverOf } from '../../../service/exercise.js';
import type { GameRecord } from '../../../service/game-record.js';
import { type MemberSettings } from '../../../service/settings.js';
import { changeText, ratingText } from '../../../support/glicko.js';
import { sideName } from '../../../text/phrases.js';
import { positionLines } from '../../../text/position.js';
import { spokenMove } from '../../../text/spoken-move.js';
import { holdingsLines, rulesLines } from '../../../text/variant.js';
import type { Puzzle } from '../puzzle.js';
import type { Progress } from '../solvers.js';

// `theme` and `rating` carry what the member asked for on to the next puzzle.
const AT = { puzzle: 'number', plies: 'number', theme: 'text', rating: 'number' } as const;
export const PUZZLE_PIECE = customId('puzzle-piece', { ...AT, menu: 'number', kind: 'text' });
export const PUZZLE_MOVE = customId('puzzle-move', { ...AT, move: 'text', kind: 'text' });
export const PUZZLE_ACTION = customId(
  'puzzle',
  {
    ...AT,
    action: ['hint', 'solution', 'next', 'words', 'back', 'start', 'earlier', 'forward', 'give-up'],
    kind: 'text',
    hints: 'number',
  },
);

type Action = Parameters<typeof PUZZLE_ACTION.make>[0]['action'];

export interface PuzzleView {
  readonly sitting: Sitting;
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

export function onBoard({ sitting: { exercise, attempt }, ending }: PuzzleView): History {
  return ending ?? exercise.line.upTo(attempt.plies);
}

/** Not while the solution is being stepped through. */
export function isAtTheEnd({ sitting: { exercise, attempt }, ending }: PuzzleView): boolean {
  return attempt.isOver && (ending !== undefined || attempt.plies >= exercise.line.length);
}

export async function puzzleMessage(view: PuzzleView): Promise<Message> {
  const { sitting, settings, news, ending, arrows, inWords = settings.words } = view;
  const { exercise, attempt } = sitting;
  const words = sitting.words({ ...settings, words: inWords });
  const { position, lastPly } = onBoard(view);
  const side = solverOf(exercise);
  const played =
    lastPly &&
    `${sideName(opposite(position.turn))} played **${localSan(numberedSan(lastPly), notationFor(settings.notation))}**. `;
  const solution = (ending?.position.end()?.winner ? ending : exercise.line).plies().slice(exercise.lead);

  const body = attempt.isOver
    ? [
        `Solution: ${lineText(solution, { ...settings, words: inWords })}`,
        words.about,
        !isAtTheEnd(view) &&
          (attempt.plies > exercise.lead
            ? `On the board: ${played}${inWords ? `That is ${spokenMove(lastPly!)}.` : ''}`
            : 'On the board: the start.'),
      ]
    : [
        `${played ?? ''}Find the best move for **${sideName(side)}**.`,
        ...(inWords ? [] : [...rulesLines(position.rules.name, '**'), ...holdingsLines(position)]),
        ...(inWords ? positionLines(position, lastPly) : []),
      ];
  const scene = { position, lastPly, isOver: isAtTheEnd(view), ...boardStyle(settings, side, position) };
  return {
    content: lines(
      news,
      words.heading,
      ...body,
      smallPrint(`${words.footer}${attempt.isOver ? '' : ' · tap, or type `/solve`'}`),
    ),
    files: [boardImage(scene, arrows && (await boardWithArrows(scene, arrows)))],
    rows: rowsOf(view),
  };
}

function rowsOf({
  sitting: { kind, id, exercise, attempt },
  filter,
  picked,
  asksToGiveUp,
}: PuzzleView): Row[] {
  const { plies, hints } = attempt;
  const at = { kind, puzzle: id, plies, ...filter };
  const idOf = (action: Action): string => PUZZLE_ACTION.make({ ...at, action, hints });
  if (attempt.isOver)
    return buttonRows([
      button('Start', idOf('start'), 'plain', plies <= exercise.lead),
      button('Back', idOf('earlier'), 'plain', plies <= exercise.lead),
      button('Forward', idOf('forward'), 'plain', plies >= exercise.line.length),
      button('Next', idOf('next'), 'primary'),
    ]);
  if (asksToGiveUp)
    return buttonRows([button('Give up', idOf('give-up'), 'danger'), button('Back', idOf('back'))]);
  const position = exercise.line.positions[plies]!;
  if (picked !== undefined) {
    return [
      ...targetRows(position, picked, (move) => PUZZLE_MOVE.make({ ...at, move }), 4),
      ...buttonRows([button('Back', idOf('back'))]),
    ];
  }
  return [
    ...pieceMenus(position, (menu) => PUZZLE_PIECE.make({ ...at, menu })),
    ...buttonRows([
      button('Hint', idOf('hint')),
      button('Solution', idOf('solution')),
      button('In words', idOf('words')),
      button('Next', idOf('next')),
    ]),
  ];
}

/** The themes and the game would give the answer away, so they wait for the end. */
export function puzzleWords(
  { rating, themes, source }: Puzzle,
  { attempt, solver, ratingBefore, becameUnrated }: Progress,
): ExerciseWords {
  const names = themes.map((theme) => theme.replace(/(?<=[a-z])(?=[A-Z\d])/g, ' ').toLowerCase());
  const change = ratingBefore === undefined ? '' : ` (${changeText(ratingBefore, solver.rating)})`;
  const stake = attempt.isScored ? 'this one no longer counts' : 'a hint makes this one unrated';
  return {
    title: 'Your puzzle',
    ...(becameUnrated && {
      heading: 'With a hint this puzzle is unrated: your rating and streak stay as they are.',
    }),
    about: [`Rated ${rating}`, names.join(', '), source && `[the game](<${source}>)`]
      .filter(Boolean)
      .join(' · '),
    footer: `Your puzzle rating: ${ratingText(solver)}${change} · streak ${solver.streak}${change ? '' : ` · ${stake}`}`,
  };
}

/** For `/profile`. */
export function solverLine(solver: Progress['solver'] | undefined): string | undefined {
  return (
    solver &&
    `Puzzles: rating ${ratingText(solver)}, ${solver.solved} solved, best streak ${solver.bestStreak}`
  );
}

/** Where a club puzzle says that it comes from. */
export function sourceLink({ guildId, channelId, boardMessageId }: GameRecord): string {
  return messageLink(guildId, channelId, boardMessageId);
}
