import { COLORS } from '../../chess/color.js';
import { History } from '../../chess/history.js';
import { oneLine, readNotes } from '../../chess/notation/pgn-comment.js';
import { orientationOf, withoutTag } from '../../chess/notation/pgn-tags.js';
import type { TreeGame } from '../../chess/notation/pgn-tree.js';
import type { PgnRecord } from '../../chess/notation/pgn-writer.js';
import type { Position } from '../../chess/position.js';
import { lineAfter, ROOT } from '../../chess/tree/move-tree.js';
import { TreeBuilder, treeOfHistory } from '../../chess/tree/tree-builder.js';
import { variantOf } from '../../chess/variant.js';
import { colorOf } from '../../game/game.js';
import { isMember } from '../../game/seat.js';
import type { GameRecord } from '../../service/game-record.js';
import { shortened } from '../../support/shortened.js';
import { exportedPgn } from '../../text/exported-pgn.js';
import type { StudySeed } from './studies.js';
import { type Study } from './study.js';
import { STUDY_LIMITS } from './values.js';

const RESULTS = ['1-0', '0-1', '1/2-1/2'] as const;

/** The board stands at this ply of the main line, or else at its end. */
export function seedOfTree(game: TreeGame, ply = Number.POSITIVE_INFINITY): StudySeed {
  const { tags, tree } = game;
  const known = (name: string): string | undefined =>
    /[^?\s]/.test(tags[name] ?? '') ? tags[name] : undefined;
  const players = known('White') && known('Black') && `${tags.White} v ${tags.Black}`;
  const name = oneLine(known('ChapterName') ?? players ?? known('Event') ?? '');
  return {
    name: shortened(name, STUDY_LIMITS.nameLength),
    game,
    cursor: lineAfter(tree, ROOT).slice(0, ply).at(-1)?.id ?? ROOT,
    isFlipped: (orientationOf(tags) ?? tree.start.turn) === 'black',
  };
}

/** With the tags from which the study would get its name and its side of the board again. */
export function exportedGame({ name, game, isFlipped }: Study, untitled: string): TreeGame {
  const reopened = seedOfTree(game);
  const orientation = isFlipped ? 'black' : 'white';
  const tags =
    reopened.isFlipped === isFlipped
      ? game.tags
      : { ...withoutTag(game.tags, 'Orientation'), Orientation: orientation };
  return { ...game, tags: (reopened.name || untitled) === name ? tags : { ...tags, ChapterName: name } };
}

export function seedOfPosition(position: Position): StudySeed {
  return seedOfHistory(History.from(position), {});
}

export function seedOfHistory(history: History, tags: TreeGame['tags'], ply?: number): StudySeed {
  const result = RESULTS.find((one) => one === tags.Result) ?? '*';
  return seedOfTree(treeGameOf({ tags, variant: variantOf(history.start), history, result }), ply);
}

/** It takes no name from its tags, since a player may have their data deleted. */
export function seedOfGame(record: GameRecord, memberId: string): StudySeed {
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
