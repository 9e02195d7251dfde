import type { APIButtonComponent } from 'discord.js';
import type { History } from '../../../../chess/history.js';
import {
  type Comment,
  commentsOf,
  historyAt,
  lineAfter,
  type MoveTree,
  type NodeId,
  nodeAt,
  pathTo,
  ROOT,
  type Shape,
  shapesOf,
  type TreeNode,
  variationStart,
} from '../../../../chess/tree/move-tree.js';
import { boardImage, boardStyle } from '../../../../discord/board/board-image.js';
import { OPEN_STUDY_BOARD } from '../../../../discord/board/ids.js';
import { pieceMenus } from '../../../../discord/board/move-picker.js';
import { steppingRows } from '../../../../discord/board/stepping.js';
import { button, buttonRows, MENU_LIMIT, menuRow } from '../../../../discord/kit/components.js';
import { inert, lines, playerName, smallPrint } from '../../../../discord/kit/markup.js';
import type { Message, Row, Upload } from '../../../../discord/kit/message.js';
import { boardWithShapes } from '../../../../render/arrows.js';
import type { MemberSettings } from '../../../../service/settings.js';
import { backgroundStep } from '../../../../support/background-step.js';
import { shortened } from '../../../../support/shortened.js';
import { continuationText, lineText, markMeanings, moveName } from '../../../../text/move-names.js';
import { dotted } from '../../../../text/phrases.js';
import { turnText } from '../../../../text/position.js';
import type { Reader } from '../../../../text/reader.js';
import { shapesText } from '../../../../text/shapes.js';
import { spokenMove } from '../../../../text/spoken-move.js';
import { holdingsLines, variantLabel } from '../../../../text/variant.js';
import { lineThrough } from '../../move-lookup.js';
import type { Study } from '../../study.js';
import { chapterLabel } from '../../text.js';
import { chapterButtons } from './chapters.js';
import {
  ASK_DELETE_LINE,
  ASK_ENGINE,
  ASK_OPENINGS,
  chapterKey,
  PICK_LINE,
  PICK_PIECE,
  PROMOTE,
  READ,
  STEP,
  UNDO,
} from './ids.js';

/** What a board shows of a study. */
export interface Look {
  readonly at: NodeId;
  readonly isFlipped: boolean;
  /** Instead of the side that is at the bottom. */
  readonly degrees?: number | undefined;
}

/** These leave room for the rest of a message. */
const COMMENTS_ROOM = 700;
const SHAPES_ROOM = 300;
const PLIES_OF_CONTEXT = 6;
const MOST_ROWS = 5;

/** The thread's one board. Anyone in it may be without sight, so moves are always said in words too. */
export async function sharedBoard(
  reader: Reader,
  study: Study,
  style: MemberSettings,
  news: string | undefined,
  hasLivePage: boolean,
): Promise<Message> {
  const { id, cursor: at, isFlipped, game, treeVersion: seen } = study;
  const key = chapterKey(study);
  const history = historyAt(game.tree, at);
  const start = variationStart(game.tree, at);
  const { rows, ...message } = await board(reader, study, { at, isFlipped }, history, style, [
    ...(start
      ? [button(reader.say('study-promote-button'), PROMOTE.make({ study: key, at: start.id }))]
      : []),
    ...(at === ROOT
      ? []
      : [button(reader.say('study-delete-button'), ASK_DELETE_LINE.make({ study: key, at }))]),
    ...(seen > 1 ? [button(reader.say('study-undo-button'), UNDO.make({ study: key, at: ROOT, seen }))] : []),
    ...(hasLivePage
      ? [button(reader.say('study-open-board-button'), OPEN_STUDY_BOARD.make({ study: id }))]
      : []),
  ]);
  const pieces = pieceMenus(reader, history.position, (menu) => PICK_PIECE.make({ study: key, at, menu }));
  return {
    ...message,
    content: lines(news, message.content, smallPrint(boardTitle(reader, study))),
    // A position with more than fifty pieces to move leaves no room for the menu of lines.
    rows: [...pieces, ...rows.slice(pieces.length - MOST_ROWS)],
  };
}

/** One member's own, whose steps move nobody else. */
export async function privateBoard(
  reader: Reader,
  study: Study,
  look: Look,
  style: MemberSettings,
): Promise<Message> {
  const message = await board(reader, study, look, historyAt(study.game.tree, look.at), style, []);
  return {
    ...message,
    content: lines(
      message.content,
      smallPrint(reader.say('study-your-own-copy', { title: boardTitle(reader, study) })),
    ),
  };
}

export function titleOf(
  reader: Reader,
  { id, name, game }: Pick<Study, 'id' | 'name'> & Partial<Pick<Study, 'game'>>,
): string {
  return dotted(reader.say('study-number', { id }), inert(name), game && variantLabel(reader, game.variant));
}

/** With the chapter, if there is more than one. */
export function boardTitle(reader: Reader, study: Study): string {
  const { chapters, chapter } = study;
  return dotted(
    titleOf(reader, study),
    chapters.length > 1 && chapterLabel(reader, chapters, chapter, inert),
  );
}

export function commentLine({ text, author }: Comment): string {
  return `> ${author ? `${playerName(author)}: ` : ''}${inert(text)}`;
}

