// What the explorer says of a position, as plain JSON. The page reads this too.

/** How many of each game's half-moves are counted. */
export const COUNTED_PLIES = 50;

/** In place of a game's number, for games that were played on another site. */
export const NO_GAME = 0;

export const RESULTS = ['white', 'draw', 'black'] as const;

/** Who won. */
export type Won = (typeof RESULTS)[number];

export interface PlayedMove {
  /** In coordinates. */
  readonly move: string;
  /** Of the position that it leads to, if that has one. */
  readonly name: string | null;
  readonly games: number;
  readonly results: Readonly<Record<Won, number>>;
  /** The latest of those games that was played here, or `NO_GAME`. */
  readonly gameId: number;
}

export interface Explored {
  /** Of the last named position on the way here. */
  readonly name: string | null;
  /** The most played come first. */
  readonly moves: readonly PlayedMove[];
  /** False while some of the server's games have yet to be counted. */
  readonly isComplete: boolean;
}
