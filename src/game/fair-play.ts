// Which positions would tell a member something about a game that is being played, or about their homework.
import { homeRow } from '../chess/color.js';
import type { History } from '../chess/history.js';
import { disguisesOf, isWithin, type Layout, layoutOf, pieceCount, turnsOf } from '../chess/likeness.js';
import type { Position } from '../chess/position.js';
import { rowOf, SQUARES } from '../chess/square.js';
import { hasStandardRules, STANDARD_START, usualStart } from '../chess/variant.js';

export type HelpRefusal =
  /** It says no more of the game, which may be in a channel that the member cannot see. */
  | { readonly code: 'ongoing-game-help'; readonly whose: 'own' | 'server' }
  | { readonly code: 'site-game-help'; readonly site: 'lichess' | 'chesscom' }
  | { readonly code: 'homework-help'; readonly homework: number; readonly position: number };

/** Which positions of a line the engine's answer tells about. One on a candidate line judges the moves that led to it. */
export type Asked = 'last' | 'candidate-line' | 'every';

/** Where a line comes from, which says how far the asker could have chosen it. */
export type Origin =
  | { readonly kind: 'asker' }
  /** Somebody else has chosen it for them. */
  | { readonly kind: 'exercise' }
  /** The course has set its start, and the engine has played the other side. */
  | { readonly kind: 'lesson' }
  /** It is a game of this database. One that has not ended is against the computer. */
  | {
      readonly kind: 'game';
      readonly id: number;
      readonly startedAt: number;
      readonly endedAt?: number | undefined;
    };

interface Kept {
  readonly ply: number;
  /** As it stands, and turned if it can be. */
  readonly layouts: readonly Layout[];
  readonly pieces: number;
  /** By how many pieces another may differ, and still give it away. */
  readonly margin: number;
}

/** What is kept from the engine. */
export interface Guarded {
  readonly recent: readonly Kept[];
  /** Those, and the earlier ones. None may be set up as it is. */
  readonly all: ReadonlySet<Layout>;
  /** Its positions are kept as they are even where a line's first moves are open to all. */
  readonly isKeptInOpenings?: boolean;
}

/** A game that people are playing, as the guard knows it. */
export interface Watched extends Guarded {
  readonly id: number;
  readonly startedAt: number;
  /** In a game from a set position: the first ply that no member could have chosen alone. */
  readonly sharedFrom: number | undefined;
  readonly fromPlayers: Guarded;
}

/** What one asker may not learn through one line. */
export interface Secret {
  readonly guarded: Guarded;
  /** The line was complete before there was anything to keep, so none of its moves is a try. */
  readonly isLater: boolean;
}

export type IsTheory = (position: Position) => boolean;

const RECENT_PLIES = 8;
const CANDIDATE_PLIES = 12;
const OPEN_PLIES = { most: 10, pastTheory: 4 };
/** Until here, and with so many pieces, unrelated games often differ by only a few. */
const ALIKE = { untilPly: 20, fromPieces: 28, margin: 2 };
/** With fewer pieces, unrelated games often meet again. */
export const SMALL_ENDING = 12;

export function guardedOf(history: History, isTheory: IsTheory): Guarded {
  const isFromUsualStart = isUsualStart(history.start);
  const first = isFromUsualStart ? lastOpenPly(history, isTheory) + 1 : 0;
  const isFromOpening = isFromUsualStart || isTheory(history.start);
  const layouts = history.positions.slice(first).map(({ board }) => layoutOf(board));
  const recent = layouts.slice(-RECENT_PLIES).map((layout, index, { length }) => {
    const ply = history.length - (length - 1 - index);
    return kept(layout, ply, isFromOpening && ply < ALIKE.untilPly);
  });
  return { recent, all: new Set(layouts) };
}

