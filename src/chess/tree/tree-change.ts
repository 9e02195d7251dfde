// What an edit has added to a tree and taken from it, and how to take that back after later edits.

import { restoreMove } from '../notation/stored-history.js';
import { makeCoordinates } from '../notation/uci.js';
import {
  BARE_ROOT,
  type Comment,
  type MoveTree,
  type NodeId,
  nodeAt,
  type Shape,
  subtree,
  type TreeNode,
} from './move-tree.js';
import { areRivalNags } from './nags.js';
import { PASS_SAN, type Step } from './step.js';
import { type Annotations, TreeBuilder } from './tree-builder.js';
import { childBy, coincide, withoutComments, withoutLine, withoutNags, withoutShapes } from './tree-edits.js';

const SIDES = ['lead', 'notes'] as const;

type Side = (typeof SIDES)[number];

type Remark =
  | { readonly kind: 'mark'; readonly nag: number }
  | { readonly kind: 'comment'; readonly side: Side; readonly comment: Comment }
  | { readonly kind: 'shape'; readonly side: Side; readonly shape: Shape }
  | { readonly kind: 'command'; readonly side: Side; readonly command: string };

interface MovePart {
  readonly kind: 'move';
  readonly parent: NodeId;
  readonly move: string;
  readonly san: string;
}

/** One thing that can be added to a tree, as plain JSON. `index` is its place among its like. */
export type Part = (Remark | MovePart) & { readonly at: NodeId; readonly index: number };

export interface TreeChange {
  /** By `keyOf`. */
  readonly added: readonly string[];
  /** Each move comes before all that hangs from it. */
  readonly removed: readonly Part[];
  /** The moves whose continuations have changed places, each with the order that they had. */
  readonly reordered: readonly { readonly at: NodeId; readonly children: readonly NodeId[] }[];
  /** The tree's, before the change. */
  readonly nextId: number;
}

/** Names a part within its tree, and holds none of a comment's words. */
export function keyOf(part: Part): string {
  switch (part.kind) {
    case 'move':
      return `${part.at}`;
    case 'mark':
      return `${part.at}$${part.nag}`;
    case 'comment':
      return `${part.at}#${part.comment.id}`;
    case 'shape':
      return `${part.at}@${part.side} ${part.shape.color} ${part.shape.from} ${part.shape.to}`;
    case 'command':
      return `${part.at}%${part.side} ${part.index}`;
  }
}

/** The move, and what is said of it. */
export function partsOf(tree: MoveTree, node: TreeNode): Part[] {
  const { id: at, parent, step, san, nags } = node;
  const placed = (remarks: readonly Remark[]): Part[] => remarks.map((one, index) => ({ ...one, at, index }));
  const remarks = [
    ...placed(nags.map((nag) => ({ kind: 'mark', nag }))),
    ...SIDES.flatMap((side) => [
      ...placed(node[side].comments.map((comment) => ({ kind: 'comment', side, comment }))),
      ...placed(node[side].shapes.map((shape) => ({ kind: 'shape', side, shape }))),
      ...placed(node[side].commands.map((command) => ({ kind: 'command', side, command }))),
    ]),
  ];
  if (parent === undefined || !step) return remarks;
  const move = step === 'pass' ? PASS_SAN : makeCoordinates(step);
  return [
    { kind: 'move', at, index: nodeAt(tree, parent).children.indexOf(at), parent, move, san },
    ...remarks,
  ];
}

/** The parts of one tree that another lacks. It is quick where one was made from the other, as they then share nodes. */
export function partsOnlyIn(tree: MoveTree, other: MoveTree): Part[] {
  return subtree(tree).flatMap((node) => {
    const twin = other.nodes.get(node.id);
    if (twin === node) return [];
    const shared = new Set(twin && partsOf(other, twin).map(keyOf));
    return partsOf(tree, node).filter((part) => !shared.has(keyOf(part)));
  });
}

export function changeBetween(before: MoveTree, after: MoveTree): TreeChange {
  return {
    added: partsOnlyIn(after, before).map(keyOf),
    removed: partsOnlyIn(before, after),
    reordered: [...before.nodes.values()]
      .filter((node) => overtaken(node.children, after.nodes.get(node.id)?.children).length > 0)
      .map(({ id, children }) => ({ at: id, children })),
    nextId: before.nextId,
  };
}

