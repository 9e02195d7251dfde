import type { CastlingNote } from '../../chess/notation/castling-rights.js';
import type { PgnFault } from '../../chess/notation/pgn-game.js';
import { type TreeEntry, treesIn } from '../../chess/notation/pgn-reader.js';
import { resultOfTree } from '../../chess/notation/pgn-tree-writer.js';
import { moveCount } from '../../chess/tree/move-tree.js';
import { ok, type Result, refuse } from '../../support/result.js';
import { isTooLarge, storeGame } from './stored-game.js';
import { STUDY_LIMITS } from './values.js';

/** The games that follow the wanted one are read only to be counted, so not all of them are. */
const MOST_COUNTED = 100;

/** Something about a PGN that its sender should know, or that keeps it from being a study. */
export type PgnNote =
  | { readonly code: 'no-game-found' }
  | { readonly code: 'too-few-games' | 'several-games' | 'more-games-than'; readonly count: number }
  | { readonly code: 'bad-pgn'; readonly index: number; readonly fault: PgnFault }
  | { readonly code: 'too-large'; readonly limit: 'moves' | 'kilobytes' }
  | { readonly code: 'castling'; readonly note: CastlingNote }
  | { readonly code: 'other-result'; readonly result: string; readonly earned: string };

export interface ReadPgn {
  /** As it is stored, and within a study's limits, so that the main thread has little to do. */
  readonly content: string;
  /** What the member should know of how it was read. */
  readonly notes: readonly PgnNote[];
}

/** One game of a text, by its index from 0, or why it cannot be a study. With no index it is the first. */
export async function readStudyPgn(
  text: AsyncIterable<string> | Iterable<string>,
  index: number | undefined,
): Promise<Result<ReadPgn, readonly PgnNote[]>> {
  const wanted = index ?? 0;
  let entry: TreeEntry | undefined;
  let count = 0;
  for await (const next of treesIn(text)) {
    if (next.index === wanted) entry = next;
    if (++count > (index === undefined ? MOST_COUNTED : index)) break;
  }
  if (!entry) return refuse([count === 0 ? { code: 'no-game-found' } : { code: 'too-few-games', count }]);
  const notes: PgnNote[] = [];
  if (index === undefined && count > 1)
    notes.push(
      count > MOST_COUNTED
        ? { code: 'more-games-than', count: MOST_COUNTED }
        : { code: 'several-games', count },
    );

  const game = entry.read();
  if (!game.ok) return refuse([{ code: 'bad-pgn', index: wanted, fault: game.refusal }, ...notes]);
  if (moveCount(game.value.tree) > STUDY_LIMITS.moves) return refuse([{ code: 'too-large', limit: 'moves' }]);
  const content = storeGame(game.value);
  if (isTooLarge(content)) return refuse([{ code: 'too-large', limit: 'kilobytes' }]);

  const { castlingNote, result } = game.value;
  const earned = resultOfTree(game.value);
  if (castlingNote) notes.push({ code: 'castling', note: castlingNote });
  if (result !== '*' && result !== earned) notes.push({ code: 'other-result', result, earned });
  return ok({ content, notes });
}
