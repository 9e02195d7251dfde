import { readdirSync, readFileSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import { parsePgn } from 'chessops/pgn';
import { type OutlineNode, outlineOf, theirOutlineOf } from '../../sandbox/tree-outline.js';
import { readPgnTrees } from '../../src/chess/notation/pgn-reader.js';
import type { TreeGame } from '../../src/chess/notation/pgn-tree.js';
import { makeTreePgn } from '../../src/chess/notation/pgn-tree-writer.js';
import { opensVariation } from '../../src/chess/tree/move-tree.js';
import { decodeText } from '../../src/support/decode-text.js';
import { unwrap } from '../../src/support/result.js';
import { english } from '../../src/text/english.js';
import { pgnFaultText } from '../../src/text/pgn-fault.js';

const ANNOTATED = /^(?!\s*\[).*[{($!?]/m;

/**
 * For each file that has a remark or a variation: Rookery's tree of each game must be chessops's, and what Rookery
 * writes must give that tree again, to both. Returns a line for each disagreement.
 */
export async function checkPgnTrees(folder: string): Promise<string[]> {
  const failures: string[] = [];
  const seen = { files: 0, games: 0, moves: 0, variations: 0, comments: 0, NAGs: 0, shapes: 0, commands: 0 };
  for (const name of readdirSync(folder).filter((file) => file.endsWith('.pgn'))) {
    const text = await decodeText(readFileSync(`${folder}/${name}`));
    if (!ANNOTATED.test(text)) continue;
    seen.files++;
    const theirs = parsePgn(text);
    const ours = [...readPgnTrees(text)];
    if (ours.length !== theirs.length) failures.push(`${name}: ${ours.length} games, not ${theirs.length}`);
    for (const { index, read } of ours.slice(0, theirs.length)) {
      const game = read();
      if (!game.ok) {
        failures.push(`${name}: ${pgnFaultText(english, index, game.refusal)}`);
        continue;
      }
      const { tree } = game.value;
      const outline = outlineOf(tree);
      const fault = difference('read', outline, theirOutlineOf(theirs[index]!)) ?? roundTripFault(game.value);
      if (fault) failures.push(`${name} ${index}: ${fault}`);
      seen.games++;
      seen.moves += outline.length - 1;
      seen.variations += [...tree.nodes.values()].filter((node) => opensVariation(tree, node)).length;
      for (const { nags, lead, notes } of outline) {
        seen.NAGs += nags.length;
        seen.comments += lead.texts.length + notes.texts.length;
        seen.shapes += lead.shapes.length + notes.shapes.length;
        seen.commands += lead.commands.length + notes.commands.length;
      }
    }
  }
  const counts = Object.entries(seen).map(([what, count]) => `${count} ${what}`);
  console.log(`pgn trees: ${counts.join(', ')}; ${failures.length} wrong`);
  return seen.games > 0 ? failures : ['No annotated games were found'];
}

function roundTripFault(game: TreeGame): string | undefined {
  const written = makeTreePgn(game);
  const outline = outlineOf(game.tree);
  const again = unwrap([...readPgnTrees(written)][0]!.read());
  const theirs = parsePgn(written)[0]!;
  const lostTag = Object.entries(game.tags).find(
    ([name, value]) =>
      value &&
      name !== 'FEN' &&
      name !== 'Variant' &&
      (again.tags[name] !== value || theirs.headers.get(name) !== value),
  );
  return (
    difference('written', outline, outlineOf(again.tree)) ??
    difference('written, for chessops', outline, theirOutlineOf(theirs)) ??
    (lostTag && `the tag ${lostTag[0]} has changed`) ??
    (makeTreePgn(again) === written ? undefined : 'a second writing differs')
  );
}

function difference(when: string, ours: OutlineNode[], other: OutlineNode[]): string | undefined {
  const longer = ours.length >= other.length ? ours : other;
  const index = longer.findIndex((_, at) => !isDeepStrictEqual(ours[at], other[at]));
  return index < 0
    ? undefined
    : `${when}: ${JSON.stringify(ours[index])}, not ${JSON.stringify(other[index])}`;
}
