import { plainText } from '../../chess/notation/plain-text.js';
import { withoutCheckMark } from '../../chess/notation/san.js';
import {
  lineAfter,
  type MoveTree,
  type NodeId,
  nodeAt,
  numberOf,
  pathTo,
  ROOT,
  subtree,
  type TreeNode,
} from '../../chess/tree/move-tree.js';
import { ok, type Result, refuse } from '../../support/result.js';
import type { Study } from './study.js';
import { FIRST_CHAPTER } from './values.js';

const NAMED_MOVE = /^(?:(\d{1,4}) ?(\.{0,3}) ?)?([a-z][^\s!?]*|--)?[!?]{0,2}$/i;
const BY_ID = /(?:^| · )#(?:(\d{1,9})\.)?(\d{1,9})$/;
const MOST_LISTED = 5;

/** A text fits no move, or several, of which these are the first. */
export interface UnfoundMove {
  readonly text: string;
  readonly fitting: readonly TreeNode[];
}

/** What follows the `#` that names a move. Each chapter numbers its own, so a later chapter's id comes first. */
export function moveId({ chapter }: Study, id: NodeId): string {
  return chapter === FIRST_CHAPTER ? String(id) : `${chapter}.${id}`;
}

/** The moves up to this one, and those that go on from it. */
export function lineThrough(tree: MoveTree, id: NodeId): TreeNode[] {
  return [...pathTo(tree, id), ...lineAfter(tree, id)];
}

/**
 * The move that a member names: `12... Nf6`, `Nf6`, `12`, a suggestion, or a step such as `back`. Of several that fit,
 * only one in the line on the board will do.
 */
export function findMove(
  { chapter, game: { tree } }: Study,
  typed: string,
  from: NodeId,
): Result<NodeId, UnfoundMove> {
  const text = plainText(typed).trim();
  const [, inChapter = FIRST_CHAPTER, id] = BY_ID.exec(text) ?? [];
  if (id !== undefined && Number(inChapter) !== chapter) return refuse({ text, fitting: [] });
  const direct = id === undefined ? stepNamed(tree, text.toLowerCase(), from) : Number(id);
  if (direct !== undefined && tree.nodes.has(direct)) return ok(direct);

  const fitting = subtree(tree).filter(fits(tree, text));
  const shown = new Set(lineThrough(tree, from));
  const inLine = fitting.filter((node) => shown.has(node));
  const [found, rival] = inLine.length > 0 ? inLine : fitting;
  if (found && !rival) return ok(found.id);
  return refuse({ text, fitting: fitting.slice(0, MOST_LISTED) });
}

/** Those of the line on the board come first, from the board's own move on. */
export function movesLike(tree: MoveTree, typed: string, from: NodeId, most: number): TreeNode[] {
  const squeezed = (text: string): string => text.toLowerCase().replace(/[\s.]/g, '');
  const wanted = squeezed(plainText(typed));
  const nearby = [...pathTo(tree, from).slice(-3), ...lineAfter(tree, from)];
  return [...new Set([...nearby, ...subtree(tree).slice(1)])]
    .filter((node) => squeezed(numberOf(tree, node) + node.san).includes(wanted))
    .slice(0, most);
}

function stepNamed(tree: MoveTree, word: string, from: NodeId): NodeId | undefined {
  const { parent, children } = nodeAt(tree, from);
  if (word === 'start') return ROOT;
  if (word === 'back') return parent ?? from;
  if (word === 'next') return children[0] ?? from;
  return word === 'end' ? (lineAfter(tree, from).at(-1)?.id ?? from) : undefined;
}

function fits(tree: MoveTree, text: string): (node: TreeNode) => boolean {
  const [, number, dots, san] = NAMED_MOVE.exec(text) ?? [];
  if (!number && !san) return () => false;
  const isBlacks = (dots?.length ?? 0) > 1;
  // `12 Nf6` may be either side's, and a bare `12` is White's.
  const numbers = [...(isBlacks ? [] : [`${number}.`]), ...(isBlacks || san ? [`${number}...`] : [])];
  return (node) =>
    node.id !== ROOT &&
    (!number || numbers.includes(numberOf(tree, node))) &&
    (!san || withoutCheckMark(node.san) === withoutCheckMark(san));
}
