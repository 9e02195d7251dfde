// Each gives a new tree, or the same one if there was nothing to change. Ids must be the tree's own.

import { sameMove } from '../move.js';
import {
  type Comment,
  commentsOf,
  historyAt,
  type MoveTree,
  type NodeId,
  type Notes,
  nodeAt,
  opensVariation,
  pathTo,
  type Shape,
  subtree,
} from './move-tree.js';
import { areRivalNags } from './nags.js';
import { type Step, stepSan } from './step.js';
import { TreeBuilder } from './tree-builder.js';

/** The move that this step makes from `at`, if the tree has both. */
export function childBy(tree: MoveTree, at: NodeId, step: Step): NodeId | undefined {
  return tree.nodes.get(at)?.children.find((child) => isSameStep(nodeAt(tree, child).step, step));
}

/** The step is not checked. If the tree has it there already, `node` is that one. */
export function withStep(tree: MoveTree, at: NodeId, step: Step): { tree: MoveTree; node: NodeId } {
  const known = childBy(tree, at, step);
  if (known !== undefined) return { tree, node: known };
  const builder = new TreeBuilder(tree);
  const node = builder.add(at, step, stepSan(historyAt(tree, at).position, step));
  return { tree: builder.build(), node };
}

export function withComment(tree: MoveTree, at: NodeId, { text, author }: Omit<Comment, 'id'>): MoveTree {
  const { notes } = nodeAt(tree, at);
  if (notes.comments.some((one) => one.text === text && one.author?.id === author?.id)) return tree;
  const builder = new TreeBuilder(tree);
  const comments = [...notes.comments, { id: builder.newId(), text, author }];
  return builder.change(at, { notes: { ...notes, comments } }).build();
}

export function withoutComments(tree: MoveTree, isUnwanted: (comment: Comment) => boolean): MoveTree {
  const affected = [...tree.nodes.values()].filter((node) => commentsOf(node).some(isUnwanted));
  if (affected.length === 0) return tree;
  const kept = (notes: Notes): Notes => ({
    ...notes,
    comments: notes.comments.filter((comment) => !isUnwanted(comment)),
  });
  const builder = new TreeBuilder(tree);
  for (const { id, lead, notes } of affected) builder.change(id, { lead: kept(lead), notes: kept(notes) });
  return builder.build();
}

/** It takes the place of a mark of its own kind, as `?` does of `!`. */
export function withNag(tree: MoveTree, at: NodeId, nag: number): MoveTree {
  const { nags } = nodeAt(tree, at);
  if (nags.includes(nag)) return tree;
  const kept = nags.filter((other) => !areRivalNags(nag, other));
  return new TreeBuilder(tree).change(at, { nags: [...kept, nag].sort((a, b) => a - b) }).build();
}

/** These, or else all. */
export function withoutNags(tree: MoveTree, at: NodeId, only?: readonly number[]): MoveTree {
  const had = nodeAt(tree, at).nags;
  const nags = had.filter((nag) => only && !only.includes(nag));
  return nags.length === had.length ? tree : new TreeBuilder(tree).change(at, { nags }).build();
}

/** One on the same squares changes its colour. */
export function withShapes(tree: MoveTree, at: NodeId, drawn: readonly Shape[]): MoveTree {
  const { notes } = nodeAt(tree, at);
  const isThere = (shape: Shape): boolean =>
    notes.shapes.some((other) => coincide(shape, other) && shape.color === other.color);
  if (drawn.every(isThere)) return tree;
  const all = [...notes.shapes, ...drawn];
  const shapes = all.filter((shape, index) => all.findLastIndex((other) => coincide(shape, other)) === index);
  return new TreeBuilder(tree).change(at, { notes: { ...notes, shapes } }).build();
}

/** Those on these squares, or else all. */
export function withoutShapes(
  tree: MoveTree,
  at: NodeId,
  only?: readonly Pick<Shape, 'from' | 'to'>[],
): MoveTree {
  const { notes } = nodeAt(tree, at);
  const shapes = notes.shapes.filter((shape) => only && !only.some((other) => coincide(shape, other)));
  if (shapes.length === notes.shapes.length) return tree;
  return new TreeBuilder(tree).change(at, { notes: { ...notes, shapes } }).build();
}

/** Puts a move before its alternatives and, for the main line, every move that leads to it as well. */
export function withPromoted(tree: MoveTree, at: NodeId, toMainLine: boolean): MoveTree {
  const rising = (toMainLine ? pathTo(tree, at) : [nodeAt(tree, at)]).filter((node) =>
    opensVariation(tree, node),
  );
  if (rising.length === 0) return tree;
  const builder = new TreeBuilder(tree);
  for (const { id, parent } of rising)
    builder.change(parent!, { children: [id, ...siblingsOf(tree, parent!, id)] });
  return builder.build();
}

/** Takes out a move and all that follows it. The root stays. */
export function withoutLine(tree: MoveTree, at: NodeId): MoveTree {
  const { parent } = nodeAt(tree, at);
  if (parent === undefined) return tree;
  const builder = new TreeBuilder(tree).change(parent, { children: siblingsOf(tree, parent, at) });
  for (const { id } of subtree(tree, at)) builder.nodes.delete(id);
  return builder.build();
}

function siblingsOf(tree: MoveTree, parent: NodeId, id: NodeId): NodeId[] {
  return nodeAt(tree, parent).children.filter((child) => child !== id);
}

function isSameStep(a: Step | undefined, b: Step): boolean {
  return typeof a === 'object' && typeof b === 'object' ? sameMove(a, b) : a === b;
}

export function coincide(a: Pick<Shape, 'from' | 'to'>, b: Pick<Shape, 'from' | 'to'>): boolean {
  return a.from === b.from && a.to === b.to;
}
