import type { MatchFault } from '../team-matches.js';

/** A rule that changes the pairing and nothing else. */
export type PairingRule = 'acceleration' | 'forbidden-pairs' | 'order-by-rank' | 'other-system';

export type TrfCause =
  | { readonly code: 'no-players' }
  | { readonly code: 'bad-start'; readonly text: string }
  | { readonly code: 'bad-number' }
  | { readonly code: 'bad-columns' }
  | { readonly code: 'bad-round'; readonly round: number; readonly text: string }
  | { readonly code: 'too-many-rounds'; readonly most: number }
  | { readonly code: 'doubtful-bye' }
  | { readonly code: 'repeated-number'; readonly player: number; readonly otherLine: number }
  | { readonly code: 'unknown-player'; readonly player: number }
  | { readonly code: 'own-opponent'; readonly round: number }
  | {
      readonly code: 'sides-differ';
      readonly about: 'opponent' | 'color' | 'result';
      readonly round: number;
      readonly player: number;
      readonly opponent: number;
      readonly otherLine: number;
    }
  | { readonly code: 'wrong-points'; readonly stated: number; readonly counted: number }
  | { readonly code: 'wrong-player-count'; readonly stated: number; readonly counted: number }
  | { readonly code: 'wrong-round-count'; readonly stated: number; readonly counted: number }
  | { readonly code: 'bad-setting'; readonly setting: 'count' | 'color' | 'byes'; readonly text: string }
  | { readonly code: 'settings-differ'; readonly otherLine: number }
  | {
      readonly code: 'bye-differs';
      readonly player: number;
      readonly round: number;
      readonly otherLine: number;
    }
  | { readonly code: 'bye-without-games'; readonly round: number }
  | { readonly code: 'other-points' }
  | { readonly code: 'bad-team' }
  | { readonly code: 'listed-twice'; readonly player: number; readonly otherLine: number }
  // These stop only the ranking of teams.
  | MatchFault
  | { readonly code: 'team-rule' }
  // The rest stop only a pairing.
  | { readonly code: 'team-event' }
  | { readonly code: 'unsupported'; readonly rule: PairingRule }
  | { readonly code: 'round-robin' }
  | { readonly code: 'too-many-players'; readonly most: number }
  | {
      readonly code: 'result-missing';
      readonly round: number;
      readonly player: number;
      readonly opponent: number;
    }
  | { readonly code: 'all-played'; readonly rounds: number };

/** `line` counts from 1. A fault of the whole file is at its first. */
export type TrfFault = TrfCause & { readonly line: number };
