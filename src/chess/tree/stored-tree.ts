import { restoreMove, restoreStart, storeStart } from '../notation/stored-history.js';
import { makeCoordinates } from '../notation/uci.js';
import { type MoveTree, NO_NOTES, type NodeId, type Notes, subtree } from './move-tree.js';
import { PASS_SAN } from './step.js';
import { TreeBuilder } from './tree-builder.js';

interface StoredNode {
  readonly id: NodeId;
  /** The parent's id, the move in coordinates, and its SAN. The root has none. */
  readonly move?: readonly [NodeId, string, string] | undefined;
  readonly nags?: readonly number[] | undefined;
  readonly lead?: Notes | undefined;
  readonly notes?: Notes | undefined;
}

/** A tree as plain JSON, for a database row, another thread or a page. */
export interface StoredTree {
  readonly startFen: string;
  readonly nextId: number;
  /** Each before its children, and those in their order. */
  readonly nodes: readonly StoredNode[];
}

export function storeTree(tree: MoveTree): StoredTree {
  const nodes = subtree(tree).map(
    ({ id, parent, step, san, nags, lead, notes }): StoredNode => ({
      id,
      move: step && [parent!, step === 'pass' ? PASS_SAN : makeCoordinates(step), san],
      nags: nags.length > 0 ? nags : undefined,
      lead: unlessEmpty(lead),
      notes: unlessEmpty(notes),
    }),
  );
  return { startFen: storeStart(tree.start), nextId: tree.nextId, nodes };
}

/** For what `storeTree` wrote: the moves are not checked again. */
export function restoreTree({ startFen, nextId, nodes }: StoredTree): MoveTree {
  const builder = TreeBuilder.from(restoreStart(startFen));
  for (const { id, move, nags = [], lead = NO_NOTES, notes = NO_NOTES } of nodes) {
    if (move) builder.add(move[0], move[1] === PASS_SAN ? 'pass' : restoreMove(move[1]), move[2], id);
    builder.change(id, { nags, lead, notes });
  }
  return { ...builder.build(), nextId };
}

function unlessEmpty(notes: Notes): Notes | undefined {
  return notes.comments.length + notes.shapes.length + notes.commands.length > 0 ? notes : undefined;
}