/** The moves of the first order that one from behind has passed in the second. */
export function overtaken(was: readonly NodeId[], is: readonly NodeId[] = []): NodeId[] {
  if (was === is) return [];
  const kept = was.filter((id) => is.includes(id));
  const now = is.filter((id) => kept.includes(id));
  let furthest = -1;
  return now.filter((id) => {
    furthest = Math.max(furthest, kept.indexOf(id));
    return kept.indexOf(id) < furthest;
  });
}

/**
 * The tree without a change that was made to it, or to an earlier state of it. It is the same tree if later changes
 * have left nothing to take back. What has been added to a move that goes, goes with it.
 */
export function withUndone(tree: MoveTree, change: TreeChange): MoveTree {
  const added = change.added.flatMap((key) => {
    const node = tree.nodes.get(Number.parseInt(key, 10));
    return (node ? partsOf(tree, node) : []).filter((part) => keyOf(part) === key);
  });
  if (added.length === 0 && change.added.length > 0) return tree;
  return withOrders(withParts(added.reduce(withoutPart, tree), change), change);
}

function withoutPart(tree: MoveTree, part: Part): MoveTree {
  if (!tree.nodes.has(part.at)) return tree;
  if (part.kind === 'move') return withoutLine(tree, part.at);
  if (part.kind === 'shape') return withoutShapes(tree, part.at, [part.shape]);
  if (part.kind === 'mark') return withoutNags(tree, part.at, [part.nag]);
  return part.kind === 'comment' ? withoutComments(tree, ({ id }) => id === part.comment.id) : tree;
}

/** It leaves out what has lost its move, and what someone has since put in its place. */
function withParts(tree: MoveTree, { removed, nextId }: TreeChange): MoveTree {
  const builder = new TreeBuilder(tree);
  let isChanged = false;
  for (const part of removed) {
    const node = builder.nodes.get(part.kind === 'move' ? part.parent : part.at);
    if (!node || isSuperseded(tree, part, nextId)) continue;
    isChanged = true;
    if (part.kind === 'move') {
      // It does not push aside a line that has been added meanwhile.
      const index = node.children.some((id) => id >= nextId) ? node.children.length : part.index;
      builder.add(part.parent, stepOf(part), part.san, part.at);
      builder.change(part.parent, { children: node.children.toSpliced(index, 0, part.at) });
    } else builder.change(part.at, withRemark(node, part));
  }
  return isChanged ? builder.build() : tree;
}

function isSuperseded(tree: MoveTree, part: Part, nextId: number): boolean {
  if (part.kind === 'move') return (childBy(tree, part.parent, stepOf(part)) ?? -1) >= nextId;
  const { nags, notes } = tree.nodes.get(part.at) ?? BARE_ROOT;
  if (part.kind === 'mark') return nags.some((nag) => nag === part.nag || areRivalNags(nag, part.nag));
  return part.kind === 'shape' && notes.shapes.some((shape) => coincide(shape, part.shape));
}

function withRemark(node: TreeNode, part: Remark & Part): Annotations {
  if (part.kind === 'mark') return { nags: node.nags.toSpliced(part.index, 0, part.nag) };
  const notes = node[part.side];
  const list =
    part.kind === 'comment'
      ? { comments: notes.comments.toSpliced(part.index, 0, part.comment) }
      : part.kind === 'shape'
        ? { shapes: notes.shapes.toSpliced(part.index, 0, part.shape) }
        : { commands: notes.commands.toSpliced(part.index, 0, part.command) };
  return { [part.side]: { ...notes, ...list } };
}

function withOrders(tree: MoveTree, { reordered }: TreeChange): MoveTree {
  const builder = new TreeBuilder(tree);
  let isChanged = false;
  for (const { at, children: was } of reordered) {
    const is = tree.nodes.get(at)?.children ?? [];
    if (overtaken(was, is).length === 0) continue;
    isChanged = true;
    const known = was.filter((id) => is.includes(id));
    builder.change(at, { children: is.map((id) => (was.includes(id) ? known.shift()! : id)) });
  }
  return isChanged ? builder.build() : tree;
}

function stepOf({ move }: MovePart): Step {
  return move === PASS_SAN ? 'pass' : restoreMove(move);
}
