import { readPgn, readPgnTrees } from '../../src/chess/notation/pgn-reader.js';
import { makeTreePgn } from '../../src/chess/notation/pgn-tree-writer.js';
import { unwrap } from '../../src/support/result.js';
import { english } from '../../src/text/english.js';
import { pgnFaultText } from '../../src/text/pgn-fault.js';
import { sansOf } from './chess.js';

/** Each game of a text, as its moves or as its error. */
export const gamesOf = (text: string) =>
  [...readPgn(text)].map(({ index, game }) =>
    game.ok ? sansOf(game.value.history).join(' ') : pgnFaultText(english, index, game.refusal),
  );

/** What follows the tags, on one line. */
export const movetextOf = (pgn: string) => pgn.slice(pgn.indexOf('\n\n')).trim().replaceAll('\n', ' ');

/** Each game of a text, as its whole movetext is written again, or as its error. */
export const treesOf = (text: string) =>
  [...readPgnTrees(text)].map(({ index, read }) => {
    const game = read();
    return game.ok ? movetextOf(makeTreePgn(game.value)) : pgnFaultText(english, index, game.refusal);
  });

export const treeGameOf = (text: string) => unwrap([...readPgnTrees(text)][0]!.read());
