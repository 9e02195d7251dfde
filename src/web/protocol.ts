// What every page and the server say to each other: one JSON object a WebSocket message. Times are in milliseconds.
// Each topic adds its own in `features/*/live/protocol.ts`. No message but an exercise's holds a sentence: the page words them.

import type { Color } from '../chess/color.js';
import type { Language, Notation } from '../chess/notation/language.js';
import type { StoredHistory } from '../chess/notation/stored-history.js';
import type { MoveRefusal } from '../chess/notation/typed-move.js';
import type { EndedRequest, LoadRefusal } from '../support/refusals.js';

/** The server pings this often. Either end takes three intervals of silence for a lost connection. */
export const PING_INTERVAL = 2000;
export const LONGEST_TEXT = 200;

/** A socket that is closed with one of these codes is not opened again. After any other, the page reconnects. */
export const FINAL_CLOSES = {
  'bad-link': 4001,
  expired: 4002,
  /** The member has asked for a newer link, or has had their data deleted. */
  revoked: 4003,
  /** A spectator can no longer see the game's channel, or the game has been deleted. */
  hidden: 4004,
  /** The link has been opened in too many other tabs since. */
  displaced: 4005,
} as const;

export type FinalClose = keyof typeof FINAL_CLOSES;

export type PageMessage =
  /** The first message, and the only place where the link's secret travels. */
  | { readonly type: 'hello'; readonly token: string; readonly isVisible: boolean }
  | { readonly type: 'pong'; readonly id: number }
  /** A player whose page is hidden is called in chat. */
  | { readonly type: 'visibility'; readonly isVisible: boolean };

/** To be answered at once. `lag` is the round trip as the server has measured it. */
export interface Ping {
  readonly type: 'ping';
  readonly id: number;
  readonly lag: number;
}

/** How a member has chosen to see a board. */
export interface Look {
  readonly theme: {
    readonly light: string;
    readonly dark: string;
    readonly lightMoved: string;
    readonly darkMoved: string;
    /** Marks the last move and check with shapes too. */
    readonly outlines: boolean;
  };
  /** The piece letters of the move list. */
  readonly language: Language;
  /** Its channel in Discord. */
  readonly chatUrl: string;
}

/** Moves for the member to choose from. */
export interface Choices {
  /** As `storeStart` writes it. */
  readonly position: string;
  readonly moves: readonly string[];
  readonly notation: Notation;
}

export type SharedRefusal =
  MoveRefusal | LoadRefusal | EndedRequest | { readonly code: 'not-legal' | 'failed' };

/** Nothing has changed. Any time in the refusal is counted from now. */
export interface Refused<Refusal = never> {
  readonly kind: 'refused';
  readonly refusal: Refusal | SharedRefusal;
  readonly likely?: Choices;
}

/** What a question from the Move field is to be answered from. */
export interface Question {
  readonly kind: 'question';
  readonly question: string;
  readonly history: StoredHistory;
  readonly isOver: boolean;
  readonly side?: Color | undefined;
}

/** Each request gets one, with its `id`. */
export type Answered<Reply> = { readonly type: 'answer'; readonly id: number } & Reply;

/** What the solving page has on its board. It holds only moves that have been played, and so no solution. */
export interface Task {
  readonly shown: StoredHistory;
  readonly side: Color;
  /** Whether it waits for the member's move. */
  readonly isOpen: boolean;
}

/** From the solving page. One whose `seen` is not that of the present state does nothing. */
export type SolveRequest<Action extends string = string> = { readonly id: number; readonly seen: string } & (
  | { readonly type: 'move'; readonly move: string }
  | { readonly type: 'text'; readonly text: string }
  | { readonly type: 'action'; readonly action: Action }
);

/** `done` comes once the request is stored, and after the state that shows it. */
export type SolveReply<Refusal> = { readonly kind: 'done' } | Refused<Refusal | { readonly code: 'stale' }>;