/** A team is whoever turns up, so against one a member alone can set a position and make the first move. */
export function watched(
  { hasTeam, history, ...game }: { id: number; startedAt: number; hasTeam: boolean; history: History },
  isTheory: IsTheory,
): Watched {
  const sharedFrom = isUsualStart(history.start) ? undefined : hasTeam ? 2 : 1;
  const guarded = guardedOf(history, isTheory);
  return { ...guarded, ...game, sharedFrom, fromPlayers: withFirstMoves(guarded, history, isTheory) };
}

/** A game's first moves are open to others, who may play them too. Its players may ask only about those with a name. */
function withFirstMoves(guarded: Guarded, history: History, isTheory: IsTheory): Guarded {
  // A variant has no names, and its 1. e4 would close that move in every game of its players'.
  if (!hasStandardRules(history.start)) return guarded;
  const early = history.positions.slice(0, OPEN_PLIES.most + 1).flatMap((position, ply) => {
    const layout = layoutOf(position.board);
    const isOpen =
      ply <= history.length - RECENT_PLIES || guarded.all.has(layout) || isKnown(position, isTheory);
    return isOpen ? [] : [kept(layout, ply, true)];
  });
  if (early.length === 0) return guarded;
  const all = new Set([...guarded.all, ...early.flatMap(({ layouts }) => layouts)]);
  return { recent: [...early, ...guarded.recent], all, isKeptInOpenings: true };
}

/** Every position of a solution. A named opening is in any book, and to guard one would close it to a whole role. */
export function guardedSolution({ positions }: History, isTheory: IsTheory): Guarded {
  const layouts = positions.filter((one) => !isKnown(one, isTheory)).map(({ board }) => layoutOf(board));
  return {
    recent: layouts.map((layout, ply) => kept(layout, ply, pieceCount(layout) >= ALIKE.fromPieces)),
    all: new Set(layouts),
    isKeptInOpenings: true,
  };
}

/**
 * A game binds its players fully. Anyone can set any position, so it binds the game of another only if that could have
 * been made to copy it, or as far as it does follow the moves.
 */
export function secretOf(
  game: Watched,
  origin: Origin,
  { isOwn, isSteered }: { isOwn: boolean; isSteered: boolean },
): Secret {
  const isOlder = origin.kind === 'game' && origin.id < game.id;
  const isLater = isOlder && origin.endedAt !== undefined && origin.endedAt <= game.startedAt;
  const only = (recent: readonly Kept[]): Secret => ({ guarded: { recent, all: new Set() }, isLater });
  const exactly = (one: Kept): Kept => ({ ...one, margin: 0 });
  const { sharedFrom, recent } = game;
  if (isOwn) return { guarded: game.fromPlayers, isLater };
  if (sharedFrom !== undefined && isLater) return only([]);
  if (sharedFrom !== undefined && (isOlder || isSteered))
    return only(recent.filter(({ ply }) => ply >= sharedFrom).map(exactly));
  // A relay would have been stopped in the opening.
  if (isSteered) return only(recent.map((one) => (one.pieces < SMALL_ENDING ? exactly(one) : one)));
  return { guarded: game, isLater };
}

/** Whether it is played against the computer from a start that tells nothing, so that nobody can lead it to a position. */
export function isSteeredByComputer({ start }: History, origin: Origin, isTheory: IsTheory): boolean {
  if (origin.kind === 'lesson') return true;
  return origin.kind === 'game' && origin.endedAt === undefined && isKnown(start, isTheory);
}

/** `disguises` are those of one position. `isSetUp` is for a position that was given, and not reached by moves. */
export function givesAway({ recent, all }: Guarded, disguises: readonly Layout[], isSetUp: boolean): boolean {
  if (isSetUp && disguises.some((asked) => all.has(asked))) return true;
  const count = pieceCount(disguises[0]!);
  return recent.some(
    ({ layouts, pieces, margin }) =>
      Math.abs(pieces - count) <= margin &&
      layouts.some((layout) => disguises.some((asked) => isWithin(margin, layout, asked))),
  );
}

