// What is kept from the engine of a game on another site, which is known late, and whose players are not known.
import type { History } from '../chess/history.js';
import { type Layout, layoutOf, mayFollow, pieceCount } from '../chess/likeness.js';
import {
  type Guarded,
  type IsTheory,
  isCommonOpening,
  kept,
  type Origin,
  SMALL_ENDING,
  watched,
} from './fair-play.js';

/**
 * How many moves a side may have made since the site's copy: Lichess keeps back three plies, and more may follow. From
 * an opening, three would reach many of a member's other games.
 */
const UNSEEN_MOVES = { usually: 3, inOpening: 2 };
/** A line that has kept to a game for so many plies is that game. */
const OWN_PATH = 20;

export interface WatchedElsewhere {
  readonly layouts: readonly Layout[];
  readonly fromPlayer: Guarded;
  /** Undefined for a game from a set position, with which anyone could close any position to a server. */
  readonly fromOthers: Guarded | undefined;
  readonly isStillCommon: boolean;
}

const NOTHING: Guarded = { recent: [], all: new Set() };

export function watchedElsewhere(history: History, isTheory: IsTheory): WatchedElsewhere {
  const game = watched({ id: 0, startedAt: 0, hasTeam: false, history }, isTheory);
  return {
    layouts: layoutsOf(history),
    fromPlayer: game.fromPlayers,
    fromOthers: game.sharedFrom === undefined ? game : undefined,
    isStillCommon: isCommonOpening(history, isTheory),
  };
}

/**
 * As in a game here, with all of a line that is the game itself, and whatever the game may have reached since. In a
 * line that the member has not chosen alone, that is only what has followed its very position, or a start that they set.
 */
export function keptFromPlayer(game: WatchedElsewhere, line: History, origin: Origin['kind']): Guarded {
  const last = game.layouts.at(-1)!;
  const met = game.isStillCommon ? -1 : layoutsOf(line).indexOf(last);
  const shared = pliesShared(game, line);
  const hasSetStart = origin === 'asker' || origin === 'game';
  if (shared >= OWN_PATH || (met >= 0 && shared >= met) || (hasSetStart && startsAhead(game, line)))
    return keptWith(game, line);
  const unseen = unseenMoves(game);
  return keptWith(
    game,
    line,
    (layout, ply) => (met >= 0 && ply > met) || (origin === 'asker' && mayFollow(last, layout, unseen)),
  );
}

/**
 * One member can play both sides of a game elsewhere. So from the rest of a server only its very positions are kept,
 * and no small ending, unless their line is the game itself or is set up where the game may be by now.
 */
export function keptFromOnlooker(game: WatchedElsewhere, line: History): Guarded {
  const isSetUp =
    game.fromOthers && pieceCount(game.layouts.at(-1)!) >= SMALL_ENDING && startsAhead(game, line);
  if (isSetUp || pliesShared(game, line) >= OWN_PATH) return keptWith(game, line);
  const { recent, all } = game.fromOthers ?? NOTHING;
  return {
    recent: recent.filter(({ pieces }) => pieces >= SMALL_ENDING).map((one) => ({ ...one, margin: 0 })),
    all: new Set([...all].filter((layout) => pieceCount(layout) >= SMALL_ENDING)),
  };
}

/** What is kept from the game's player, and these positions of the line as they are: by default, all. */
function keptWith(
  { fromPlayer }: WatchedElsewhere,
  line: History,
  isKept: (layout: Layout, ply: number) => boolean = () => true,
): Guarded {
  const further = layoutsOf(line).flatMap((layout, ply) =>
    isKept(layout, ply) ? { ...kept(layout, ply, false), margin: 0 } : [],
  );
  return { ...fromPlayer, recent: [...fromPlayer.recent, ...further] };
}

function startsAhead(game: WatchedElsewhere, line: History): boolean {
  return !game.isStillCommon && mayFollow(game.layouts.at(-1)!, layoutsOf(line)[0]!, UNSEEN_MOVES.usually);
}

function unseenMoves({ layouts }: WatchedElsewhere): number {
  const isOpening = layouts.length <= OWN_PATH && pieceCount(layouts.at(-1)!) >= SMALL_ENDING;
  return UNSEEN_MOVES[isOpening ? 'inOpening' : 'usually'];
}

/** The length of the shorter, if the other begins with it. Else -1. */
function pliesShared(game: WatchedElsewhere, line: History): number {
  const layouts = layoutsOf(line).slice(0, game.layouts.length);
  return layouts.every((layout, ply) => layout === game.layouts[ply]) ? layouts.length - 1 : -1;
}

const LAYOUTS = new WeakMap<History, Layout[]>();

/** One line is held against many games. */
function layoutsOf(history: History): Layout[] {
  const layouts = LAYOUTS.get(history) ?? history.positions.map(({ board }) => layoutOf(board));
  LAYOUTS.set(history, layouts);
  return layouts;
}
