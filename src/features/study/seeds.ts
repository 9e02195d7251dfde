import { COLORS } from '../../chess/color.js';
import { History } from '../../chess/history.js';
import { readNotes } from '../../chess/notation/pgn-comment.js';
import type { TreeGame } from '../../chess/notation/pgn-tree.js';
import type { PgnRecord } from '../../chess/notation/pgn-writer.js';
import type { Position } from '../../chess/position.js';
import { lineAfter, moveCount, type NodeId, ROOT } from '../../chess/tree/move-tree.js';
import { TreeBuilder, treeOfHistory } from '../../chess/tree/tree-builder.js';
import { STANDARD_START, variantOf } from '../../chess/variant.js';
import { colorOf } from '../../game/game.js';
import { isMember } from '../../game/seat.js';
import type { GameRecord } from '../../service/game-record.js';
import { ok, type Result, refuse, unwrap } from '../../support/result.js';
import { exportedPgn } from '../../text/exported-pgn.js';
import { isTooLarge, storeGame } from './stored-game.js';
import type { StudySeed } from './studies.js';
import type { NewChapter } from './study.js';
import { chapterNameIn, isFlippedIn } from './study-pgn.js';
import { STUDY_LIMITS } from './values.js';

const RESULTS = ['1-0', '0-1', '1/2-1/2'] as const;

/** What one chapter starts from. */
export interface ChapterSeed extends Pick<StudySeed, 'source'> {
  readonly name: string;
  readonly game: TreeGame;
  readonly cursor: NodeId;
  readonly isFlipped: boolean;
}

/** The board stands at this ply of the main line, or else at its end. */
export function seedOfTree(game: TreeGame, ply = Number.POSITIVE_INFINITY): ChapterSeed {
  return {
    name: chapterNameIn(game.tags),
    game,
    cursor: lineAfter(game.tree, ROOT).slice(0, ply).at(-1)?.id ?? ROOT,
    isFlipped: isFlippedIn(game),
  };
}

/** Ready to be stored, or the limit that it passes. */
export function newChapter({
  name,
  game,
  cursor,
  isFlipped,
}: ChapterSeed): Result<NewChapter, 'moves' | 'kilobytes'> {
  if (moveCount(game.tree) > STUDY_LIMITS.moves) return refuse('moves');
  const content = storeGame(game);
  return isTooLarge(content) ? refuse('kilobytes') : ok({ name, cursor, isFlipped, content });
}

export function emptyChapter(name: string): NewChapter {
  return unwrap(newChapter({ ...seedOfPosition(STANDARD_START), name }));
}

export function seedOfPosition(position: Position): ChapterSeed {
  return seedOfHistory(History.from(position), {});
}

export function seedOfHistory(history: History, tags: TreeGame['tags'], ply?: number): ChapterSeed {
  const result = RESULTS.find((one) => one === tags.Result) ?? '*';
  return seedOfTree(treeGameOf({ tags, variant: variantOf(history.start), history, result }), ply);
}

/** It takes no name from its tags, since a player may have their data deleted. */
export function seedOfGame(record: GameRecord, memberId: string): ChapterSeed {
  const { id, game } = record;
  const players = COLORS.filter((side) => isMember(game.players[side])).map((side) => ({
    userId: game.players[side].id,
    side,
  }));
  return {
    ...seedOfTree(treeGameOf(exportedPgn(record))),
    name: '',
    isFlipped: colorOf(game, memberId) === 'black',
    source: { gameId: id, players },
  };
}

function treeGameOf({ tags, variant, history, result, annotations = [] }: PgnRecord): TreeGame {
  const bare = treeOfHistory(history);
  const builder = new TreeBuilder(bare);
  for (const { id, ply } of lineAfter(bare, ROOT))
    builder.change(id, { notes: readNotes([annotations[ply - 1]?.comment ?? ''], () => builder.newId()) });
  const given = Object.entries(tags).flatMap(([name, value]) =>
    value === undefined ? [] : [[name, value] as const],
  );
  return { tags: Object.fromEntries(given), variant, result, tree: builder.build() };
}
