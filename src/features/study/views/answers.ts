import type { History } from '../../../chess/history.js';
import type { Move } from '../../../chess/move.js';
import { localSan, type Notation } from '../../../chess/notation/language.js';
import { inWrittenOrder, writeTreePgn } from '../../../chess/notation/pgn-tree-writer.js';
import { lineSan, makeSan, numberedSan } from '../../../chess/notation/san.js';
import { makeCoordinates } from '../../../chess/notation/uci.js';
import {
  type Comment,
  commentsOf,
  historyAt,
  type MoveTree,
  type NodeId,
  nodeAt,
  numberOf,
} from '../../../chess/tree/move-tree.js';
import { button, buttonRows } from '../../../discord/kit/components.js';
import { inert, lines, smallPrint } from '../../../discord/kit/markup.js';
import type { Message } from '../../../discord/kit/message.js';
import { pagingRows } from '../../../discord/kit/paging.js';
import { scoreText } from '../../../engine/score.js';
import type { Lines } from '../../../engine/uci-process.js';
import type { Study } from '../../../service/study.js';
import { inBackground } from '../../../support/background-step.js';
import { shortened } from '../../../support/shortened.js';
import { deletionQuestion, markedSan, moveName } from '../../../text/move-names.js';
import { spokenMove } from '../../../text/spoken-move.js';
import { exportedGame } from '../seeds.js';
import { commentLine, titleOf } from './board.js';
import { DELETE_LINE, PLAY, READ, UNCOMMENT } from './ids.js';

const PAGE = /\S.{0,1700}(?=\s|$)|\S.{0,1700}/gs;
const PLIES_OF_A_LINE = 8;
const MOST_COMMENTS_OFFERED = 10;

export const NO_STUDY_HERE =
  "That works in a study's thread. Open one with `/study`, or find one with `/studies list`.";
export const NO_REPLAY =
  'A study has no replay. Use `format:pgn` for all of it, or `format:fen` for this position.';

export const ANALYSIS_REFUSALS = {
  'no-moves': (): string => 'There is no move to play in that position, so the engine has nothing to say.',
  'unfit-for-engine': (): string =>
    'That position has more pieces than a game could give, so the engine cannot judge it.',
};

export async function pgnMessage(study: Study): Promise<Message> {
  const pgn = await inBackground(writeTreePgn(exportedGame(study)));
  const file = { name: `rookery-study-${study.id}.pgn`, data: Buffer.from(pgn) };
  return { content: `${titleOf(study)}, as PGN with every variation and comment.`, files: [file] };
}

/** A page of the whole tree, with the move `at` in bold, or of that move's comments. */
export function readingMessage(
  study: Study,
  at: NodeId,
  what: 'moves' | 'comments',
  wanted: number,
): Message {
  const { tree } = study.game;
  const node = nodeAt(tree, at);
  const text = what === 'moves' ? treeText(tree, at) : commentsOf(node).map(commentLine).join('\n');
  const pages = text.match(PAGE) ?? ['There are none yet.'];
  const page = Math.min(wanted, pages.length);
  const title = what === 'moves' ? `Moves of ${titleOf(study)}` : `Comments on ${moveName(tree, node)}`;
  return {
    content: lines(
      `${title}:`,
      // Discord would take a line that starts with `1.` for a list.
      pages[page - 1]!.replace(/^(\d+)\./gm, '$1\\.'),
      pages.length > 1 && smallPrint(`Page ${page} of ${pages.length}`),
    ),
    rows: pagingRows(page, pages.length, (to) => READ.make({ study: study.id, at, what, page: to })),
  };
}