/** Each secret that an answer about the line would give away, with the plies of the positions that tell of it. */
export function* meetings<Some extends Secret>(
  secrets: readonly Some[],
  line: History,
  asked: Asked,
  isTheory: IsTheory,
): Generator<void, Map<Some, number[]>> {
  const reach = { last: 0, 'candidate-line': CANDIDATE_PLIES, every: line.length }[asked];
  const looked: { ply: number; disguises: Layout[] }[] = [];
  for (const [ply, { board }] of line.positions.entries()) {
    if (ply === 0 || ply >= line.length - reach)
      looked.push({ ply, disguises: disguisesOf(layoutOf(board)) });
    yield;
  }
  const common: boolean[] = [];
  const found = new Map<Some, number[]>();
  for (const secret of secrets) {
    const { guarded, isLater } = secret;
    const isSame = (disguises: readonly Layout[]): boolean => disguises.some((one) => guarded.all.has(one));
    const isClosed = ({ ply, disguises }: (typeof looked)[number]): boolean =>
      (guarded.isKeptInOpenings && isSame(disguises)) ||
      !(common[ply] ??= isCommonOpening(line.upTo(ply), isTheory));
    const met: number[] = [];
    for (const one of looked) {
      if (givesAway(guarded, one.disguises, one.ply === 0) && isClosed(one)) met.push(one.ply);
      yield;
    }
    if (met.length === 0) continue;
    // What leads up to a meeting in the same way, and what is tried after it, tell of it too.
    const shared = looked.filter((one) => isSame(one.disguises) && isClosed(one)).map(({ ply }) => ply);
    const tried = isLater
      ? []
      : met.flatMap((ply) => [...line.positions.keys()].slice(ply, ply + CANDIDATE_PLIES + 1));
    found.set(secret, [...new Set([...met, ...shared, ...tried])]);
  }
  return found;
}

/** Whether a move is left to judge, other than those of a common opening. */
export function hasMoveLeft(line: History, withheld: ReadonlySet<number>, isTheory: IsTheory): boolean {
  return line.moves.some(
    (_move, ply) =>
      !withheld.has(ply) && !withheld.has(ply + 1) && !isCommonOpening(line.upTo(ply + 1), isTheory),
  );
}

/** Whether anyone may study the last position of this line, whatever is being played. */
export function isCommonOpening(line: History, isTheory: IsTheory): boolean {
  if (isKnown(line.position, isTheory)) return true;
  return isUsualStart(line.start) && line.length <= lastOpenPly(line, isTheory);
}

function isKnown(position: Position, isTheory: IsTheory): boolean {
  return isUsualStart(position) || isTheory(position);
}

export function kept(layout: Layout, ply: number, isAlike: boolean): Kept {
  const pieces = pieceCount(layout);
  return { ply, layouts: turnsOf(layout), pieces, margin: isAlike ? ALIKE.margin : marginFor(pieces) };
}

function lastOpenPly({ positions }: History, isTheory: IsTheory): number {
  const lastTheory = Math.max(0, positions.slice(0, OPEN_PLIES.most + 1).findLastIndex(isTheory));
  return Math.min(lastTheory + OPEN_PLIES.pastTheory, OPEN_PLIES.most);
}

/** A variant's own start, or a shuffle of the standard home ranks as in Chess960. */
function isUsualStart({ rules, board }: Position): boolean {
  if (board.equals(usualStart(rules).board)) return true;
  return SQUARES.every((square) => {
    const [piece, usual] = [board.at(square), STANDARD_START.board.at(square)];
    const isHome = usual && rowOf(square) === homeRow(usual.color);
    // Flipping the row bits gives the square opposite.
    return isHome
      ? piece?.color === usual.color && piece.role === board.at(square ^ 56)?.role
      : piece === usual;
  });
}

/** The fewer the pieces, the more each one changes a position. */
function marginFor(pieces: number): number {
  return pieces >= 20 ? 4 : pieces >= 12 ? 3 : pieces >= 6 ? 2 : 1;
}
