// Plain values that chat and the page share.

export const RUSH_MODES = ['storm', 'race'] as const;
export type RushMode = (typeof RUSH_MODES)[number];

export const PUZZLE_MODES = ['streak', ...RUSH_MODES] as const;
export type PuzzleMode = (typeof PUZZLE_MODES)[number];

/** A race that is `off` has lapsed, or has lost its channel or all its players. */
export type RushPhase = 'waiting' | 'running' | 'over' | 'off';

/** What became of a player's last turn. */
export type RushOutcome = 'right' | 'solved' | 'wrong' | 'skipped';

export const RACERS = { least: 2, most: 10 } as const;

export type RushRefusal =
  | { readonly code: 'stale' | 'race-closed' | 'race-full' | 'too-few-racers' | 'time-up' | 'no-skip' }
  | { readonly code: 'banned'; readonly until: number | undefined };
