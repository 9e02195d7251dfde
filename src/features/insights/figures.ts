// What a member's games add up to. These are counts, and claim nothing.
import { COLORS, type Color } from '../../chess/color.js';
import type { Tally } from '../../service/archive.js';
import type { Site } from '../../sites/site.js';
import { ENDINGS, type Ending, type Outline, SPEEDS, type Speed } from '../elsewhere/outline.js';

export type Source = 'here' | 'file' | Site;

export interface CountedGame extends Outline {
  readonly source: Source;
  /** Set for a game that was played here. */
  readonly id?: number;
  /** Not kept of a game on a site. */
  readonly opponentId?: string;
}

/** Some of the games: those that have all that it names. */
export interface Group {
  readonly color?: Color;
  readonly opening?: string;
  readonly speed?: Speed;
}

export interface Score extends Tally {
  readonly group: Group;
  readonly games: number;
}

/** Shares of all the thinking time, by stage. */
export interface TimeUse {
  readonly games: number;
  readonly own: readonly number[];
  /** Undefined if every opponent was a computer. */
  readonly theirs: readonly number[] | undefined;
}

export interface Figures {
  readonly all: Score;
  readonly sources: readonly (readonly [Source, number])[];
  readonly colors: readonly Score[];
  /** The most played first. */
  readonly openings: readonly Score[];
  readonly speeds: readonly Score[];
  readonly endings: Readonly<Record<'win' | 'loss', readonly (readonly [Ending, number])[]>>;
  readonly time: TimeUse | undefined;
}

const MOST_OPENINGS = 12;

export function* figuresOf(games: readonly CountedGame[]): Generator<void, Figures> {
  const scores = (groups: readonly Group[]): Score[] =>
    groups.map((group) => scoreOf(games, group)).filter((score) => score.games > 0);
  const endings = (result: Outline['result']): [Ending, number][] =>
    counted(games.filter((game) => game.result === result).map(({ ending }) => ending)).sort(
      ([a], [b]) => ENDINGS.indexOf(a) - ENDINGS.indexOf(b),
    );
  const played = COLORS.flatMap((color) =>
    counted(games.flatMap((game) => (game.color === color && game.opening) || [])).map(
      ([opening, count]) => ({
        group: { color, opening },
        count,
      }),
    ),
  ).sort((a, b) => b.count - a.count);
  yield;
  const openings = scores(played.slice(0, MOST_OPENINGS).map(({ group }) => group));
  yield;
  return {
    all: scoreOf(games, {}),
    sources: counted(games.map(({ source }) => source)),
    colors: scores(COLORS.map((color) => ({ color }))),
    openings,
    speeds: scores(SPEEDS.map((speed) => ({ speed }))),
    endings: { win: endings('win'), loss: endings('loss') },
    time: timeUseOf(games),
  };
}

export function isIn({ color, opening, speed }: Group, game: Outline): boolean {
  return (
    (!color || game.color === color) &&
    (!opening || game.opening === opening) &&
    (!speed || game.speed === speed)
  );
}

export function scoreOf(games: readonly Outline[], group: Group): Score {
  const results = { win: 0, draw: 0, loss: 0 };
  for (const game of games) if (isIn(group, game)) results[game.result]++;
  const { win: wins, draw: draws, loss: losses } = results;
  return { group, games: wins + draws + losses, wins, draws, losses };
}

/** In the order in which they first come. */
export function counted<Key>(keys: readonly Key[]): [Key, number][] {
  const counts = new Map<Key, number>();
  for (const key of keys) counts.set(key, (counts.get(key) ?? 0) + 1);
  return [...counts];
}

/** A computer's use of time is no measure of a person's, so its games count only if there are no others. */
function timeUseOf(games: readonly Outline[]): TimeUse | undefined {
  const timed = games.filter(({ time }) => time);
  const withPeople = timed.filter(({ opponent }) => opponent !== 'computer');
  const used = withPeople.length > 0 ? withPeople : timed;
  const sharesOf = (whose: 'own' | 'theirs'): number[] | undefined => {
    const sums = [0, 1, 2].map((stage) => used.reduce((sum, { time }) => sum + time![whose][stage]!, 0));
    const total = sums.reduce((a, b) => a + b);
    return total > 0 ? sums.map((sum) => sum / total) : undefined;
  };
  const own = sharesOf('own');
  return own && { games: used.length, own, theirs: withPeople.length > 0 ? sharesOf('theirs') : undefined };
}
