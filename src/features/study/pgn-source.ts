import type { CastlingNote } from '../../chess/notation/castling-rights.js';
import type { PgnFault } from '../../chess/notation/pgn-game.js';
import { isDiagram, type TreeEntry, treesIn } from '../../chess/notation/pgn-reader.js';
import type { TreeGame } from '../../chess/notation/pgn-tree.js';
import { resultOfTree } from '../../chess/notation/pgn-tree-writer.js';
import { ok, type Result, refuse } from '../../support/result.js';
import { limitPassedBy, listed } from './chapters.js';
import { newChapter, seedOfTree } from './seeds.js';
import type { NewChapter } from './study.js';
import { studyNameIn } from './study-pgn.js';
import { STUDY_LIMITS } from './values.js';

/** Something about a PGN that its sender should know, or that keeps it from being a study. */
export type PgnNote =
  | { readonly code: 'no-game-found' | 'too-many-games' | 'choose-a-game' }
  | { readonly code: 'too-few-games' | 'chapters'; readonly count: number }
  | { readonly code: 'bad-pgn'; readonly index: number; readonly fault: PgnFault }
  | { readonly code: 'diagram-left-out' | 'in-game'; readonly index: number }
  | { readonly code: 'too-large'; readonly limit: keyof typeof STUDY_LIMITS }
  | { readonly code: 'castling'; readonly note: CastlingNote }
  | { readonly code: 'other-result'; readonly result: string; readonly earned: string };

export interface WantedPgn {
  /** One game, by its place from 0. Otherwise each game is a chapter. */
  readonly index?: number | undefined;
  /** Where the board of a single game is to stand. */
  readonly ply?: number | undefined;
}

export interface ReadPgn {
  readonly name: string;
  /** As they are stored, and within a study's limits, so that the main thread has little to do. */
  readonly chapters: readonly NewChapter[];
  /** What the member should know of how it was read. */
  readonly notes: readonly PgnNote[];
}

type Read<T> = Result<T, readonly PgnNote[]>;

/** So that the answer fits a message. */
const MOST_NOTES = 10;

/** All or nothing: a study that lacked a chapter unnoticed would be exported without it. */
export async function readStudyPgn(
  text: AsyncIterable<string> | Iterable<string>,
  { index, ply }: WantedPgn,
): Promise<Read<ReadPgn>> {
  const entries = await wantedEntries(text, index);
  if (!entries.ok) return entries;
  const isMany = entries.value.length > 1;
  const chapters: NewChapter[] = [];
  const tags: TreeGame['tags'][] = [];
  const notes: PgnNote[] = [];
  for (const entry of entries.value) {
    const which: PgnNote[] = isMany ? [{ code: 'in-game', index: entry.index }] : [];
    const advice: PgnNote[] = isMany ? [{ code: 'choose-a-game' }] : [];
    const game = entry.read();
    if (!game.ok) {
      if (!isMany || !isDiagram(entry, game.refusal))
        return refuse([{ code: 'bad-pgn', index: entry.index, fault: game.refusal }, ...advice]);
      notes.unshift({ code: 'diagram-left-out', index: entry.index });
      continue;
    }
    // A lesson of several chapters is read from its start.
    const chapter = newChapter(seedOfTree(game.value, isMany ? 0 : ply));
    if (!chapter.ok) return refuse([...which, { code: 'too-large', limit: chapter.refusal }, ...advice]);
    chapters.push(chapter.value);
    tags.push(game.value.tags);
    const limit = limitPassedBy(listed(chapters, 1));
    if (limit) return refuse([{ code: 'too-large', limit }, ...advice]);
    const own = notesOn(game.value);
    if (own.length > 0 && notes.length < MOST_NOTES) notes.push(...which, ...own);
  }
  if (chapters.length === 0) return refuse(notes.slice(0, MOST_NOTES));
  if (isMany) notes.unshift({ code: 'chapters', count: chapters.length });
  return ok({ name: studyNameIn(tags), chapters, notes });
}

/** No game's moves are read until it is known that there are not too many. */
async function wantedEntries(
  text: AsyncIterable<string> | Iterable<string>,
  index: number | undefined,
): Promise<Read<TreeEntry[]>> {
  const entries: TreeEntry[] = [];
  let count = 0;
  for await (const entry of treesIn(text)) {
    count++;
    if (entry.index === index) return ok([entry]);
    if (index === undefined && entries.push(entry) > STUDY_LIMITS.chapters)
      return refuse([{ code: 'too-many-games' }, { code: 'choose-a-game' }]);
  }
  if (count === 0) return refuse([{ code: 'no-game-found' }]);
  return index === undefined ? ok(entries) : refuse([{ code: 'too-few-games', count }]);
}

function notesOn(game: TreeGame & { readonly castlingNote?: CastlingNote | undefined }): PgnNote[] {
  const { castlingNote, result } = game;
  const earned = resultOfTree(game);
  const notes: PgnNote[] = castlingNote ? [{ code: 'castling', note: castlingNote }] : [];
  return result === '*' || result === earned ? notes : [...notes, { code: 'other-result', result, earned }];
}
