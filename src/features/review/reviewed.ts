import { type ByColor, byColor, COLORS, type Color } from '../../chess/color.js';
import type { History } from '../../chess/history.js';
import type { PgnRecord } from '../../chess/notation/pgn-writer.js';
import { restoreHistory } from '../../chess/notation/stored-history.js';
import { type Variant, variantOf } from '../../chess/variant.js';
import { CHOSEN } from '../../engine/fair-play-guard.js';
import type { Origin } from '../../game/fair-play.js';
import { memberIds } from '../../game/seat.js';
import type { GameRecord } from '../../service/game-record.js';
import { originOf } from '../../service/ongoing-positions.js';
import { exportedPgn } from '../../text/exported-pgn.js';
import type { GameTitle } from '../focus/focus.js';
import { type GameInFile, keyOf, type OutsideGame } from '../viewer/outside-game.js';

/** A game to review: one that was played here, or one that a member has pasted or uploaded. */
export interface Reviewed {
  /** Names it in a button's id. */
  readonly key: string;
  readonly title: GameTitle;
  readonly history: History;
  readonly variant: Variant;
  /** Only those who played it here have an id. */
  readonly players: ByColor<{ readonly id?: string; readonly name: string }>;
  /** The members whose game it is. */
  readonly ownerIds: readonly string[];
  readonly origin: Origin;
  readonly pgn: () => PgnRecord;
  readonly record?: GameRecord;
}

export function playedHere(record: GameRecord): Reviewed {
  const { history, variant, players } = record.game;
  return {
    key: String(record.id),
    title: { id: record.id },
    history,
    variant,
    players,
    ownerIds: memberIds(players),
    origin: originOf(record),
    pgn: () => exportedPgn(record),
    record,
  };
}

export function playedElsewhere(game: OutsideGame): Reviewed {
  const { tags, result, names, index, gameCount } = game;
  const history = restoreHistory(game.history);
  const variant = variantOf(history.start);
  return {
    key: keyOf(game),
    title: { index, gameCount },
    history,
    variant,
    players: byColor((color) => ({ name: names[color] })),
    ownerIds: [game.ownerId],
    origin: CHOSEN,
    pgn: () => ({ tags: { White: names.white, Black: names.black, ...tags }, variant, history, result }),
  };
}

export function peoplesSides({ record }: Reviewed): Color[] {
  return COLORS.filter((color) => record?.game.players[color].kind !== 'computer');
}

/** Undefined for the key of a game that was played here, which is its number. */
export function placeInFile(key: string): GameInFile | undefined {
  const [viewId = '', index] = key.split('.');
  return index === undefined ? undefined : { viewId, index: Number(index) };
}
