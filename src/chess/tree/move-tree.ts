import { History } from '../history.js';
import type { Move } from '../move.js';
import type { Position } from '../position.js';
import type { Square } from '../square.js';
import { afterStep, type Step } from './step.js';

/** It names one move of one tree for good: no edit changes it, and none gives it to another move. */
export type NodeId = number;

/** The start position. */
export const ROOT: NodeId = 0;

export const SHAPE_COLORS = ['green', 'red', 'yellow', 'blue'] as const;

/** An arrow, or a circle if it ends where it starts. */
export interface Shape {
  readonly color: (typeof SHAPE_COLORS)[number];
  readonly from: Square;
  readonly to: Square;
}

export interface Comment {
  /** From the same count as the ids of moves. */
  readonly id: number;
  /** One line. */
  readonly text: string;
  readonly author?: Author | undefined;
}

export interface Author {
  /** A member's. A PGN gives none, so no file can make a comment anyone's own. */
  readonly id?: string | undefined;
  readonly name: string;
  /** The Lichess account that a PGN gave with the name. */
  readonly account?: string | undefined;
}

/** What PGN holds in braces. */
export interface Notes {
  readonly comments: readonly Comment[];
  readonly shapes: readonly Shape[];
  /** Other embedded commands, as they were written: `[%clk 0:05:00]`. */
  readonly commands: readonly string[];
}

export const NO_NOTES: Notes = { comments: [], shapes: [], commands: [] };

export interface TreeNode {
  readonly id: NodeId;
  /** The root has no parent and no step, and its `san` is empty. */
  readonly parent: NodeId | undefined;
  readonly step: Step | undefined;
  readonly san: string;
  /** Half-moves from the start. */
  readonly ply: number;
  /** The first goes on with this line, and the others are variations. */
  readonly children: readonly NodeId[];
  readonly nags: readonly number[];
  /** What stands before the move, where it opens a variation. */
  readonly lead: Notes;
  /** What follows the move. The root's stand before the game. */
  readonly notes: Notes;
}

/** A start position with lines of legal moves. Immutable. Nothing that walks it recurses, so depth costs no stack. */
export interface MoveTree {
  readonly start: Position;
  readonly nodes: ReadonlyMap<NodeId, TreeNode>;
  /** Above every id that the tree has ever had. */
  readonly nextId: number;
}

export const BARE_ROOT: TreeNode = {
  id: ROOT,
  parent: undefined,
  step: undefined,
  san: '',
  ply: 0,
  children: [],
  nags: [],
  lead: NO_NOTES,
  notes: NO_NOTES,
};

/** For an id that is known to be in the tree. */
export function nodeAt({ nodes }: Pick<MoveTree, 'nodes'>, id: NodeId): TreeNode {
  const node = nodes.get(id);
  if (!node) throw new Error(`The tree has no move ${id}`);
  return node;
}

export function moveCount({ nodes }: MoveTree): number {
  return nodes.size - 1;
}

/** The moves from the start to this one. */
export function pathTo(tree: MoveTree, id: NodeId): TreeNode[] {
  const path: TreeNode[] = [];
  for (let node = nodeAt(tree, id); node.parent !== undefined; node = nodeAt(tree, node.parent))
    path.push(node);
  return path.reverse();
}

/** The moves that follow this one in its own line. From the root, that is the main line. */
export function lineAfter(tree: MoveTree, id: NodeId): TreeNode[] {
  const line: TreeNode[] = [];
  for (let next = nodeAt(tree, id).children[0]; next !== undefined; next = line.at(-1)?.children[0])
    line.push(nodeAt(tree, next));
  return line;
}

/** The node and all that follow it, each before its children, and those in their order. */
export function subtree(tree: MoveTree, id: NodeId = ROOT): TreeNode[] {
  const found: TreeNode[] = [];
  for (const waiting = [id]; waiting.length > 0; ) {
    const node = nodeAt(tree, waiting.pop()!);
    found.push(node);
    for (const child of node.children.toReversed()) waiting.push(child);
  }
  return found;
}

export function opensVariation(tree: MoveTree, { id, parent }: TreeNode): boolean {
  return parent !== undefined && nodeAt(tree, parent).children[0] !== id;
}

/** The first move of the variation that holds this one. None on the main line. */
export function variationStart(tree: MoveTree, id: NodeId): TreeNode | undefined {
  return pathTo(tree, id).findLast((node) => opensVariation(tree, node));
}

/** How deep its PGN's parentheses go. */
export function nestingOf(tree: MoveTree): number {
  const depths = new Map<NodeId | undefined, number>();
  let deepest = 0;
  for (const node of subtree(tree)) {
    const depth = (depths.get(node.parent) ?? 0) + Number(opensVariation(tree, node));
    depths.set(node.id, depth);
    deepest = Math.max(deepest, depth);
  }
  return deepest;
}

/** The way to a node's position. A history holds no null move, so it starts after the last one. */
export function historyAt(tree: MoveTree, id: NodeId): History {
  let { start } = tree;
  let moves: Move[] = [];
  for (const { step } of pathTo(tree, id)) {
    if (step === 'pass') [start, moves] = [afterStep(History.from(start, moves).position, step), []];
    else if (step) moves.push(step);
  }
  return History.from(start, moves);
}

/** `12.` or `12...`, for the move that leads to a node. */
export function numberOf({ start }: MoveTree, { ply }: Pick<TreeNode, 'ply'>): string {
  const before = ply - (start.turn === 'white' ? 1 : 0);
  return `${start.fullmoves + (before >> 1)}${before % 2 === 0 ? '.' : '...'}`;
}

export function commentsOf({ lead, notes }: TreeNode): Comment[] {
  return [...lead.comments, ...notes.comments];
}

export function shapesOf({ lead, notes }: TreeNode): Shape[] {
  return [...lead.shapes, ...notes.shapes];
}
