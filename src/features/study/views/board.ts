import type { APIButtonComponent } from 'discord.js';
import type { History } from '../../../chess/history.js';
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
} from '../../../chess/tree/move-tree.js';
import { boardImage, boardStyle } from '../../../discord/board/board-image.js';
import { OPEN_STUDY_BOARD } from '../../../discord/board/ids.js';
import { pieceMenus } from '../../../discord/board/move-picker.js';
import { steppingRows } from '../../../discord/board/stepping.js';
import { button, buttonRows, MENU_LIMIT, menuRow } from '../../../discord/kit/components.js';
import { inert, lines, playerName, smallPrint } from '../../../discord/kit/markup.js';
import type { Message, Row, Upload } from '../../../discord/kit/message.js';
import { boardWithShapes } from '../../../render/arrows.js';
import type { MemberSettings } from '../../../service/settings.js';
import type { Study } from '../../../service/study.js';
import { backgroundStep } from '../../../support/background-step.js';
import { shortened } from '../../../support/shortened.js';
import { continuationText, lineText, markMeanings, moveName } from '../../../text/move-names.js';
import { capitalised } from '../../../text/phrases.js';
import { turnText } from '../../../text/position.js';
import { shapesText } from '../../../text/shapes.js';
import { spokenMove } from '../../../text/spoken-move.js';
import { holdingsLines, variantLabel } from '../../../text/variant.js';
import { lineThrough } from '../move-lookup.js';
import { ASK_DELETE_LINE, ASK_ENGINE, PICK_LINE, PICK_PIECE, PROMOTE, READ, STEP, UNDO } from './ids.js';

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
  study: Study,
  style: MemberSettings,
  news: string | undefined,
  hasLivePage: boolean,
): Promise<Message> {
  const { id, cursor: at, isFlipped, game, treeVersion: seen } = study;
  const history = historyAt(game.tree, at);
  const start = variationStart(game.tree, at);
  const { rows, ...message } = await board(study, { at, isFlipped }, history, style, [
    ...(start ? [button('Promote', PROMOTE.make({ study: id, at: start.id }))] : []),
    ...(at === ROOT ? [] : [button('Delete', ASK_DELETE_LINE.make({ study: id, at }))]),
    ...(seen > 1 ? [button('Undo', UNDO.make({ study: id, at: ROOT, seen }))] : []),
    ...(hasLivePage ? [button('Open board', OPEN_STUDY_BOARD.make({ study: id }))] : []),
  ]);
  const pieces = pieceMenus(history.position, (menu) => PICK_PIECE.make({ study: id, at, menu }));
  return {
    ...message,
    content: lines(news, message.content, smallPrint(titleOf(study))),
    // A position with more than fifty pieces to move leaves no room for the menu of lines.
    rows: [...pieces, ...rows.slice(pieces.length - MOST_ROWS)],
  };
}

/** One member's own, whose steps move nobody else. */
export async function privateBoard(study: Study, look: Look, style: MemberSettings): Promise<Message> {
  const message = await board(study, look, historyAt(study.game.tree, look.at), style, []);
  return { ...message, content: lines(message.content, smallPrint(`${titleOf(study)} · your own copy`)) };
}

export function titleOf({
  id,
  name,
  game,
}: Pick<Study, 'id' | 'name'> & Partial<Pick<Study, 'game'>>): string {
  return [`Study ${id}`, inert(name), game && variantLabel(game.variant)].filter(Boolean).join(' · ');
}

export function commentLine({ text, author }: Comment): string {
  return `> ${author ? `${playerName(author)}: ` : ''}${inert(text)}`;
}

/** All that a board says of a move, and whether its comments had to be cut short. */
export function moveText(tree: MoveTree, at: NodeId, history: History): { text: string; isCut: boolean } {
  const node = nodeAt(tree, at);
  const comments = commentsOf(node).map(commentLine).join('\n');
  const shapes = shapesOf(node);
  const text = lines(
    headline(tree, node, history),
    shortened(comments, COMMENTS_ROOM),
    shapes.length > 0 && `Drawn: ${shortened(shapesText(shapes), SHAPES_ROOM)}.`,
    ...holdingsLines(history.position),
    `${turnText(history.position)} ${continuationText(tree, node)}`.trim(),
    at !== ROOT && smallPrint(contextText(tree, at)),
  );
  return { text, isCut: comments.length > COMMENTS_ROOM };
}

