import { opposite } from '../../../chess/color.js';
import type { History } from '../../../chess/history.js';
import { localSan, type Notation, notationFor } from '../../../chess/notation/language.js';
import { lineSan, numberedSan } from '../../../chess/notation/san.js';
import type { Square } from '../../../chess/square.js';
import { boardImage, boardStyle } from '../../../discord/board/board-image.js';
import { pieceMenus, targetRows } from '../../../discord/board/move-picker.js';
import { button, buttonRows } from '../../../discord/kit/components.js';
import { customId } from '../../../discord/kit/custom-id.js';
import { lines, messageLink, smallPrint } from '../../../discord/kit/markup.js';
import type { Message, Row } from '../../../discord/kit/message.js';
import type { GameRecord } from '../../../service/game-record.js';
import { type MemberSettings } from '../../../service/settings.js';
import { changeText, ratingText } from '../../../support/glicko.js';
import { sideName } from '../../../words/phrases.js';
import { positionLines } from '../../../words/position.js';
import { spokenMove } from '../../../words/spoken-move.js';
import type { Puzzle } from '../puzzle.js';
import type { Progress } from '../solvers.js';

// `theme` and `rating` carry what the member asked for on to the next puzzle; a rating of 0 means their own.
const AT = { puzzle: 'number', plies: 'number', theme: 'text', rating: 'number' } as const;
export const PUZZLE_PIECE = customId('puzzle-piece', { ...AT, menu: 'number' });
export const PUZZLE_MOVE = customId('puzzle-move', { ...AT, move: 'text' });
export const PUZZLE_ACTION = customId('puzzle', {
  ...AT,
  action: ['hint', 'solution', 'next', 'words', 'back'],
});

export interface PuzzleFilter {
  readonly theme: string;
  readonly rating: number;
}

export interface PuzzleView {
  readonly puzzle: Puzzle;
  readonly progress: Progress;
  readonly filter: PuzzleFilter;
  readonly settings: MemberSettings;
  readonly news?: string | undefined;
  /** The line as it was played, once the puzzle is over. */
  readonly ending?: History | undefined;
  /** The piece that has been chosen. */
  readonly picked?: Square | undefined;
  readonly inWords?: boolean | undefined;
}

export function puzzleMessage(view: PuzzleView): Message {
  const { puzzle, progress, settings, news, ending, inWords = settings.words } = view;
  const { attempt, solver, ratingBefore } = progress;
  const { position, lastPly } = ending ?? puzzle.line.upTo(attempt.plies);
  const side = opposite(puzzle.line.start.turn);
  const notation = notationFor(settings.notation);
  const change = ratingBefore === undefined ? '' : ` (${changeText(ratingBefore, solver.rating)})`;

  const body = ending
    ? [`Solution: ${solutionText(ending, inWords, notation)}`, aboutLine(puzzle)]
    : [
        `${sideName(opposite(side))} played **${lastPly && localSan(numberedSan(lastPly), notation)}**. Find the best move for **${sideName(side)}**.`,
        ...(inWords ? positionLines(position, lastPly) : []),
      ];
  return {
    content: lines(
      news,
      ...body,
      smallPrint(
        `Your puzzle rating: ${ratingText(solver)}${change} · streak ${solver.streak}${ending ? '' : ' · tap, or type `/solve`'}`,
      ),
    ),
    files: [boardImage({ position, lastPly, isOver: Boolean(ending), ...boardStyle(settings, side) })],
    rows: rowsOf(view),
  };
}

function rowsOf({ puzzle, progress: { attempt }, filter, ending, picked }: PuzzleView): Row[] {
  const at = { puzzle: puzzle.id, plies: attempt.plies, ...filter };
  const action = (label: string, name: 'hint' | 'solution' | 'next' | 'words' | 'back') =>
    button(label, PUZZLE_ACTION.make({ ...at, action: name }), ending ? 'primary' : 'plain');
  if (ending) return buttonRows([action('Next', 'next')]);
  const position = puzzle.line.positions[attempt.plies]!;
  if (picked !== undefined) {
    return [
      ...targetRows(position, picked, (move) => PUZZLE_MOVE.make({ ...at, move }), 4),
      ...buttonRows([action('Back', 'back')]),
    ];
  }
  return [
    ...pieceMenus(position, (menu) => PUZZLE_PIECE.make({ ...at, menu })),
    ...buttonRows([
      action('Hint', 'hint'),
      action('Solution', 'solution'),
      action('In words', 'words'),
      action('Next', 'next'),
    ]),
  ];
}

export function solutionText(line: History, inWords: boolean, notation: Notation): string {
  const plies = line.plies().slice(1);
  return `\`${localSan(lineSan(plies), notation)}\`${inWords ? ` (${plies.map(spokenMove).join('; ')})` : ''}`;
}

/** Held back until the end, since the themes and the game would give the answer away. */
function aboutLine({ rating, themes, source }: Puzzle): string {
  const names = themes.map((theme) => theme.replace(/(?<=[a-z])(?=[A-Z\d])/g, ' ').toLowerCase());
  return [`Rated ${rating}`, names.join(', '), source && `[the game](<${source}>)`]
    .filter(Boolean)
    .join(' · ');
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
