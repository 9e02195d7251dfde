import type { History } from '../../../../chess/history.js';
import { localSan, notationFor } from '../../../../chess/notation/language.js';
import { numberedSan } from '../../../../chess/notation/san.js';
import { boardImage, boardStyle } from '../../../../discord/board/board-image.js';
import { reachImage } from '../../../../discord/board/reach.js';
import { lines, smallPrint } from '../../../../discord/kit/markup.js';
import type { Message } from '../../../../discord/kit/message.js';
import { type Arrow, boardWithArrows } from '../../../../render/arrows.js';
import type { MemberSettings } from '../../../../service/settings.js';
import { sentences } from '../../../../text/phrases.js';
import { positionLines } from '../../../../text/position.js';
import type { Reader } from '../../../../text/reader.js';
import { spokenMove } from '../../../../text/spoken-move.js';
import { holdingsLines, rulesLines } from '../../../../text/variant.js';
import { type Line, solverOf } from '../../exercise.js';
import { solutionText } from '../../text.js';
import { MOST_HINTS, type News } from '../../tutor.js';
import { type Controls, exerciseRows, pickedIn } from './rows.js';

export interface ExerciseView extends Controls {
  readonly settings: MemberSettings;
  readonly news?: string | undefined;
  /** The line as it was played, where it was solved by another move than the exercise's own. */
  readonly ending?: History | undefined;
  readonly arrows?: readonly Arrow[] | undefined;
  readonly inWords?: boolean | undefined;
}

/** What the picture adds to the news: a wrong move with the answer to it, or the move that is to be played. */
export function shownWith(news: News | undefined, isOver: boolean): Pick<ExerciseView, 'ending' | 'arrows'> {
  if (news?.kind === 'solved') return { ending: news.ending };
  if (news?.kind === 'hint' && news.level >= MOST_HINTS)
    return { arrows: [{ move: news.ply.move, kind: 'better' }] };
  // A wrong move that ends it leaves the solution on the board.
  if (news?.kind !== 'wrong' || isOver || news.why.code === 'out-of-moves') return {};
  const { tried, reply, why } = news;
  const arrows: Arrow[] = [{ move: tried.move, kind: 'played' }];
  if (reply) arrows.push({ move: reply, kind: 'reply' });
  if (why.code === 'forgotten') arrows.push({ move: why.wanted.move, kind: 'better' });
  return { arrows };
}

export function onBoard({ open, ending }: ExerciseView): History {
  return ending ?? open.attempt.board;
}

/** Not while the solution is being stepped through. */
export function isAtTheEnd({ open: { exercise, attempt }, ending }: ExerciseView): boolean {
  const { goal } = exercise;
  return (
    attempt.isOver &&
    (goal.kind !== 'line' || ending !== undefined || attempt.board.length >= goal.line.length)
  );
}

export async function exerciseMessage(asker: Reader, view: ExerciseView): Promise<Message> {
  const { open, settings, news, arrows, inWords = settings.words } = view;
  const { exercise, attempt } = open;
  const { goal } = exercise;
  const reader = asker.with({ words: inWords });
  const words = open.words(reader);
  const { position, lastPly } = onBoard(view);
  const side = solverOf(exercise);

  const body = attempt.isOver
    ? goal.kind === 'line'
      ? solutionLines(reader, view, goal, words.about)
      : [words.about]
    : [
        sentences(playedText(reader, view), words.task ?? reader.say('puzzle-find-best-move', { side })),
        ...(inWords
          ? positionLines(reader, position, lastPly)
          : [...rulesLines(reader, position.rules.name, '**'), ...holdingsLines(reader, position)]),
      ];
  const scene = {
    position,
    lastPly,
    isOver: isAtTheEnd(view),
    ...boardStyle(settings, side, position),
    // A second set of numbers would muddle whoever is learning the squares' names.
    ...(open.origin?.kind === 'lesson' && { hidesIndices: true }),
  };
  const picked = pickedIn(view);
  return {
    content: lines(
      news,
      words.heading,
      ...body,
      smallPrint(
        attempt.isOver
          ? words.footer
          : reader.say(picked === undefined ? 'puzzle-footer-open' : 'puzzle-footer-picked', {
              footer: words.footer,
            }),
      ),
    ),
    files: [
      picked === undefined || arrows
        ? boardImage(reader, scene, arrows && (await boardWithArrows(reader, scene, arrows)))
        : reachImage(reader, scene, picked),
    ],
    rows: exerciseRows(reader, view, words),
  };
}

/** The last move. On the way to a goal only the opponent's is news. */
function playedText(reader: Reader, view: ExerciseView): string | undefined {
  const { exercise } = view.open;
  const { lastPly } = onBoard(view);
  if (!lastPly) return undefined;
  const color = lastPly.before.turn;
  if (exercise.goal.kind === 'line') {
    const move = localSan(numberedSan(lastPly), notationFor(view.settings.notation));
    return reader.say('puzzle-played', { color, move });
  }
  return color === solverOf(exercise)
    ? undefined
    : reader.say('puzzle-played', { color, move: spokenMove(reader, lastPly) });
}

function solutionLines(
  reader: Reader,
  view: ExerciseView,
  goal: Line,
  about: string | undefined,
): (string | false | undefined)[] {
  const board = onBoard(view);
  return [
    solutionText(reader, goal, view.ending),
    about,
    !isAtTheEnd(view) &&
      (board.length > goal.lead
        ? sentences(
            reader.say('puzzle-on-the-board'),
            playedText(reader, view),
            reader.words && reader.say('puzzle-that-is', { spoken: spokenMove(reader, board.lastPly!) }),
          )
        : reader.say('puzzle-at-the-start')),
  ];
}
