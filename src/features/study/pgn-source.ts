import { type TreeEntry, treesIn } from '../../chess/notation/pgn-reader.js';
import { resultOfTree } from '../../chess/notation/pgn-tree-writer.js';
import { moveCount } from '../../chess/tree/move-tree.js';
import { STUDY_LIMITS } from '../../service/study.js';
import { ok, type Result, refuse } from '../../support/result.js';
import { castlingNoteText } from '../../text/castling-note.js';
import { pgnFaultText } from '../../text/pgn-fault.js';
import type { Reader } from '../../text/reader.js';
import { studyRefusalText } from './refusals.js';
import { isTooLarge, storeGame } from './stored-game.js';

/** The games that follow the wanted one are read only to be counted, so not all of them are. */
const MOST_COUNTED = 100;

export interface ReadPgn {
  /** As it is stored, and within a study's limits, so that the main thread has little to do. */
  readonly content: string;
  /** What the member should know of how it was read. */
  readonly notes: readonly string[];
}

/** One game of a text, by its index from 0, or why it cannot be a study. With no index it is the first. */
export async function readStudyPgn(
  reader: Reader,
  text: AsyncIterable<string> | Iterable<string>,
  index: number | undefined,
): Promise<Result<ReadPgn, string>> {
  const wanted = index ?? 0;
  let entry: TreeEntry | undefined;
  let count = 0;
  for await (const next of treesIn(text)) {
    if (next.index === wanted) entry = next;
    if (++count > (index === undefined ? MOST_COUNTED : index)) break;
  }
  if (!entry)
    return refuse(count === 0 ? reader.say('pgn-no-game-found') : reader.say('study-pgn-only', { count }));
  const others =
    index === undefined && count > 1
      ? [
          count > MOST_COUNTED
            ? reader.say('study-pgn-more', { limit: MOST_COUNTED })
            : reader.say('study-pgn-games-holds', { count }),
        ]
      : [];

  const game = entry.read();
  if (!game.ok) return refuse([pgnFaultText(reader, wanted, game.refusal), ...others].join('\n'));
  if (moveCount(game.value.tree) > STUDY_LIMITS.moves)
    return refuse(studyRefusalText(reader, { code: 'study-limit', limit: 'moves' }));
  const content = storeGame(game.value);
  if (isTooLarge(content))
    return refuse(studyRefusalText(reader, { code: 'study-limit', limit: 'kilobytes' }));
  const { castlingNote, result } = game.value;
  const earned = resultOfTree(game.value);
  const notes = [
    ...others,
    castlingNote && castlingNoteText(reader, castlingNote),
    result !== '*' && result !== earned && reader.say('study-pgn-gives-result', { result, earned }),
  ];
  return ok({ content, notes: notes.filter((note) => typeof note === 'string') });
}