/** All that a board says of a move, and whether its comments had to be cut short. */
export function moveText(
  reader: Reader,
  tree: MoveTree,
  at: NodeId,
  history: History,
): { text: string; isCut: boolean } {
  const node = nodeAt(tree, at);
  const comments = commentsOf(node).map(commentLine).join('\n');
  const shapes = shapesOf(node);
  const text = lines(
    headline(reader, tree, node, history),
    shortened(comments, COMMENTS_ROOM),
    shapes.length > 0 &&
      reader.say('study-drawn', { shapes: shortened(shapesText(reader, shapes), SHAPES_ROOM) }),
    ...holdingsLines(reader, history.position),
    `${turnText(reader, history.position)} ${continuationText(reader, tree, node)}`.trim(),
    at !== ROOT && smallPrint(contextText(reader, tree, at)),
  );
  return { text, isCut: comments.length > COMMENTS_ROOM };
}

async function board(
  reader: Reader,
  study: Study,
  look: Look,
  history: History,
  style: MemberSettings,
  editing: readonly APIButtonComponent[],
): Promise<Message & { rows: Row[] }> {
  const { tree } = study.game;
  const { at } = look;
  const here = { study: chapterKey(study), at };
  const flipped = Number(look.isFlipped);
  const { text, isCut } = moveText(reader, tree, at, history);
  const line = lineThrough(tree, at);
  const node = nodeAt(tree, at);
  return {
    content: text,
    files: [await picture(reader, history, shapesOf(node), look, style)],
    rows: [
      ...linesMenu(reader, tree, node, PICK_LINE.make({ ...here, flipped })),
      ...steppingRows(reader, { ply: node.ply, plies: line.length, flipped }, (to, slot) =>
        STEP.make({ ...here, to: line[to.ply - 1]?.id ?? ROOT, flipped: to.flipped, slot }),
      ),
      ...buttonRows([
        button(reader.say('study-engine-button'), ASK_ENGINE.make(here)),
        button(reader.say('openings-button'), ASK_OPENINGS.make(here)),
        button(reader.say('study-moves-button'), READ.make({ ...here, what: 'moves', page: 0 })),
        ...editing,
        ...chapterButtons(reader, study),
        ...(isCut
          ? [button(reader.say('study-read-all-button'), READ.make({ ...here, what: 'comments', page: 0 }))]
          : []),
      ]),
    ],
  };
}

async function picture(
  reader: Reader,
  { position, lastPly }: History,
  shapes: readonly Shape[],
  { isFlipped, degrees = isFlipped ? 180 : 0 }: Look,
  style: MemberSettings,
): Promise<Upload> {
  const scene = { position, lastPly, ...boardStyle(style, 'white', position), degrees };
  if (shapes.length === 0) return boardImage(reader, scene);
  const image = boardImage(reader, scene, await backgroundStep(() => boardWithShapes(reader, scene, shapes)));
  return {
    ...image,
    description: reader.say('study-alt-text', {
      description: image.description,
      shapes: shapesText(reader, shapes),
    }),
  };
}

function headline(reader: Reader, tree: MoveTree, node: TreeNode, { lastPly }: History): string {
  if (node.id === ROOT) return reader.say('study-start-position');
  return [
    `**${moveName(reader, tree, node)}**`,
    lastPly ? spokenMove(reader, lastPly) : reader.say('study-pass'),
    ...markMeanings(reader, node),
  ].join(' · ');
}

function contextText(reader: Reader, tree: MoveTree, at: NodeId): string {
  const path = pathTo(tree, at);
  const start = variationStart(tree, at);
  const moves = `${path.length > PLIES_OF_CONTEXT ? '… ' : ''}${lineText(reader, tree, path.slice(-PLIES_OF_CONTEXT))}`;
  return `${start ? reader.say('study-variation-from', { move: moveName(reader, tree, start) }) : reader.say('study-main-line')}: ${moves}`;
}

/** The moves that go on from a fork, and the others that could have been played in place of this line. */
function linesMenu(reader: Reader, tree: MoveTree, node: TreeNode, id: string): Row[] {
  const hasRivals = ({ parent }: TreeNode): boolean =>
    parent !== undefined && nodeAt(tree, parent).children.length > 1;
  const branch = hasRivals(node) ? node : variationStart(tree, node.id);
  const entry = (child: NodeId, what: string): { label: string; value: string; description: string } => ({
    label: lineText(reader, tree, [nodeAt(tree, child), ...lineAfter(tree, child).slice(0, 3)]),
    value: String(child),
    description: what,
  });
  const ahead = node.children.length > 1 ? node.children : [];
  const entries = [
    ...ahead.map((child, index) =>
      entry(child, reader.say(index === 0 ? 'study-line-goes-on' : 'study-line-branches')),
    ),
    ...(branch
      ? nodeAt(tree, branch.parent!)
          .children.filter((child) => child !== branch.id)
          .map((child) =>
            entry(child, reader.say('study-line-instead', { move: moveName(reader, tree, branch) })),
          )
      : []),
  ];
  return entries.length > 0
    ? [menuRow(reader.say('study-choose-line'), id, entries.slice(0, MENU_LIMIT))]
    : [];
}
