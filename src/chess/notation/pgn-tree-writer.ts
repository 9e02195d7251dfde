import {
  historyAt,
  lineAfter,
  type MoveTree,
  type NodeId,
  nodeAt,
  numberOf,
  ROOT,
  type TreeNode,
} from '../tree/move-tree.js';
import { finished } from './finished.js';
import { writeNotes } from './pgn-comment.js';
import { withoutTag } from './pgn-tags.js';
import type { TreeGame } from './pgn-tree.js';
import { type PgnResult, pgnText, Wrapped } from './pgn-writer.js';

const WINS = { white: '1-0', black: '0-1' } as const;

/** One thing in the order in which PGN, and print, give a tree. */
export type TreeItem = '(' | ')' | TreeNode;

/** The moves that follow a node: each, then its alternatives in parentheses, then the rest of its line. */
export function inWrittenOrder(tree: MoveTree, from: NodeId = ROOT): TreeItem[] {
  const items: TreeItem[] = [];
  // An id stands for all that follows that node.
  const waiting: (TreeItem | NodeId)[] = [from];
  for (let next = waiting.pop(); next !== undefined; next = waiting.pop()) {
    if (typeof next !== 'number') {
      items.push(next);
      continue;
    }
    const [main, ...alternatives] = nodeAt(tree, next).children;
    if (main === undefined) continue;
    waiting.push(main);
    for (const other of alternatives.reverse()) waiting.push(')', other, nodeAt(tree, other), '(');
    waiting.push(nodeAt(tree, main));
  }
  return items;
}

/** The result that the main line earns by ending the game, or else the stated one. A line with a pass earns none. */
export function resultOfTree({ tree, result }: TreeGame): PgnResult {
  const main = lineAfter(tree, ROOT);
  const isPlayed = main.every(({ step }) => step !== 'pass');
  const end = isPlayed && historyAt(tree, main.at(-1)?.id ?? ROOT).position.end();
  if (!end) return result;
  return end.winner ? WINS[end.winner] : '1/2-1/2';
}

/** As `makePgn`, with every variation and remark. */
export function makeTreePgn(game: TreeGame): string {
  return finished(writeTreePgn(game));
}

/** As `makeTreePgn`. It yields after each move. */
export function* writeTreePgn(game: TreeGame): Generator<void, string> {
  const { variant, tree } = game;
  const result = resultOfTree(game);
  // That tag tells how the other result came about.
  const tags = result === game.result ? game.tags : withoutTag(game.tags, 'Termination');
  let needsNumber = true;
  const moves = new Wrapped().add(writeNotes(nodeAt(tree, ROOT).notes));
  for (const item of inWrittenOrder(tree)) {
    yield;
    if (typeof item === 'string') {
      needsNumber = true;
      moves.add([item]);
      continue;
    }
    const [lead, notes, number] = [writeNotes(item.lead), writeNotes(item.notes), numberOf(tree, item)];
    const isNumbered = needsNumber || lead.length > 0 || !number.endsWith('...');
    needsNumber = notes.length > 0;
    const nags = item.nags.map((nag) => `$${nag}`);
    moves
      .add(lead)
      .add([...(isNumbered ? [number] : []), item.san, ...nags])
      .add(notes);
  }
  return pgnText({ tags, variant, result }, tree.start, moves);
}
