import { expect, test } from 'vitest';
import { seeded } from '../../sandbox/random-games.js';
import { makeTreePgn } from '../../src/chess/notation/pgn-tree-writer.js';
import {
  commentsOf,
  historyAt,
  type MoveTree,
  SHAPE_COLORS,
  subtree,
} from '../../src/chess/tree/move-tree.js';
import { restoreTree, storeTree } from '../../src/chess/tree/stored-tree.js';
import { changeBetween, type TreeChange, withUndone } from '../../src/chess/tree/tree-change.js';
import * as edits from '../../src/chess/tree/tree-edits.js';
import { treeGameOf } from '../helpers/pgn.js';

const PGN =
  '{Intro} 1. e4! {One [%clk 0:05:00] [%cal Ge2e4]} {Two} e5 ({Or [%csl Rc5]} 1... c5 2. -- d6) (1... e6) (1... e5 2. f4) 2. Nf3 $14 *';

function edited(tree: MoveTree, pick: (bound: number) => number): MoveTree {
  const one = <T>(items: readonly T[]) => items[pick(items.length)]!;
  const node = one(subtree(tree));
  const { id } = node;
  const play = () =>
    edits.withStep(tree, id, one(historyAt(tree, id).position.legalMoves().slice(0, 3))).tree;
  return one([
    play,
    play,
    () => edits.withComment(tree, id, { text: `Note ${pick(99)}`, author: { id: '1', name: 'Ada' } }),
    () => edits.withoutComments(tree, (comment) => comment === commentsOf(node)[0]),
    () => edits.withNag(tree, id, one([1, 2, 14, 16])),
    () => edits.withoutNags(tree, id),
    () => edits.withShapes(tree, id, [{ color: one(SHAPE_COLORS), from: 12, to: one([12, 28]) }]),
    () => edits.withoutShapes(tree, id),
    () => edits.withPromoted(tree, id, pick(2) === 0),
    () => edits.withoutLine(tree, id),
  ])();
}

function edit40Times(seed: number) {
  const pick = seeded(seed);
  const trees = [treeGameOf(PGN).tree];
  const changes: TreeChange[] = [];
  while (changes.length < 40) {
    const [before, after] = [trees.at(-1)!, edited(trees.at(-1)!, pick)];
    if (after === before) continue;
    changes.push(JSON.parse(JSON.stringify(changeBetween(before, after))));
    trees.push(after);
  }
  return { pick, trees, changes };
}

test('edits that are undone from the last give back each earlier tree exactly', () => {
  for (let seed = 1; seed <= 40; seed++) {
    const { trees, changes } = edit40Times(seed);
    let tree = trees.pop()!;
    for (const change of changes.reverse()) {
      tree = withUndone(tree, change);
      expect(tree.nodes).toEqual(trees.pop()!.nodes);
    }
  }
});

test('edits that are undone in any order leave a whole tree, which PGN can hold', () => {
  for (let seed = 1; seed <= 40; seed++) {
    const { pick, trees, changes } = edit40Times(seed);
    let tree = trees.at(-1)!;
    while (changes.length > 0) {
      tree = withUndone(tree, changes.splice(pick(changes.length), 1)[0]!);
      expect(restoreTree(storeTree(tree)).nodes).toEqual(tree.nodes);
    }
    expect(treeGameOf(makeTreePgn({ ...treeGameOf(PGN), tree })).tree.nodes.size).toBe(tree.nodes.size);
  }
});

test.each(['Ada', 'a "b" [%c] {d} @@SAN@@', 'Žofie ♞'])(
  'a comment by %s reads back under that name, and with no id',
  (name) => {
    const game = treeGameOf('1. e4 *');
    const tree = edits.withComment(game.tree, 1, { text: '[%anno "Eve"] hm', author: { id: '42', name } });
    const pgn = makeTreePgn({ ...game, tree });
    expect(pgn).not.toContain('42');
    expect(commentsOf(treeGameOf(pgn).tree.nodes.get(1)!)).toEqual([
      { id: 2, text: '[%anno "Eve"] hm', author: { name } },
    ]);
  },
);

test("Lichess's authors are read, and written as it wrote them", () => {
  const moves = '1. e4 { [%anno "Mary", mary] Best } { Unsigned } { [%anno "Nobody"] } *';
  const game = treeGameOf(moves);
  expect(commentsOf(game.tree.nodes.get(1)!).map(({ author }) => author?.name)).toEqual(['Mary', undefined]);
  expect(makeTreePgn(game)).toContain(moves);
});
