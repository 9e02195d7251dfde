// What the page and the server say to each other: one JSON object a WebSocket message. Times are in milliseconds.

import type { ByColor, Color } from '../chess/color.js';
import type { Language } from '../chess/notation/language.js';
import type { Variant } from '../chess/variant.js';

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

/** `draw` offers one, and `claim-draw` takes one that the rules give. `rematch` offers one, or meets the opponent's offer. */
export const PAGE_ACTIONS = [
  'resign',
  'abort',
  'berserk',
  'draw',
  'claim-draw',
  'takeback',
  'accept-draw',
  'decline-draw',
  'accept-takeback',
  'decline-takeback',
  'rematch',
  'accept-rematch',
  'decline-rematch',
  'cancel-rematch',
] as const;

export type PageAction = (typeof PAGE_ACTIONS)[number];

/** Gets one `Answer` with its `id`. `seen` is that of the `GameView` on show, so one that is sent twice acts once. */
export type Request = { readonly id: number; readonly seen: number } & (
  | /** As `makeCoordinates` writes it: castling is the king onto its rook. */
  { readonly type: 'move'; readonly move: string }
  /** The Move field: a move as `/move` takes it, or `?` and a question as `/describe` takes it. */
  | { readonly type: 'text'; readonly text: string }
  | { readonly type: 'action'; readonly action: PageAction }
);

export type PageMessage =
  /** The first message, and the only place where the link's secret travels. */
  | { readonly type: 'hello'; readonly token: string; readonly isVisible: boolean }
  | { readonly type: 'pong'; readonly id: number }
  /** A player whose page is hidden is called in chat. */
  | { readonly type: 'visibility'; readonly isVisible: boolean }
  | Request;

/** Who plays, and how this member sees it. It comes first, and again when ratings or names change. */
export interface GameInfo {
  readonly type: 'info';
  readonly gameId: number;
  /** Null for a spectator. */
  readonly side: Color | null;
  readonly players: ByColor<{ readonly name: string; readonly rating: string | null }>;
  readonly variant: Variant;
  /** Such as `3 min + 2 s · rated`. */
  readonly terms: string;
  /** The side at the bottom. */
  readonly orientation: Color;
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
  /** The member has chosen to be asked before each move in this game. They then have no premoves. */
  readonly confirmsMoves: boolean;
  /** The game's channel in Discord. */
  readonly chatUrl: string;
}

export interface ClockView {
  /** When this was sent. */
  readonly left: ByColor<number>;
  /** Whose time is running. Null while both clocks stand. */
  readonly running: Color | null;
  /** Before the clocks start: how long the side to move has for its first move. */
  readonly firstMoveIn: number | null;
  /** Why both clocks stand, if that needs saying. */
  readonly pause: string | null;
}

export interface Offer {
  readonly kind: 'draw' | 'takeback' | 'rematch';
  readonly by: Color;
  /** How many a takeback would undo. */
  readonly plies?: number;
}

/** It is told once for each `id`, and shown until it is dismissed or no longer true. */
export interface Note {
  readonly id: string;
  readonly text: string;
}

/** The whole game as it is stored. Each replaces the last. */
export interface GameView {
  readonly type: 'game';
  /** Changes with the position, and never repeats. */
  readonly seen: number;
  /** With `moves`, what `restoreHistory` takes. */
  readonly startFen: string;
  readonly moves: string;
  /** Null in a game with no clock. */
  readonly clock: ClockView | null;
  /** Offers that await an answer. */
  readonly offers: readonly Offer[];
  /** What this member may do just now, moves apart. */
  readonly actions: readonly PageAction[];
  /** What has just happened, unless the moves or the outcome say it all. `id` tells new news from old. */
  readonly news: { readonly id: number; readonly text: string } | null;
  readonly notes: readonly Note[];
  readonly outcome: { readonly score: string; readonly text: string; readonly winner: Color | null } | null;
  /** `gone` has left the page, and done nothing in chat since. `chat` plays from there. Null for the computer or a team. */
  readonly presence: ByColor<'here' | 'gone' | 'chat' | null>;
}

/** For a game of an event. */
export interface EventView {
  readonly type: 'event';
  readonly name: string;
  /** Such as `Round 2 of 5`. */
  readonly progress: string;
  /** How long until the next round, or until an arena ends. */
  readonly countdown: { readonly label: string; readonly left: number } | null;
  /** The leaders, then this game's players if they are lower. */
  readonly standings: readonly {
    readonly rank: number | undefined;
    readonly name: string;
    readonly score: string;
    /** Their side in this game. */
    readonly side: Color | null;
  }[];
  /** This member may still be paired, and will then be taken to that game. */
  readonly expectsGame: boolean;
  /** For this member: a bye, or where they have finished. */
  readonly remark: string | null;
}

/** `done` comes only once the change is stored, and after the `GameView` that shows it. */
export type Answer = { readonly type: 'answer'; readonly id: number } & (
  | /** In a study, `node` is the move that was played. */
  { readonly kind: 'done'; readonly node?: number | undefined }
  /** What a text means, for a member who confirms each move. It has not been played. */
  | { readonly kind: 'proposed'; readonly move: string }
  /** Nothing has changed. A question's answer is `told`. Each of `moves` is a button that sends that move. */
  | {
      readonly kind: 'refused' | 'told';
      readonly text: string;
      readonly moves: readonly { readonly move: string; readonly label: string }[];
    }
);

export type ServerMessage =
  | GameInfo
  | GameView
  | EventView
  | Answer
  /** To be answered at once. `lag` is the round trip as the server has measured it. */
  | { readonly type: 'ping'; readonly id: number; readonly lag: number }
  /** A rematch or the event's next game has begun. The page connects afresh with this token. */
  | { readonly type: 'next'; readonly token: string };
