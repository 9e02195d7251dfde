import type { History } from '../../../../chess/history.js';
import type { Move } from '../../../../chess/move.js';
import { localSan } from '../../../../chess/notation/language.js';
import { inWrittenOrder } from '../../../../chess/notation/pgn-tree-writer.js';
import { lineSan, makeSan, numberedSan } from '../../../../chess/notation/san.js';
import { makeCoordinates } from '../../../../chess/notation/uci.js';
import type { TreeNode } from '../../../../chess/tree/move-tree.js';
import {
  type Comment,
  commentsOf,
  historyAt,
  type MoveTree,
  type NodeId,
  nodeAt,
  numberOf,
  variationStart,
} from '../../../../chess/tree/move-tree.js';
import { CHAT_REFUSALS } from '../../../../discord/games/refusals.js';
import { button, buttonRows } from '../../../../discord/kit/components.js';
import { inert, lines, smallPrint } from '../../../../discord/kit/markup.js';
import type { Message } from '../../../../discord/kit/message.js';
import { pagingRows } from '../../../../discord/kit/paging.js';
import { scoreText } from '../../../../engine/score.js';
import type { Lines } from '../../../../engine/uci-process.js';
import { shortened } from '../../../../support/shortened.js';
import { deletionQuestion, markedSan, moveName } from '../../../../text/move-names.js';
import { quoted } from '../../../../text/phrases.js';
import type { Reader } from '../../../../text/reader.js';
import { spokenMove } from '../../../../text/spoken-move.js';
import type { Wording } from '../../../../text/wording.js';
import type { AnalysisRefusal } from '../../analyst.js';
import { moveId, type UnfoundMove } from '../../move-lookup.js';
import type { Studies } from '../../studies.js';
import type { Study } from '../../study.js';
import { boardTitle, commentLine, titleOf } from './board.js';
import { chapterKey, DELETE_LINE, PLAY, READ, UNCOMMENT } from './ids.js';

const PAGE = /\S.{0,1700}(?=\s|$)|\S.{0,1700}/gs;
const PLIES_OF_A_LINE = 8;
const MOST_COMMENTS_OFFERED = 10;

export const ANALYSIS_REFUSALS: Wording<AnalysisRefusal> = {
  ...CHAT_REFUSALS,
  'no-moves': 'study-no-moves',
  'unfit-for-engine': 'study-unfit-for-engine',
};

export async function pgnMessage(reader: Reader, studies: Studies, study: Study): Promise<Message> {
  const pgn = await studies.pgnOf(study, reader.say('study-usual-name'));
  const file = { name: `rookery-study-${study.id}.pgn`, data: Buffer.from(pgn) };
  return { content: reader.say('study-exported', { title: titleOf(reader, study) }), files: [file] };
}

/** A page of the whole tree, with the move `at` in bold, or of that move's comments. */
export function readingMessage(
  reader: Reader,
  study: Study,
  at: NodeId,
  what: 'moves' | 'comments',
  wanted: number,
): Message {
  const { tree } = study.game;
  const node = nodeAt(tree, at);
  const text = what === 'moves' ? treeText(reader, tree, at) : commentsOf(node).map(commentLine).join('\n');
  const pages = text.match(PAGE) ?? [reader.say('study-none-yet')];
  const page = Math.min(wanted, pages.length);
  const title =
    what === 'moves'
      ? reader.say('study-moves-heading', { title: boardTitle(reader, study) })
      : reader.say('study-comments-heading', { move: moveName(reader, tree, node) });
  return {
    content: lines(
      `${title}:`,
      // Discord would take a line that starts with `1.` for a list.
      pages[page - 1]!.replace(/^(\d+)\./gm, '$1\\.'),
      pages.length > 1 && smallPrint(reader.say('chat-page', { page, pages: pages.length })),
    ),
    rows: pagingRows(reader, page, pages.length, (to) =>
      READ.make({ study: chapterKey(study), at, what, page: to }),
    ),
  };
}

