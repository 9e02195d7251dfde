import { parsePgn } from 'chessops/pgn';
import { expect, test } from 'vitest';
import { seeded } from '../../../sandbox/random-games.js';
import { outlineOf, theirOutlineOf } from '../../../sandbox/tree-outline.js';
import { makeTreePgn } from '../../../src/chess/notation/pgn-tree-writer.js';
import {
  historyAt,
  lineAfter,
  type MoveTree,
  nodeAt,
  opensVariation,
  pathTo,
  ROOT,
  SHAPE_COLORS,
  subtree,
} from '../../../src/chess/tree/move-tree.js';
import { restoreTree, storeTree } from '../../../src/chess/tree/stored-tree.js';
import { TreeBuilder } from '../../../src/chess/tree/tree-builder.js';
import * as edits from '../../../src/chess/tree/tree-edits.js';
import { chess960Position, STANDARD_START, variantOf } from '../../../src/chess/variant.js';
import { at } from '../../helpers/chess.js';
import { gamesOf, treeGameOf } from '../../helpers/pgn.js';

const SCALE = Number(process.env.PROPERTY_SCALE ?? 1);
const TIMEOUT = SCALE * 60_000;
const STARTS = [
  STANDARD_START,
  at('r3k2r/1P4P1/2n5/8/8/5N2/1p4p1/R3K2R b KQkq - 0 23'),
  chess960Position(77),
];
const WORDS = [
  'good',
  '12...',
  'Nf3',
  '1-0',
  '*',
  '(',
  ')',
  '{',
  ';',
  '%',
  '$1',
  '[Event "x"]',
  'né',
  '♞',
  '"',
  '\\',
];
/** Other programs read these in the wide form that they are written in. */
const ESCAPED_WORDS = ['}', '[%cal Ge2e4]', '@@StartBracket@@', '@@@'];

type Pick = ReturnType<typeof seeded>;

function edited(tree: MoveTree, pick: Pick, words: readonly string[]): MoveTree {
  const ids = [...tree.nodes.keys()];
  const id = pick(3) > 0 ? ids.at(-1)! : ids[pick(ids.length)]!;
  const kind = pick(40);
  if (kind < 6) {
    const text = Array.from({ length: 1 + pick(25) }, () => words[pick(words.length)]).join(' ');
    return edits.withComment(tree, id, { text });
  }
  if (kind < 9) return id === ROOT ? tree : edits.withNag(tree, id, 1 + pick(255));
  if (kind < 12) {
    const from = pick(64);
    return edits.withShapes(tree, id, [
      { color: SHAPE_COLORS[pick(4)]!, from, to: pick(2) ? from : pick(64) },
    ]);
  }
  if (kind < 14) return edits.withPromoted(tree, id, pick(2) === 0);
  if (kind < 15) return edits.withoutLine(tree, ids.at(-1 - pick(Math.min(ids.length, 5)))!);
  const { position } = historyAt(tree, id);
  const moves = position.legalMoves();
  if (moves.length === 0) return tree;
  return edits.withStep(tree, id, kind === 15 && !position.isCheck() ? 'pass' : moves[pick(moves.length)]!)
    .tree;
}

/** Every tenth is ten times the usual size. */
function generated(words: readonly string[]): MoveTree[] {
  return Array.from({ length: 40 * SCALE }, (_, seed) => {
    const pick = seeded(seed);
    let tree = TreeBuilder.from(STARTS[seed % STARTS.length]!).build();
    for (let left = seed % 10 === 0 ? 1200 : pick(120); left > 0; left--) tree = edited(tree, pick, words);
    const builder = new TreeBuilder(tree);
    for (const node of subtree(tree))
      if (opensVariation(tree, node) && pick(3) === 0)
        builder.change(node.id, {
          lead: { comments: [{ id: builder.newId(), text: 'Or' }], shapes: [], commands: ['[%eval #-3]'] },
        });
    return builder.build();
  });
}

const pgnOf = (tree: MoveTree) =>
  makeTreePgn({ tags: {}, variant: variantOf(tree.start), result: '*', tree });

test('any tree is the same after it is written and read, or stored', { timeout: TIMEOUT }, () => {
  for (const tree of generated([...WORDS, ...ESCAPED_WORDS])) {
    expect(outlineOf(treeGameOf(pgnOf(tree)).tree)).toEqual(outlineOf(tree));
    const restored = restoreTree(JSON.parse(JSON.stringify(storeTree(tree))));
    expect([subtree(restored), restored.nextId]).toEqual([subtree(tree), tree.nextId]);
  }
});

test("arrows and circles in Chess.com's form read as in the usual one", { timeout: TIMEOUT }, () => {
  const colors: Record<string, string> = {
    G: '#96be46',
    R: '#f42a32',
    Y: 'rgb(255, 170, 0)',
    B: '%2352b0dc',
  };
  for (const tree of generated(WORDS)) {
    const pgn = pgnOf(tree).replace(/\[%c([as])l ([^\]]*)\]/g, (_, kind: string, list: string) => {
      const items = list.split(',').map((item) => `${item.slice(1)};color;${colors[item[0]!]};opacity;0.8`);
      return `[%${kind === 'a' ? 'c_arrow' : 'c_highlight'}\n${items.join(',')}]`;
    });
    expect(outlineOf(treeGameOf(pgn).tree)).toEqual(outlineOf(tree));
  }
});

test('chessops reads the same tree, and the plain reader its main line', { timeout: TIMEOUT }, () => {
  for (const tree of generated(WORDS)) {
    const pgn = pgnOf(tree);
    expect(parsePgn(pgn).map(theirOutlineOf)).toEqual([outlineOf(tree)]);
    const sans = lineAfter(tree, ROOT).map(({ san }) => san);
    const read = gamesOf(pgn).map((game) => game.replace(/.*null move.*/, 'refused'));
    expect(read).toEqual([sans.includes('--') ? 'refused' : sans.join(' ')]);
  }
});

test('through any edits an id names one line of moves, and every node can be reached', {
  timeout: TIMEOUT,
}, () => {
  for (let seed = 0; seed < 10 * SCALE; seed++) {
    const pick = seeded(seed);
    const lines = new Map<number, string>();
    let tree = TreeBuilder.from(STANDARD_START).build();
    for (let step = 0; step < 150; step++) {
      tree = edited(tree, pick, WORDS);
      const now = subtree(tree).map(
        ({ id }) =>
          [
            id,
            pathTo(tree, id)
              .map(({ san }) => san)
              .join(),
          ] as const,
      );
      expect(now.filter(([id, line]) => (lines.get(id) ?? line) !== line)).toEqual([]);
      expect(now).toHaveLength(tree.nodes.size);
      for (const [id, line] of now) lines.set(id, line);
    }
    const last = [...tree.nodes.keys()].at(-1)!;
    const promoted = edits.withPromoted(tree, last, true);
    expect(lineAfter(promoted, ROOT).at(nodeAt(tree, last).ply - 1)?.id).toBe(last);
  }
});