async function board(
  study: Study,
  look: Look,
  history: History,
  style: MemberSettings,
  editing: readonly APIButtonComponent[],
): Promise<Message & { rows: Row[] }> {
  const { tree } = study.game;
  const { at } = look;
  const here = { study: study.id, at };
  const flipped = Number(look.isFlipped);
  const { text, isCut } = moveText(tree, at, history);
  const line = lineThrough(tree, at);
  const node = nodeAt(tree, at);
  return {
    content: text,
    files: [await picture(history, shapesOf(node), look, style)],
    rows: [
      ...linesMenu(tree, node, PICK_LINE.make({ ...here, flipped })),
      ...steppingRows({ ply: node.ply, plies: line.length, flipped }, (to, slot) =>
        STEP.make({ ...here, to: line[to.ply - 1]?.id ?? ROOT, flipped: to.flipped, slot }),
      ),
      ...buttonRows([
        button('Engine', ASK_ENGINE.make(here)),
        button('Moves', READ.make({ ...here, what: 'moves', page: 0 })),
        ...editing,
        ...(isCut ? [button('Read all', READ.make({ ...here, what: 'comments', page: 0 }))] : []),
      ]),
    ],
  };
}

async function picture(
  { position, lastPly }: History,
  shapes: readonly Shape[],
  { isFlipped, degrees = isFlipped ? 180 : 0 }: Look,
  style: MemberSettings,
): Promise<Upload> {
  const scene = { position, lastPly, ...boardStyle(style, 'white', position), degrees };
  if (shapes.length === 0) return boardImage(scene);
  const image = boardImage(scene, await backgroundStep(() => boardWithShapes(scene, shapes)));
  return { ...image, description: `${image.description} Drawn: ${shapesText(shapes)}.` };
}

function headline(tree: MoveTree, node: TreeNode, { lastPly }: History): string {
  if (node.id === ROOT) return '**The start position**';
  return [
    `**${moveName(tree, node)}**`,
    lastPly ? spokenMove(lastPly) : 'a pass',
    ...markMeanings(node),
  ].join(' · ');
}

function contextText(tree: MoveTree, at: NodeId): string {
  const path = pathTo(tree, at);
  const start = variationStart(tree, at);
  const moves = `${path.length > PLIES_OF_CONTEXT ? '… ' : ''}${lineText(tree, path.slice(-PLIES_OF_CONTEXT))}`;
  return `${start ? `Variation from ${moveName(tree, start)}` : 'Main line'}: ${moves}`;
}

/** The moves that go on from a fork, and the others that could have been played in place of this line. */
function linesMenu(tree: MoveTree, node: TreeNode, id: string): Row[] {
  const hasRivals = ({ parent }: TreeNode): boolean =>
    parent !== undefined && nodeAt(tree, parent).children.length > 1;
  const branch = hasRivals(node) ? node : variationStart(tree, node.id);
  const entry = (child: NodeId, what: string): { label: string; value: string; description: string } => ({
    label: lineText(tree, [nodeAt(tree, child), ...lineAfter(tree, child).slice(0, 3)]),
    value: String(child),
    description: capitalised(what),
  });
  const ahead = node.children.length > 1 ? node.children : [];
  const entries = [
    ...ahead.map((child, index) =>
      entry(child, index === 0 ? 'goes on with this line' : 'a variation from here'),
    ),
    ...(branch
      ? nodeAt(tree, branch.parent!)
          .children.filter((child) => child !== branch.id)
          .map((child) => entry(child, `instead of ${moveName(tree, branch)}`))
      : []),
  ];
  return entries.length > 0 ? [menuRow('Choose a line', id, entries.slice(0, MENU_LIMIT))] : [];
}