/** Each variation of the main line has a line of its own. */
function treeText(reader: Reader, tree: MoveTree, at: NodeId): string {
  let depth = 0;
  let needsNumber = true;
  const pieces = inWrittenOrder(tree).map((item) => {
    const isNumbered = needsNumber;
    needsNumber = typeof item === 'string';
    if (item === '(') return ++depth === 1 ? '\n(' : '(';
    if (item === ')') return --depth === 0 ? ')\n' : ') ';
    if (item.id === at) return `**${moveName(reader, tree, item)}** `;
    return `${isNumbered || !numberOf(tree, item).endsWith('...') ? moveName(reader, tree, item) : markedSan(item)} `;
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
  readonly canPlay: boolean;
}

export function engineMessage(
  reader: Reader,
  study: Study,
  { at, history, found, canPlay }: EngineAnswer,
): Message {
  const { notation, words: inWords } = reader;
  const { tree } = study.game;
  const before = history.position;
  const described = found.map(({ score, moves }) => {
    const plies = moves
      .slice(0, PLIES_OF_A_LINE)
      .reduce((line, move) => line.play(move), history)
      .plies();
    return inWords
      ? reader.say('study-engine-line-in-words', {
          score: scoreText(score),
          move: localSan(lineSan(plies.slice(history.length)), notation),
          spoken: spokenMove(reader, { before, move: moves[0]! }),
        })
      : `**${scoreText(score)}** ${localSan(lineSan(plies.slice(history.length)), notation)}`;
  });
  const buttons = found.map(({ moves: [move] }) =>
    playButton(
      study,
      at,
      move!,
      reader.say('chess-play-button', { move: localSan(makeSan(before, move!), notation) }),
    ),
  );
  return {
    content: lines(
      reader.say('study-engine-after', { move: moveName(reader, tree, nodeAt(tree, at)) }),
      ...described,
      smallPrint(reader.say('study-engine-footer')),
    ),
    // An engine may report one first move twice while it is changing its mind.
    rows: canPlay ? buttonRows([...new Map(buttons.map((one) => [one.label, one])).values()]) : [],
  };
}

/** For a move that may have been meant for a position that the board has only just left. */
export function whichPositionMessage(
  reader: Reader,
  study: Study,
  readings: readonly { at: NodeId; move: Move }[],
): Message {
  const { tree } = study.game;
  const buttons = readings.map(({ at, move }) => {
    const played = numberedSan({ before: historyAt(tree, at).position, move });
    return playButton(
      study,
      at,
      move,
      reader.say('study-move-after', { played, move: moveName(reader, tree, nodeAt(tree, at)) }),
    );
  });
  return {
    content: lines(reader.say('study-which-position'), smallPrint(reader.say('study-how-to-go-there'))),
    rows: buttonRows(buttons),
  };
}

export function deleteLineQuestion(reader: Reader, study: Study, at: NodeId): Message {
  const { tree } = study.game;
  return {
    content: lines(
      deletionQuestion(reader, tree, at, '**'),
      smallPrint(reader.say('study-how-to-delete-line', { at: moveId(study, at) })),
    ),
    rows: buttonRows([
      button(
        reader.say('study-delete-line-button'),
        DELETE_LINE.make({ study: chapterKey(study), at, seen: tree.nextId }),
        'danger',
      ),
    ]),
  };
}

export function uncommentQuestion(
  reader: Reader,
  study: Study,
  at: NodeId,
  comments: readonly Comment[],
): Message {
  const offered = comments.slice(-MOST_COMMENTS_OFFERED);
  return {
    content: lines(
      reader.say('study-which-comment'),
      ...offered.map(({ id: number, text }) => `**${number}**: ${inert(shortened(text, 70))}`),
      smallPrint(reader.say('study-how-to-uncomment', { at: moveId(study, at) })),
    ),
    rows: buttonRows(
      offered.map(({ id: comment }) =>
        button(
          reader.say('study-delete-comment-button', { comment }),
          UNCOMMENT.make({ study: chapterKey(study), at, comment }),
          'danger',
        ),
      ),
    ),
  };
}

function playButton(
  study: Study,
  at: NodeId,
  move: Move,
  label: string,
): ReturnType<typeof button> & { label: string } {
  return {
    ...button(label, PLAY.make({ study: chapterKey(study), at, move: makeCoordinates(move) })),
    label,
  };
}

/** `findMove` reads it back. */
export function moveLabel(reader: Reader, study: Study, node: TreeNode): string {
  const { tree } = study.game;
  const start = variationStart(tree, node.id);
  return start
    ? reader.say('study-label-variation', {
        move: moveName(reader, tree, node),
        first: moveName(reader, tree, start),
        id: moveId(study, node.id),
      })
    : reader.say('study-label-main-line', { move: moveName(reader, tree, node), id: moveId(study, node.id) });
}

export function unfoundMoveText(reader: Reader, study: Study, { text, fitting }: UnfoundMove): string {
  if (fitting.length === 0) return reader.say('study-no-such-move', { text: quoted(text) });
  const labels = fitting.map((node) => `\`${moveLabel(reader, study, node)}\``);
  return reader.say('study-several-moves', { labels: reader.list(labels) });
}
