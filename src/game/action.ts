import type { Color } from '../chess/color.js';
import type { Move } from '../chess/move.js';
import type { Notation } from '../chess/notation/language.js';
import type { MoveRefusal } from '../chess/notation/typed-move.js';
import { ok, type Result } from '../support/result.js';
import type { AwayUntil } from './clock.js';
import { NO_LINES } from './conditional-lines.js';
import type { Game, OfferKind } from './game.js';
import type { Outcome, RuledResult } from './outcome.js';
import type { Player } from './seat.js';

/** `by` is the player's id. */
export type PlayerAction = { readonly by: string } & (
  | {
      readonly type: 'move';
      readonly move: Move;
      /** What a computer's move costs it on a live clock. */
      readonly took?: number;
    }
  | { readonly type: 'resign' | 'abort' | 'draw' | 'takeback' | 'berserk' }
  | { readonly type: 'accept' | 'decline'; readonly offer: OfferKind }
  | { readonly type: 'give'; readonly extra: number }
);

/** What a front end reads as a move before it asks for an action. */
export interface TypedMove {
  readonly type: 'typed';
  readonly by: string;
  readonly text: string;
  readonly notation: Notation;
  /** When it was really sent, by the steady clock, which may be earlier than its player's clock allows for. */
  readonly typedAt: number;
}

/** Only `correct` can change a game that is over. */
export type ModeratorAction = {
  readonly moderator: Player;
  readonly reason?: string | undefined;
  /** It carries out a ruling on all of a member's games, and so is no news of a game that was over. */
  readonly isOneOfMany?: boolean | undefined;
  /** In a match between servers: the side whose arbiter this is, and who rules what the other's has asked for. */
  readonly agreedFor?: Color | undefined;
} & (
  | { readonly type: 'adjudicate' | 'correct'; readonly result: RuledResult }
  | { readonly type: 'void' }
  | { readonly type: 'extend'; readonly extra: number }
);

/**
 * `hold` stops a clock whose player has lost sight of the board, and `displace` one whose thread is gone. `revive` is for
 * a game that has been given a new place, after `displace`.
 */
export type Action =
  | PlayerAction
  | ModeratorAction
  | { readonly type: 'tick' | 'abandon' | 'displace' | 'revive' | 'hold' }
  | { readonly type: 'absences'; readonly until: AwayUntil };

/** What an action did, to be told with the next board. */
export type Notice =
  /** A game that `isPaired` comes of a seek, whose maker may be looking elsewhere by now. */
  | { readonly kind: 'start'; readonly isPaired?: boolean | undefined }
  | { readonly kind: 'reminder' | 'resumed' | 'restored' | 'displaced' | 'revived' | 'unpaused' }
  /** `by` made the last move. `conditional` is how many moves followed from stored lines, that one included. */
  | { readonly kind: 'move'; readonly by: Color; readonly conditional?: number | undefined }
  | { readonly kind: 'taken-back' | 'berserk' | 'away' | 'back'; readonly by: Color }
  | { readonly kind: 'gave'; readonly by: Color; readonly extra: number }
  | { readonly kind: 'offer' | 'declined'; readonly by: Color; readonly offer: OfferKind }
  | { readonly kind: 'end'; readonly by?: Color; readonly moderator?: Player }
  | { readonly kind: 'corrected'; readonly moderator: Player }
  | { readonly kind: 'extended'; readonly moderator: Player; readonly extra: number };

export type GameRefusal =
  | MoveRefusal
  | { readonly code: 'gift-too-large'; readonly room: number }
  | {
      readonly code:
        | 'game-over'
        | 'not-a-player'
        | 'not-your-turn'
        | 'too-early-to-draw'
        | 'too-early-to-draw-in-event'
        | 'too-late-to-abort'
        | 'must-be-played'
        | 'nothing-to-take-back'
        | 'no-takebacks'
        | 'no-berserk-here'
        | 'too-late-to-berserk'
        | 'already-berserk'
        | 'same-result'
        | 'nothing-due'
        | 'no-clock'
        | 'no-gifts'
        | 'no-result-to-void';
    }
  | {
      readonly code: 'already-offered' | 'already-declined' | 'no-offer' | 'own-offer';
      readonly offer: OfferKind;
    };

export interface Step {
  readonly game: Game;
  readonly notice: Notice;
}

export type Decision = Result<Step, GameRefusal>;

export function finish(
  game: Game,
  outcome: Outcome,
  actor: { by?: Color; moderator?: Player } = {},
): Decision {
  return ok({ game: { ...game, offers: [], lines: NO_LINES, outcome }, notice: { kind: 'end', ...actor } });
}
