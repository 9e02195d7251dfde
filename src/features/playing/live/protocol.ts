// What a game's page and the server say to each other, beside what `web/protocol.ts` has.

import type { ByColor, Color } from '../../../chess/color.js';
import type { Variant } from '../../../chess/variant.js';
import type { GameRefusal, Notice } from '../../../game/action.js';
import type { Clock } from '../../../game/clock.js';
import type { Outcome } from '../../../game/outcome.js';
import type { TimeControl } from '../../../game/time-control.js';
import type { Noun } from '../../../text/reader.js';
import type { Answered, Choices, Look, Question, Refused } from '../../../web/protocol.js';
import type { PageRematchRefusal } from '../../challenges/text.js';
import type { EventStage, Placing } from '../../events/values.js';

/** `draw` offers one, and `claim-draw` takes one that the rules give. `rematch` offers one, or meets the opponent's offer. */
export const PAGE_ACTIONS = [
  'resign',
  'abort',
  'berserk',
  'hint',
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

/** Gets one `Answer` with its `id`. `seen` is that of the `GameMessage` on show, so one that is sent twice acts once. */
export type Request = { readonly id: number; readonly seen: number } & (
  | /** As `makeCoordinates` writes it: castling is the king onto its rook. */
  { readonly type: 'move'; readonly move: string }
  /** The Move field: a move as `/move` takes it, or `?` and a question as `/describe` takes it. */
  | { readonly type: 'text'; readonly text: string }
  | { readonly type: 'action'; readonly action: PageAction }
);

/** Who plays, and how this member sees it. It comes first, and again when ratings or names change. */
export interface InfoMessage extends Look {
  readonly type: 'info';
  readonly gameId: number;
  /** Null for a spectator. */
  readonly side: Color | null;
  readonly players: ByColor<{ readonly name: string; readonly rating: string | null }>;
  readonly variant: Variant;
  readonly timeControl: TimeControl;
  readonly isRated: boolean;
  /** The side at the bottom. */
  readonly orientation: Color;
  /** The member has chosen to be asked before each move in this game. They then have no premoves. */
  readonly confirmsMoves: boolean;
  /** They have no premoves either, since the page leaves a board that does not await them. */
  readonly isSimulHost?: boolean;
}

export interface ClockState {
  /** When this was sent. */
  readonly left: ByColor<number>;
  /** Whose time is running. Null while both clocks stand. */
  readonly running: Color | null;
  /** Before the clocks start: how long the side to move has for its first move. */
  readonly firstMoveIn: number | null;
  /** Why both clocks stand, if that needs saying. */
  readonly pause: { readonly awayFor: number } | 'discord-down' | null;
}

export interface Offer {
  readonly kind: 'draw' | 'takeback' | 'rematch';
  readonly by: Color;
  /** How many a takeback would undo. */
  readonly plies?: number;
}

/** It is told once for each `id`, and shown until it is dismissed or no longer true. */
export type Note = { readonly id: string } & (
  | { readonly code: 'computer-waits'; readonly wait: 'live-game' | 'homework' | 'failed' }
  | { readonly code: 'rematch-declined' | 'rematch-withdrawn'; readonly by: Color }
  /** Its players have had `limit` games of this `kind` in a day. It counts after all if it lasts `unlessLasts` more. */
  | { readonly code: 'unrated'; readonly kind: Noun; readonly limit: number; readonly unlessLasts?: number }
  | { readonly code: 'decider' }
);

/** `left-behind`: the member's next game has begun, and this link does not lead to it. */
export type News = Notice | { readonly kind: 'left-behind' };

/** The whole game as it is stored. Each replaces the last. */
export interface GameMessage {
  readonly type: 'game';
  /** Changes with the position, and never repeats. */
  readonly seen: number;
  /** With `moves`, what `restoreHistory` takes. */
  readonly startFen: string;
  readonly moves: string;
  /** Null in a game with no clock. */
  readonly clock: ClockState | null;
  /** Offers that await an answer. */
  readonly offers: readonly Offer[];
  /** What this member may do just now, moves apart. */
  readonly actions: readonly PageAction[];
  /** What has just happened. `id` tells new news from old. */
  readonly news: { readonly id: number } & News;
  readonly notes: readonly Note[];
  readonly outcome: Outcome | null;
  /** `gone` has left the page, and done nothing in chat since. `chat` plays from there. Null for the computer or a team. */
  readonly presence: ByColor<'here' | 'gone' | 'chat' | null>;
}

/** For a game of an event. */
export interface EventMessage {
  readonly type: 'event';
  readonly stage: EventStage;
  /** How long until the next round, or until an arena ends. */
  readonly countdown: number | null;
  /** The leaders, then this game's players if they are lower. `side` is theirs in this game. */
  readonly standings: readonly (Placing & { readonly side: Color | null })[];
  /** This member's, if they play in this game. */
  readonly own: Placing | null;
}

export type PageRefusal =
  | GameRefusal
  | PageRematchRefusal
  | { readonly code: 'channel-hidden' }
  | { readonly code: 'no-game' | 'several-games' | 'own-game' | 'no-arbiters' }
  | { readonly code: 'stale' | 'too-late' | 'crossed-takeback' | 'help' | 'no-hints' }
  /** The Move field was given the name of a button. */
  | { readonly code: 'has-a-button'; readonly name: string };

/** `done` comes only once the change is stored, and after the `GameMessage` that shows it. */
export type GameReply =
  | { readonly kind: 'done' }
  /** What a text means, for a member who confirms each move. It has not been played. */
  | { readonly kind: 'proposed'; readonly move: string }
  /** `best` has one move, of which the first hint in a position tells only the piece. */
  | { readonly kind: 'hint'; readonly best: Choices; readonly isFirst: boolean; readonly isFollowed: boolean }
  | Refused<PageRefusal>
  | Question
  /** For a question about the time. `now` is by the steady clock, as the clock's own times are. */
  | {
      readonly kind: 'clocks';
      readonly clock: Clock;
      readonly turn: Color;
      readonly isOver: boolean;
      readonly now: number;
    };

export type GameServerMessage =
  | InfoMessage
  | GameMessage
  | EventMessage
  | Answered<GameReply>
  /** A rematch or the event's next game has begun, or another board of a simul waits. The page connects afresh with this token. */
  | { readonly type: 'next'; readonly token: string; readonly isSimul?: boolean };