/** Each variation of the main line has a line of its own. */
function treeText(tree: MoveTree, at: NodeId): string {
  let depth = 0;
  let needsNumber = true;
  const pieces = inWrittenOrder(tree).map((item) => {
    const isNumbered = needsNumber;
    needsNumber = typeof item === 'string';
    if (item === '(') return ++depth === 1 ? '\n(' : '(';
    if (item === ')') return --depth === 0 ? ')\n' : ') ';
    if (item.id === at) return `**${moveName(tree, item)}** `;
    return `${isNumbered || !numberOf(tree, item).endsWith('...') ? moveName(tree, item) : markedSan(item)} `;
  });
  return pieces
    .join('')
    .replace(/ (?=[)\n])|\n(?=\n)/g, '')
    .trim();
}

export interface EngineAnswer {
  readonly at: NodeId;
  readonly history: History;
  readonly found: Lines;
  readonly notation: Notation;
  readonly inWords: boolean;
  readonly canPlay: boolean;
}

export function engineMessage(
  study: Study,
  { at, history, found, notation, inWords, canPlay }: EngineAnswer,
): Message {
  const { tree } = study.game;
  const before = history.position;
  const described = found.map(({ score, moves }) => {
    const plies = moves
      .slice(0, PLIES_OF_A_LINE)
      .reduce((line, move) => line.play(move), history)
      .plies();
    const spoken = inWords ? ` (first ${spokenMove({ before, move: moves[0]! })})` : '';
    return `**${scoreText(score)}** ${localSan(lineSan(plies.slice(history.length)), notation)}${spoken}`;
  });
  const buttons = found.map(({ moves: [move] }) =>
    playButton(study, at, move!, `Play ${localSan(makeSan(before, move!), notation)}`),
  );
  return {
    content: lines(
      `The engine, after ${moveName(tree, nodeAt(tree, at))}`,
      ...described,
      smallPrint('In pawns, and above zero is good for White. # is a forced win in so many moves.'),
    ),
    // An engine may report one first move twice while it is changing its mind.
    rows: canPlay ? buttonRows([...new Map(buttons.map((one) => [one.label, one])).values()]) : [],
  };
}

/** For a move that may have been meant for a position that the board has only just left. */
export function whichPositionMessage(study: Study, readings: readonly { at: NodeId; move: Move }[]): Message {
  const { tree } = study.game;
  const buttons = readings.map(({ at, move }) => {
    const played = numberedSan({ before: historyAt(tree, at).position, move });
    return playButton(study, at, move, `${played} after ${moveName(tree, nodeAt(tree, at))}`);
  });
  return {
    content: lines(
      'Someone moved the board just as you sent that, so I have not played it yet. Is this what you meant?',
      smallPrint('Or go to the position with `/line go`, and send it again.'),
    ),
    rows: buttonRows(buttons),
  };
}

export function deleteLineQuestion({ id, game: { tree } }: Study, at: NodeId): Message {
  return {
    content: lines(
      deletionQuestion(tree, at, '**'),
      smallPrint(`Or send \`/line delete at:#${at} confirm:True\`.`),
    ),
    rows: buttonRows([
      button('Delete the line', DELETE_LINE.make({ study: id, at, seen: tree.nextId }), 'danger'),
    ]),
  };
}

export function uncommentQuestion({ id }: Study, at: NodeId, comments: readonly Comment[]): Message {
  const offered = comments.slice(-MOST_COMMENTS_OFFERED);
  return {
    content: lines(
      'Which comment shall I delete?',
      ...offered.map(({ id: number, text }) => `**${number}**: ${inert(shortened(text, 70))}`),
      smallPrint(`Or send \`/line uncomment at:#${at} number:\` with its number.`),
    ),
    rows: buttonRows(
      offered.map(({ id: comment }) =>
        button(`Delete ${comment}`, UNCOMMENT.make({ study: id, at, comment }), 'danger'),
      ),
    ),
  };
}

function playButton(
  { id }: Study,
  at: NodeId,
  move: Move,
  label: string,
): ReturnType<typeof button> & { label: string } {
  return { ...button(label, PLAY.make({ study: id, at, move: makeCoordinates(move) })), label };
}
