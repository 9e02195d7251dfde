import { type TreeEntry, treesIn } from '../../chess/notation/pgn-reader.js';
import { resultOfTree } from '../../chess/notation/pgn-tree-writer.js';
import { moveCount } from '../../chess/tree/move-tree.js';
import { STUDY_LIMITS } from '../../service/study.js';
import { ok, type Result, refuse } from '../../support/result.js';
import { castlingNoteText } from '../../text/castling-note.js';
import { NO_GAME_FOUND, pgnFaultText } from '../../text/pgn-fault.js';
import { counted } from '../../text/phrases.js';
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
  if (!entry) return refuse(count === 0 ? NO_GAME_FOUND : `That PGN has only ${counted(count, 'game')}.`);
  const others =
    index === undefined && count > 1
      ? [
          `That PGN has ${count > MOST_COUNTED ? `more than ${MOST_COUNTED}` : count} games, and a study holds one, so I read the first. For another, send it again with its number as \`game\`.`,
        ]
      : [];

  const game = entry.read();
  if (!game.ok) return refuse([pgnFaultText(wanted, game.refusal), ...others].join('\n'));
  if (moveCount(game.value.tree) > STUDY_LIMITS.moves)
    return refuse(studyRefusalText({ code: 'study-limit', limit: 'moves' }));
  const content = storeGame(game.value);
  if (isTooLarge(content)) return refuse(studyRefusalText({ code: 'study-limit', limit: 'kilobytes' }));
  const { castlingNote, result } = game.value;
  const earned = resultOfTree(game.value);
  const notes = [
    ...others,
    castlingNote && castlingNoteText(castlingNote),
    result !== '*' &&
      result !== earned &&
      `The PGN gives the result as ${result}, but its last move ends the game ${earned}, so an export says ${earned}.`,
  ];
  return ok({ content, notes: notes.filter((note) => typeof note === 'string') });
}
